"""The rules of deduction for gated paths and Zip, by the number that the engine gives each."""

from puzzlebook._kinds.family import Rule
from puzzlebook._kinds.ordered.engine import rules as ids
from puzzlebook._model.steps import FREE_CHOICE

EARLY_FINISH = Rule("early-finish", "easy", 0.0)
# Crosses by the easy rules cost nothing of their own: they are paid for in the line they force.
RULE_BY_ID = {
    ids.FULL_CELL: Rule("full-cell", "easy", 0.0, trivial=True),
    ids.NO_LOOP: Rule("no-loop", "easy", 0.0),
    ids.IN_ORDER: Rule("in-order", "easy", 0.0),
    ids.TWO_EXITS: Rule("two-exits", "easy", 0.5),
    ids.CHOICE: Rule(FREE_CHOICE, "easy", 1.0, trivial=True),
    ids.DEAD_END: Rule("dead-end", "medium", 2.0),
    ids.NEEDED_EXIT: Rule("needed-exit", "medium", 2.5),
    ids.LAST_DOOR: Rule("last-door", "medium", 3.0),
    ids.NO_SPLIT: Rule("no-split", "medium", 3.0),
    ids.WALLED_OFF: Rule("walled-off", "hard", 6.0),
    ids.SHORT_WHAT_IF: Rule("short-trial", "hard", 8.0),
    ids.COLOUR_COUNT: Rule("colour-count", "hard", 10.0),
    ids.LONG_WHAT_IF: Rule("long-trial", "expert", 20.0),
}
RULES = tuple(sorted([*RULE_BY_ID.values(), EARLY_FINISH], key=lambda rule: rule.cost))
