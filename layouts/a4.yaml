description: A4, for a home or office printer
style: sheet
trim: a4
margin: 16 mm
text_size: 11 pt
min_margin: 6 mm     # most printers cannot reach the edge
min_line: 0.5 pt
min_text: 7 pt
min_grey: 0.1
delivery:
  - Open the PDF, and choose Print.
  - Print at actual size (100%), not “fit to page”. The margins allow for an office printer.
