"""The compiled part of the link engine. The kinds that build on it are compiled with it.

node       the number of a place that links join: the centre of a cell, or a grid point
way        which of a node's links, from 0
exits      a set of ways, as bits
link       the line between two neighbours: on, off or still open. As a number, its off move
move       16 * node + 2 * way, plus 1 to turn that link on rather than off
rule       a rule of deduction, as one bit, so that a set of rules is a mask
deduction  a move, with the node that the rule looked at, its source, in higher bits
round      all that the rules conclude from the same marks
wave       all that one rule concludes from the same marks. A turned board has the same
fault      a node at which the marks contradict the rules
fragment   a run of links that are on. Its two loose ends are each other's mates
face       the square between four nodes, known by its top left one
site       a node or a face that may hold a clue

A kind supplies a subclass of `Position`; for a loop, see `_kinds/loops/__init__.py`. A rule must
stay true as marks are added, and must be woken by every mark that it reads, or the level that a
generator reaches may differ from the grade. Every solve first looks at each clue, so a pattern of
clues alone needs no waking.
"""
