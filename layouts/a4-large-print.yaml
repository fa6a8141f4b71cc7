base: a4
description: A4 in large print
margin: 14 mm
text_size: 18 pt
min_text: 18 pt
min_cell: 12 mm
min_line: 1 pt
