base: a4-booklet
description: US Letter folded to a booklet; print on both sides, flip on the short edge
trim: 5.5x8.5 in
