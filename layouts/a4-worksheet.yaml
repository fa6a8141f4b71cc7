base: a4
description: A4 worksheets, with a separate answer key
style: worksheet
margin: 14 mm
text_size: 12 pt
min_text: 12 pt
min_line: 0.75 pt    # a photocopier drops hairlines and pale tints
min_grey: 0.2
delivery:
  - Print the sheets on one side, at actual size (100%), not “fit to page”.
  - Keep the pile in order. The answers are in the same order.
