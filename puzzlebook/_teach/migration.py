"""Brings the phrases that users stored with an earlier release into today's form."""

from collections.abc import Mapping

from puzzlebook._kinds.registry import KINDS

RETIRED_PHRASES = (
    "hints.where",
    "hints.next",
    "hints.page",
    "hints.left",
    "hints.right",
    "web.help.loop",
    "web.hint.loop",
    "step.point-cell",
    "step.point-number",
)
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
