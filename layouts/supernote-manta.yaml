base: remarkable-2
description: Supernote Manta
trim: 1920x2560 at 300 ppi
toolbar: top         # by owners' reports of earlier Supernotes
toolbar_size: 10 mm
delivery:
  - Connect the Supernote with its cable, or open the Supernote Partner app.
  - Copy the PDF into the Document folder.
  - Open it there, and write on it with the pen.
