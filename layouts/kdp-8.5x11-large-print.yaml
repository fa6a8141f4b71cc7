base: kdp-8.5x11
description: Amazon KDP large print, 8.5×11 in, with a wrap cover
text_size: 18 pt
min_text: 18 pt
min_cell: 12 mm
min_line: 1 pt
delivery:
  - At kdp.amazon.com, create a paperback, mark it as large print, and choose the options that are listed here.
  - Upload the inside pages as the manuscript, and the cover as a print-ready PDF.
  - Order a proof before you publish. The files are checked against the published rules only.
