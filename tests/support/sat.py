"""What the tests' second solvers share."""

from collections import defaultdict
from itertools import combinations, count

from pycryptosat import Solver


def new_variables():
    """Numbers each key from 1, when it is first asked for."""
    return defaultdict(count(1).__next__)


def solver_of(clauses=()):
    solver = Solver()
    solver.add_clauses(clauses)
    return solver


def models(solver):
    """The true variables of a model, again and again. The caller rules each one out."""
    while (found := solver.solve())[0]:
        yield {variable for variable, value in enumerate(found[1]) if value}


def exactly_one(group):
    return [list(group), *([-a, -b] for a, b in combinations(group, 2))]
