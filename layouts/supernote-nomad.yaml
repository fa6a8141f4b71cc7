base: remarkable-2
description: Supernote Nomad
trim: 1404x1872 at 300 ppi
toolbar: top         # by owners' reports of earlier Supernotes
toolbar_size: 10 mm
margin: 7 mm
text_size: 9.5 pt
delivery:
  - Connect the Supernote with its cable, or open the Supernote Partner app.
  - Copy the PDF into the Document folder.
  - Open it there, and write on it with the pen.
