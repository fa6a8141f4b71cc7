base: remarkable-2
description: Kobo Elipsa
trim: 1404x1872 at 227 ppi
toolbar: none        # not published; name an edge if yours covers the page
toolbar_size: 13 mm
delivery:
  - Connect the Kobo with its cable, and tap Connect on its screen.
  - Copy the PDF to the Kobo's drive, and eject it.
  - Find it under My Books, and write on it with the pen.
