"""Masyu: deduction, counting and composition.

cell       a place in a grid with a margin, so that every cell of the board has four neighbours
way        0 to 3 for east, south, west and north. `way ^ 2` is the opposite one
exits      a set of ways, as bits
link       the step between two neighbours: on, off or still open
move       8 * cell + 2 * way, plus 1 to turn that link on rather than off
fragment   a run of links that are on. Its two loose ends are each other's mates
leg        the two links that run straight out of a black circle
face       the square between four cells, known by its top left one
"""
