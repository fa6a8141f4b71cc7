"""Numberlink's rules of deduction, by the number that the engine gives each."""

from puzzlebook._kinds.family import Rule
from puzzlebook._kinds.numberlink.engine import local

RULES = {
    local.NO_BRANCH: Rule("no-branch", "easy", 0.0, trivial=True),
    local.WRONG_JOIN: Rule("wrong-join", "easy", 0.0, trivial=True),
    local.FORCED_EXIT: Rule("forced-exit", "easy", 0.1),
    local.NO_LOOP: Rule("no-ring", "easy", 0.4),
    local.ENDS_MEET: Rule("ends-meet", "medium", 0.5),
    local.NO_U_TURN: Rule("no-u-turn", "medium", 0.6),
    local.CORNER_DIAGONAL: Rule("corner-diagonal", "medium", 1.5),
    local.SHORT_WHAT_IF: Rule("short-test", "hard", 3.0),
    local.BLOCKED_DIAGONAL: Rule("blocked-diagonal", "expert", 6.0),
    local.LONG_WHAT_IF: Rule("long-test", "expert", 10.0),
}
NUMBERS = {rule.name: number for number, rule in RULES.items()}
