"""Brings the phrases and hints that users stored with an earlier release into today's form."""

from collections.abc import Mapping
from dataclasses import replace

from puzzlebook._kinds.registry import KINDS
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Facts, Reason, Step

RETIRED_PHRASES = ("hints.where", "web.help.loop", "web.hint.loop", "web.hint.extended")
"""Keys that nothing prints any longer."""


def current_phrases(own: Mapping[str, str]) -> dict[str, str]:
    """A spec's phrases. Its wording of one also serves those that were later split off from it."""
    split_off = {
        new: own[old]
        for kind in KINDS.values()
        for new, old in kind.split_phrases.items()
        if old in own
    }
    return split_off | {key: text for key, text in own.items() if key not in RETIRED_PHRASES}


def current_hints(puzzle: Puzzle) -> list[Step]:
    """Its hints, each with a reason. The puzzle keeps them as stored, for its own file."""
    # No phrase has this key, so the rule's own sentence is printed. Any cell may bear on it.
    general = Reason("", (puzzle.graph.cells,))

    def with_reason(hint: Step) -> Step:
        # With no chain to show, a diagram has what was tried beside the conclusion.
        tried = (Step(hint.rule, hint.level, (), hint.supposed),) if hint.supposed else ()
        return replace(hint, reason=general, supposed=Facts(), chain=tried)

    return [hint if hint.reason else with_reason(hint) for hint in puzzle.hints]
