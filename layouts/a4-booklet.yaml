base: a4
description: A4 folded to an A5 booklet; print on both sides, flip on the short edge
trim: 148.5x210 mm
booklet: true
margin: 12 mm
text_size: 10 pt
delivery:
  - Print on both sides at actual size (100%), and flip on the short edge.
  - Turn off the printer's own booklet mode, as the pages are already in order.
  - Fold the pile in half, and staple through the fold.
