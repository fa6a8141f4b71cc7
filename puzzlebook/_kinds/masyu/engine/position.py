"""The rules of the white and black circles."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._links.engine.loop import (
    ACROSS,
    CAN_PASS,
    CAN_TURN,
    DEAD_END,
    DOWN,
    FORCED,
    FORCER_SHIFT,
    GO_ON,
    STRAIGHTS,
    TURNS,
    LoopPosition,
    implied_by,
)

WHITE: Final = 1
BLACK: Final = 2

WHITE_THROUGH: Final = 1 << 8
BLACK_LEG: Final = 1 << 9
WHITE_BLOCKED: Final = 1 << 10
BLACK_BLOCKED: Final = 1 << 11
BLACK_PAIR: Final = 1 << 12
WHITE_TURN: Final = 1 << 13
WHITE_ROW: Final = 1 << 14


def _at_white(marks: int) -> int:
    rule, facts = divmod(int(implied_by(marks, STRAIGHTS)), 1 << FORCER_SHIFT)
    return facts | {GO_ON: WHITE_THROUGH, DEAD_END: WHITE_BLOCKED}.get(rule, rule) << FORCER_SHIFT


def _at_black(marks: int) -> int:
    """It forces nothing here, as its own rules lay whole legs."""
    return int(implied_by(marks, TURNS) & ~FORCED)


_IMPLIED: Final = [at(marks) for at in (_at_white, _at_black) for marks in range(256)]


@final
class MasyuPosition(LoopPosition):
    def __init__(self, width: i64, exits: list[int]) -> None:
        super().__init__(width, exits, _IMPLIED)

    def look_at_clue(self, site: i64, clue: i64) -> None:
        here = self.state[site]
        if clue == WHITE:
            self._look_at_white(site, here, 0)
            self._look_at_white(site, here, 1)
        else:
            for way in range(4):
                self._look_at_black(site, here, way)

    def _look_at_white(self, cell: i64, here: i64, way: i64) -> None:
        if here >> 4 + way & ACROSS:
            return
        ahead, behind = cell + self.offset[way], cell - self.offset[way]
        turns_ahead = self.facts(ahead) >> way + 2 & CAN_TURN
        turns_behind = self.facts(behind) >> way & CAN_TURN
        if not turns_ahead and not turns_behind:
            self.deduce(cell, cell, way, 0, WHITE_ROW)
            self.deduce(cell, cell, way + 2, 0, WHITE_ROW)
        elif here >> way & ACROSS:
            if not turns_behind:
                self.deduce(cell, ahead, way, 0, WHITE_TURN)
            elif not turns_ahead:
                self.deduce(cell, behind, way + 2, 0, WHITE_TURN)

    def _look_at_black(self, cell: i64, here: i64, way: i64) -> None:
        other, back = cell + self.offset[way], way ^ 2
        if here >> way & 1:
            self.deduce(cell, cell, back, 0, BLACK_LEG)
            self.deduce(cell, other, way, 1, BLACK_LEG)
        elif here >> back & 1 == 0 and self.facts(other) >> way & CAN_PASS == 0:
            rule: i64 = BLACK_PAIR if self.clue(other) == BLACK else BLACK_BLOCKED
            self.deduce(cell, cell, way, 0, rule)
            self.deduce(cell, cell, back, 1, rule)
            self.deduce(cell, cell + self.offset[back], back, 1, rule)

    def is_worth_trying(self, link: i64) -> bool:
        return self.needs_line(link >> 4) or self.needs_line(self.neighbour[link >> 1])

    def fit(self, exits: vec[i64], site: i64) -> i64:
        own = exits[site]
        if own in (ACROSS, DOWN):
            along = self.offset[own >> 1 & 1]
            if exits[site + along] != own or exits[site - along] != own:
                return WHITE
        elif own:
            across, down = self.offset[own >> 1 & 2], self.offset[own >> 2 & 2 | 1]
            if exits[site + across] == ACROSS and exits[site + down] == DOWN:
                return BLACK
        return 0

    def highest_offer(self, clues: vec[i64]) -> i64:
        """Black circles say more than white, so swaps that are left alone end with all black."""
        surplus: i64 = 0
        for circle in clues:
            if circle:
                surplus += 3 if circle == BLACK else -2
        return WHITE if surplus > 0 else BLACK

    def is_live(self, site: i64) -> bool:
        live = self.open(site)
        for way in range(4):
            if self.on(site) >> way & 1:
                live |= self.open(site + self.offset[way])
        return live != 0
