"""Turns the link engine's deductions into steps that can be shown, and checks such steps."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Generic

from puzzlebook._links.engine.position import SOURCE_SHIFT, UNBOUNDED, WHAT_IFS, Position
from puzzlebook._links.tables import LinkTables, OwnPosition
from puzzlebook._links.trial import Trial
from puzzlebook._puzzle.steps import Facts, Reason, Step

Use = tuple[int, int]
"""A rule, and a node where it fires."""


class Explainer(ABC, Generic[OwnPosition]):
    """Reads each step's reason from the marks before it. A kind supplies `local` and `fault`."""

    def __init__(self, tables: LinkTables[OwnPosition]) -> None:
        """The tables hold a posed puzzle, with any marks that are known."""
        self.tables, self.position, self.solver = tables, tables.position, tables.solver

    @abstractmethod
    def local(self, rule: int, source: int, moves: Sequence[int]) -> Step:
        """A local rule's use at one node."""

    @abstractmethod
    def fault(self, node: int) -> Reason:
        """What is wrong where the marks are at fault."""

    def follows(self, known: Facts, step: Step) -> bool:
        """True if the step's rule reaches its conclusion from these facts, and bookkeeping."""
        tables, position, solver = self.tables, self.position, self.solver
        rule = next((n for n, each in tables.rules.items() if each.name == step.rule), 0)
        tables.mark(known)
        position.wake_all()
        position.settle(tables.bookkeeping, UNBOUNDED)
        if not rule or position.fault >= 0:
            return False
        due = [move for move in tables.moves(step.conclusion) if not position.is_made(move)]
        if rule & WHAT_IFS:
            return all(solver.refute(move ^ 1, rule, UNBOUNDED) >= 0 for move in due)
        solver.find_wave(rule)
        return set(due) <= set(tables.moves(tables.facts(solver.deductions())))


class LinkTrial(Trial[Use]):
    def __init__(
        self, explainer: Explainer[Position], what_if: int, move: int, silent: int = 0
    ) -> None:
        """`move` is the right one. The `silent` rules settle after each use, and are not told."""
        self.explainer, self.tables, self.position = explainer, explainer.tables, explainer.position
        self.what_if, self.move, self.silent = what_if, move, silent
        self.height = self.position.height
        self.within = self.tables.solver.rules_within(what_if)
        self.rules = [rule for rule in self.tables.rules if rule & self.within & ~silent]

    def suppose(self) -> None:
        self.position.suppose(self.move ^ 1, self.what_if)
        self._settle()

    def take_back(self) -> None:
        self.position.undo(self.height)

    def has_failed(self) -> bool:
        return self.position.fault >= 0

    def next_round(self) -> list[Use]:
        solver = self.tables.solver
        found = ((r, d) for r in self.rules if solver.find_wave(r) for d in solver.deductions())
        return list(dict.fromkeys((rule, deduction >> SOURCE_SHIFT) for rule, deduction in found))

    def force(self, use: Use) -> None:
        self.tables.make(self.deductions(*use))
        self._settle()

    def tell(self, use: Use) -> list[Step]:
        rule, source = use
        moves = [found - (source << SOURCE_SHIFT) for found in self.deductions(rule, source)]
        step = self.explainer.local(rule, source, moves)
        self.force(use)
        return [step]

    def deductions(self, rules: int, source: int) -> list[int]:
        self.position.start_round(rules)
        self.position.look(source)
        return self.position.deductions()

    def conclusion(self, nodes: Sequence[int], chain: Sequence[Step]) -> Step:
        """The what-if as one step, once it has been played. It takes the move back."""
        tables, fault = self.tables, self.position.fault
        step = tables.step(self.what_if, nodes, [self.move], self.explainer.fault(fault))
        self.take_back()
        supposed = tables.facts([self.move ^ 1])
        return replace(step, supposed=supposed, chain=tuple(chain), marked=tables.places([fault]))

    def _settle(self) -> None:
        if self.silent:
            self.position.settle(self.silent, UNBOUNDED)
