base: remarkable-2
description: Kobo Elipsa
trim: 1404x1872 at 227 ppi
toolbar: none        # not published; name an edge if yours covers the page
toolbar_size: 13 mm
