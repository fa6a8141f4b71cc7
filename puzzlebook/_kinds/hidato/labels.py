"""What a Hidato or Numbrix prints in place of 1, 2, 3: the section keys, and how to say them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, WithJsonSchema

from puzzlebook._kinds.message import MessageOptions
from puzzlebook._messages import quoted
from puzzlebook._model.bidi import has_right_to_left
from puzzlebook._model.values import Share, Text, folded
from puzzlebook._phrases import say
from puzzlebook._puzzle.labels import in_a_sentence, printed_label

_DECIMAL = re.compile(r"([+-]?)(\d{0,9})(?:([.,])(\d{1,6}))?")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3}){1,2}")
_FRACTION = re.compile(r"([+-]?)(?:(\d{1,6}) )?(\d{1,6}) ?/ ?(\d{1,4})")
_LETTERS = re.compile(r"([A-Za-z]) *(?:[-–—]|\.\.|to) *([A-Za-z])")
_LONGEST_LABEL = 20
_Scalar = str | int | float


class Number(NamedTuple):
    value: Fraction
    mark: str
    """How its parts were typed: with "." or "," or "/", or "" for a whole number."""


def read_number(typed: Any) -> Number:
    """Exactly as typed, so that tenths never gather rounding errors."""
    # A space keeps 1½ from folding to 11/2.
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", str(typed) if isinstance(typed, _Scalar) else "")
    text = folded(text).translate(str.maketrans("−–⁄", "--/"))
    if _THOUSANDS.fullmatch(text):
        whole = text.replace(",", "")
        raise ValueError(f"could be a decimal or thousands; write {whole}, or use a decimal point")
    if (found := _FRACTION.fullmatch(text)) and int(found[4]):
        size, mark = int(found[2] or 0) + Fraction(int(found[3]), int(found[4])), "/"
    elif (found := _DECIMAL.fullmatch(text)) and (found[2] or found[4]):
        size, mark = Fraction(f"{found[2] or 0}.{found[4] or 0}"), found[3] or ""
    else:
        raise ValueError("should be a number, such as 5, -10, 0.5 or 1/4")
    return Number(-size if found[1] == "-" else size, mark)


def number_text(value: Fraction, mark: str) -> str:
    """A fraction is in lowest terms, after any whole part. A decimal has no trailing zeros."""
    sign, (whole, part) = "-" * (value < 0), divmod(abs(value), 1)
    if not part:
        return f"{sign}{whole}"
    if mark == "/":
        return f"{sign}{whole} {part}" if whole else f"{sign}{part}"
    return f"{sign}{whole}{mark}{int(part * 10**6):06}".rstrip("0")


class CountBy(NamedTuple):
    start: Number
    step: Number

    def labels(self, count: int) -> tuple[str, ...]:
        marks = (self.step.mark, self.start.mark)
        mark = "/" if "/" in marks else marks[0] or marks[1]
        values = (self.start.value + n * self.step.value for n in range(count))
        return tuple(number_text(value, mark) for value in values)


def _count_by(value: Any) -> CountBy:
    if isinstance(value, CountBy):
        return value
    given = {folded(k): v for k, v in value.items()} if isinstance(value, dict) else {"step": value}
    if not given or not given.keys() <= {"start", "step"}:
        raise ValueError("should be a step, such as 5, or {start: 100, step: -5}")
    step = read_number(given.get("step", 1))
    if not step.value:
        raise ValueError("cannot have a step of 0")
    return CountBy(read_number(given["start"]) if "start" in given else step, step)


def _as_labels(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [str(item) if isinstance(item, _Scalar) else item for item in value]
    if isinstance(value, str) and (found := _LETTERS.fullmatch(value.strip())):
        alphabet = ascii_uppercase if found[1].isupper() else ascii_lowercase
        first, last = (ascii_lowercase.index(letter.lower()) for letter in found.groups())
        return list(alphabet[first : last + 1] or reversed(alphabet[last : first + 1]))
    if isinstance(value, str) and "," in value:
        return value.split(",")
    raise ValueError("should be A-Z, or a list such as [Mon, Tue, Wed]")


def _distinct(typed: tuple[str, ...]) -> tuple[str, ...]:
    labels = tuple(" ".join(label.split()) for label in typed)
    if not labels or not all(labels):
        raise ValueError("has an empty label" if labels else "is empty")
    if long := next((label for label in labels if len(label) > _LONGEST_LABEL), None):
        raise ValueError(f"has {quoted(long)}, but a cell holds {_LONGEST_LABEL} characters")
    if twice := next((label for label, times in Counter(labels).items() if times > 1), None):
        raise ValueError(f"has {quoted(twice)} twice, so a solver could not tell what follows it")
    return labels


_NUMBER_SCHEMA = {"type": ["number", "string"]}
_CountBy = Annotated[
    CountBy,
    PlainValidator(_count_by),
    WithJsonSchema(
        {
            "type": ["number", "string", "object"],
            "properties": {"start": _NUMBER_SCHEMA, "step": _NUMBER_SCHEMA},
            "additionalProperties": False,
        }
    ),
]
_Labels = Annotated[
    tuple[Text, ...],
    Field(max_length=10_000),
    BeforeValidator(_as_labels),
    AfterValidator(_distinct),
    WithJsonSchema({"type": ["string", "array"], "items": _NUMBER_SCHEMA}),
]


class NumberedOptions(MessageOptions):
    count_by: _CountBy | None = None
    """Hidato and Numbrix: the numbers count by 5, 0.5, 1/4 or {start: 100, step: -5}."""
    labels: _Labels = ()
    """Hidato and Numbrix: A-Z, or a list of texts, is printed in place of the numbers."""
    givens: Share = 0.0
    """Hidato and Numbrix: at least this share of the cells is filled in, for beginners."""

    def labels_for(self, cells: int) -> tuple[str, ...]:
        """Empty for plain numbers."""
        return self.count_by.labels(cells) if self.count_by else self.labels[:cells]


def what_to_count(labels: tuple[str, ...], phrases: Mapping[str, str]) -> str:
    """A sentence that gives the order of the labels, whole unless it can be worked out."""
    between = "; " if any("," in label for label in labels) else ", "

    # Unless each is isolated, labels in a script of the other direction would run backwards.
    letters = "".join(filter(str.isalpha, "".join(labels)))
    apart = letters and has_right_to_left(phrases["labels.list"] + letters)
    form = "\N{FIRST STRONG ISOLATE}{}\N{POP DIRECTIONAL ISOLATE}" if apart else "{}"

    def listed(some: Sequence[str], *more: str) -> str:
        printed = (form.format(in_a_sentence(printed_label(label))) for label in some)
        return between.join([*printed, *more])

    if step := _step_of(labels):
        key = "labels.count" if step.value > 0 else "labels.count-back"
        size = in_a_sentence(number_text(abs(step.value), step.mark))
        return say(phrases, key, step=size, labels=listed(labels[:3], "…"))
    # The reader's own alphabet may have an Ñ, or no K.
    if _runs_along(ascii_lowercase, labels) and _runs_along(phrases["labels.letters"], labels):
        return say(phrases, "labels.alphabet", labels=listed(labels[:3], "…"))
    return say(phrases, "labels.list", labels=listed(labels))


def telling_labels(labels: tuple[str, ...]) -> tuple[str, ...]:
    """Those that fix all the others: the first few of a count or the alphabet, or else all."""
    return labels[:3] if _step_of(labels) or _runs_along(ascii_lowercase, labels) else labels


def _runs_along(alphabet: str, labels: Sequence[str]) -> bool:
    run = "".join(labels)
    return len(run) == len(labels) and (run in alphabet.lower() or run in alphabet.upper())


@lru_cache(maxsize=256)
def _step_of(labels: tuple[str, ...]) -> Number | None:
    """The one difference between each label and the next, if they are numbers that have one."""
    try:
        numbers = [read_number(label) for label in labels]
    except ValueError:
        return None
    steps = {after.value - before.value for before, after in pairwise(numbers)}
    marks = {number.mark for number in numbers}
    return Number(steps.pop(), "/" if "/" in marks else max(marks)) if len(steps) == 1 else None
