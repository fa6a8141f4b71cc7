base: remarkable-2
description: Kindle Scribe; the pen writes only on a PDF that came by Send to Kindle
trim: 1860x2480 at 300 ppi
toolbar_size: 13 mm  # not published; as on similar tablets
