"""The engine for Hidato and Numbrix, which differ only in their neighbour table.

candidates  the numbers that each empty cell can still hold
strength    how much reasoning has gone into the candidates
move        a number that must stand in a cell; every rule of deduction ends in one
what-if     a number is put in a cell to see whether that fails
wave        all the moves that the cheapest rule finds at one time
givens      for each cell its printed number, or 0

The rules draw only on the numbers written so far, and more numbers never weaken a rule. So what
a set of rules can finish depends neither on the order of the moves nor on how the board is turned.
"""
