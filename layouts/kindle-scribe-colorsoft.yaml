base: kindle-scribe
description: Kindle Scribe Colorsoft; the pen writes only on a PDF that came by Send to Kindle
trim: 1986x2648 at 300 ppi
colour: true
