"""Numberlink: routing, deduction and composition.

end       a cell with a clue. `ends` gives each cell's pair, from 1, or 0
routing   lines that join every pair and never cross; they may leave cells empty
taut      no line runs alongside itself: neighbours on one line are always linked
reduced   taut, and with no bend that could be flipped onto an empty inside later in the order
piece     the exits that a line uses in one cell: two, one at an end, or none
bend      a piece whose two exits both lead to neighbours of one more cell, its inside
"""
