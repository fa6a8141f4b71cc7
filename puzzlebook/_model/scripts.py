"""What a text's script asks of its setting."""

import re
import unicodedata
from itertools import pairwise

JAPANESE = re.compile("[\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef]")
ARABIC = re.compile("[\u0600-\u06ff\u0750-\u077f\u0870-\u08ff\ufb50-\ufdff\ufe70-\ufefc]")
_SHAPED = re.compile("[\u0590-\u1cff\ua800-\uabff]")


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
