base: remarkable-2
description: Kindle Scribe; the pen writes only on a PDF that came by Send to Kindle
trim: 1860x2480 at 300 ppi
toolbar_size: 13 mm  # not published; as on similar tablets
delivery:
  - Open amazon.com/sendtokindle, or the Send to Kindle app, and sign in.
  - Send the PDF that way, not by cable. The pen writes only on a PDF that came by Send to Kindle.
  - Open it there, and write on it with the pen.
