base: remarkable-2
description: Boox Go 10.3
trim: 1860x2480 at 300 ppi
toolbar: none        # not published; name an edge if yours covers the page
toolbar_size: 13 mm
