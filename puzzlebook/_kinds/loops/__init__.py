"""What the kinds share whose answer is one loop on a square lattice, of cells or of grid points.

Such a kind supplies only what concerns its clues:

LoopKind       its marks, and its own constraints on an answer
LoopPosition   `look_at_clue` and `fit`. The engine's clues run from 1 to 7, with 0 for none, so a
               face's number is its clue less one. A kind's own rules are the bits from 1 << 8 up
LoopExplainer  the prefix of its reasons, and `local` for rules that name more than one clue
loop_solver    a table of rules, cheapest first, which alone sets each one's name, level and cost
LoopGenerator  a Design for each effort, the merit of a composed puzzle, and perhaps `patterns`

A rule must hold even for the smallest loops: two 3s need not have a line between them.
"""
