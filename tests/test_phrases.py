import re

import pytest

from puzzlebook._kinds.registry import KINDS, kind_named, shipped_phrases
from puzzlebook._phrases import LANGUAGES, say


def placeholders(language):
    return {key: set(re.findall(r"{\w+}", text)) for key, text in shipped_phrases(language).items()}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translation_has_every_phrase_and_placeholder(language):
    assert placeholders(language) == placeholders("en")


def test_every_rule_has_a_name_and_a_sentence():
    rules = {rule.name for kind in KINDS for rule in kind_named(kind).solver.rules}
    keys = {f"rule.{rule}.{part}" for rule in rules for part in ("name", "why")}
    assert keys <= shipped_phrases("en").keys()


def test_stray_braces_are_text():
    assert say({"key": "{a} of {b} }{"}, "key", a=1) == "1 of {b} }{"
