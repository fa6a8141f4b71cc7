"""What a text's script asks of its setting: the direction, and the order of its runs."""

import re
import unicodedata
from itertools import groupby, pairwise
from typing import Any

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"

JAPANESE = re.compile("[\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef]")
ARABIC = re.compile("[\u0600-\u06ff\u0750-\u077f\u0870-\u08ff\ufb50-\ufdff\ufe70-\ufefc]")
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_SHAPED = re.compile("[\u0590-\u1cff\ua800-\uabff]")
_NUMBER = re.compile(r"(?:−|(?<!\w)[-+])?[0-9]+(?:(?:[-.,:/⁄×x]| (?=[0-9]+[/⁄]))[0-9]+)*%?")
# python-bidi knows no isolates, and drops the joiners that shaping needs.
_BIDI_CLASSES = {"LRI": "LRE", "FSI": "LRE", "RLI": "RLE", "PDI": "PDF", "BN": "NSM", "": "L"}


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def starts_right_to_left(text: str) -> bool:
    """True if the first character that has a direction is written right to left."""
    if not has_right_to_left(text):
        return False
    classes = map(unicodedata.bidirectional, text)
    return next((each for each in classes if each in ("L", "R", "AL")), "L") != "L"


def directional_runs(line: str) -> list[tuple[str, bool]]:
    """Splits a line into runs, from left to right, each with whether it reads right to left.

    A run's characters stay in the order typed. A number such as -5, 3/4 or 8×10 is never split.
    """
    if not has_right_to_left(line):
        return [(line, False)]
    from bidi import algorithm

    classes = [_BIDI_CLASSES.get(each, each) for each in map(unicodedata.bidirectional, line)]
    for number in _NUMBER.finditer(line):
        classes[number.start() : number.end()] = ["EN"] * len(number[0])
    level = int(starts_right_to_left(line))
    state = algorithm.get_empty_storage() | {"base_level": level, "base_dir": "LR"[level]}
    state["chars"] = [
        {"ch": character, "level": level, "type": each, "orig": each}
        for character, each in zip(line, classes, strict=True)
    ]
    algorithm.explicit_embed_and_overrides(state, False)
    algorithm.resolve_weak_types(state, False)
    algorithm.resolve_neutral_types(state, False)
    _pair_brackets(state["chars"])
    algorithm.resolve_implicit_levels(state, False)
    algorithm.reorder_resolved_levels(state, False)
    return [
        ("".join(each["ch"] for each in run)[:: -1 if depth % 2 else 1], bool(depth % 2))
        for depth, run in groupby(state["chars"], lambda each: each["level"])
    ]


def script_runs(run: str) -> list[str]:
    """Splits a run where its script changes, if it has one whose letters join or change places."""
    if run.isascii() or not _SHAPED.search(run):
        return [run]
    starts, script = [0], ""
    for place, character in enumerate(run):
        if unicodedata.category(character) in ("Lo", "Ll", "Lu"):
            before, script = script, unicodedata.name(character, "").partition(" ")[0]
            starts += [place] * (before not in ("", script))
    return [run[start:end] for start, end in pairwise([*starts, len(run)])]


def _pair_brackets(characters: list[dict[str, Any]]) -> None:
    """Gives each closing bracket the direction of its opening one, which python-bidi does not."""
    opened = []
    for each in characters:
        if each["ch"] in "([{":
            opened.append(each["type"])
        elif each["ch"] in ")]}" and opened:
            each["type"] = opened.pop()
