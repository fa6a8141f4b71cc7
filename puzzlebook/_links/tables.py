"""Converts places and marks to an engine's integers, and back."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from puzzlebook._links.engine.position import MOVE_MASK, Position
from puzzlebook._links.engine.solver import LinkSolver
from puzzlebook._puzzle.board import Cell, Edge, edge
from puzzlebook._puzzle.steps import LEVELS, Facts, Reason, Rule, Step

OwnPosition = TypeVar("OwnPosition", bound=Position, covariant=True)


class Tables(ABC):
    """A move is odd if it turns its link on, and the even number below turns it off."""

    rules: Mapping[int, Rule]
    """By the engine's number for each, cheapest first."""

    @abstractmethod
    def place(self, node: int) -> Cell:
        """The cell, or the grid point, that the engine knows by a number."""

    @abstractmethod
    def nodes_of(self, move: int) -> tuple[int, int]:
        """The two ends of its link."""

    @abstractmethod
    def off_move(self, link: Edge) -> int: ...

    def places(self, nodes: Iterable[int]) -> tuple[Cell, ...]:
        return tuple(map(self.place, nodes))

    def link(self, move: int) -> Edge:
        a, b = self.nodes_of(move & MOVE_MASK)
        return edge(self.place(a), self.place(b))

    def moves(self, facts: Facts) -> list[int]:
        return [self.off_move(link) + 1 for link in facts.on] + list(map(self.off_move, facts.off))

    def facts(self, moves: Iterable[int]) -> Facts:
        marks = dict.fromkeys((self.link(move), move & 1) for move in moves)
        return Facts(
            on=tuple(link for link, on in marks if on),
            off=tuple(link for link, on in marks if not on),
        )

    def reason(self, key: str, *groups: Iterable[int], values: Iterable[int] = ()) -> Reason:
        return Reason(key, tuple(map(self.places, groups)), tuple(values))

    def step(
        self, rule: int, nodes: Iterable[int], moves: Iterable[int], reason: Reason | None = None
    ) -> Step:
        used = self.rules[rule]
        return Step(used.name, used.level, self.places(nodes), self.facts(moves), reason=reason)


class LinkTables(Tables, Generic[OwnPosition]):
    """What all puzzles on one board share. Its position holds the one that was last posed."""

    def __init__(self, position: OwnPosition, rules: Mapping[int, Rule]) -> None:
        self.position, self.rules = position, rules
        self.levels = {number: LEVELS.index(rule.level) for number, rule in rules.items()}
        self.solver = LinkSolver(position, self.levels)
        self.bookkeeping = sum(number for number, rule in rules.items() if rule.trivial)

    def nodes_of(self, move: int) -> tuple[int, int]:
        return move >> 4, self.position.neighbour[move >> 1]

    def make(self, moves: Iterable[int]) -> None:
        """As far as the first fault."""
        for move in moves:
            if self.position.fault < 0:
                self.position.make(move)

    def mark(self, facts: Facts) -> None:
        self.make(self.moves(facts))
