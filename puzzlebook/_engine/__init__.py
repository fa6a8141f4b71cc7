"""The compiled core: integers in, integers out.

Every module here is compiled by mypyc and must give the same results interpreted, so arithmetic
stays below 2**63. A cell is its index in the board's reading order.
"""

from puzzlebook._engine import rng

COMPILED = not (rng.__file__ or "").endswith(".py")
