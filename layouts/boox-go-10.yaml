base: remarkable-2
description: Boox Go 10.3
trim: 1860x2480 at 300 ppi
toolbar: none        # not published; name an edge if yours covers the page
toolbar_size: 13 mm
delivery:
  - Open BooxDrop on the tablet, or connect it with its cable.
  - Copy the PDF to the tablet.
  - Open it in NeoReader, and write on it with the pen.
