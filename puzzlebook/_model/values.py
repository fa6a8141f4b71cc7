"""The values that keys take, in all the ways that people write them. Lengths become points."""

import re
import unicodedata
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
)

from puzzlebook._limits import BOARD_SIDE
from puzzlebook._messages import similar_file

_T = TypeVar("_T")

_QUOTES = "\"'“”‘’„"
_WHOLE = re.compile(r"([+-]?\d{1,3}(?:[, _]\d{3}){1,4}|[+-]?\d{1,15})(?:\.0{1,2})?")
_SHARE = re.compile(r"(\d{1,6}(?:[.,]\d{0,17})?|[.,]\d{1,17})(e-\d{1,2})?\s*(%)?")
_SIZE = re.compile(r"(\d{1,9})(?:\s*(?:[x×✕*]|by)\s*(\d{1,9}))?")
_RANGE = re.compile(r"(\d{1,6})(?:\s*(?:[-–—,]|\.\.|to)\s*(\d{1,6}))?")
_SMALLEST_SIDE = 2


class Keys(BaseModel):
    # Not `use_attribute_docstrings`: it parses the source at every start, for the schema alone.
    # A model within another is built only as a part of that one, and an unused one never.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    home: ClassVar[str] = ""
    """Where its keys are written, for the message about a misplaced one."""

    @classmethod
    def names(cls) -> list[str]:
        """Its keys, as they are typed."""
        return [each.alias or name for name, each in cls.model_fields.items()]


class Size(NamedTuple):
    cols: int
    rows: int

    def __str__(self) -> str:
        return f"{self.cols}×{self.rows}"


def folded(value: Any) -> Any:
    """A word in any case, even in a word processor's quotes."""
    if not isinstance(value, str):
        return value
    return unicodedata.normalize("NFKC", value).strip().strip(_QUOTES).strip().casefold()


def _scalar(value: Any) -> str:
    return str(folded(value)) if isinstance(value, str | int | float) else ""


def _whole(value: Any) -> int:
    if found := _WHOLE.fullmatch(_scalar(value)):
        return int(re.sub(r"[^\d-]", "", found[1]))
    raise ValueError("should be a whole number")


def _share(value: Any) -> float:
    if not (found := _SHARE.fullmatch(_scalar(value))):
        raise ValueError("should be a share, such as 0.08 or 8%")
    # Moving the point in the text makes 7% the very same float as 0.07.
    exponent = int((found[2] or "e0")[1:]) - (2 if found[3] else 0)
    share = float(f"{found[1].replace(',', '.')}e{exponent}")
    if share > 1:
        raise ValueError("should be a share from 0 to 1, or a percentage such as 8%")
    return share


def _size(value: Any) -> Size:
    if not (found := _SIZE.fullmatch(_scalar(value))):
        raise ValueError("should be one number, such as 8, or WIDTHxHEIGHT, such as 8x10")
    size = Size(int(found[1]), int(found[2] or found[1]))
    if min(size) < _SMALLEST_SIDE or max(size) == _SMALLEST_SIDE:
        raise ValueError(f"is too small: it reads as {size}, and boards start at 2×3")
    if max(size) > BOARD_SIDE:
        raise ValueError(f"is over the limit of {BOARD_SIDE}×{BOARD_SIDE}")
    return size


def _range(value: Any) -> tuple[int, int]:
    parts = value if isinstance(value, list | tuple) else [value]
    if not (found := _RANGE.fullmatch("-".join(map(_scalar, parts)))):
        raise ValueError("should be a whole number, or a range such as [3, 7]")
    low, high = int(found[1]), int(found[2] or found[1])
    if low > high:
        raise ValueError(f"has its minimum above its maximum; write [{high}, {low}]")
    return low, high


def _positive_range(value: Any) -> tuple[int, int]:
    low, high = _range(value)
    if low < 1:
        raise ValueError("should be 1 or more")
    return low, high


def _range_or_auto(value: Any) -> tuple[int, int] | None:
    if _scalar(value) in ("auto", "none"):
        return None if _scalar(value) == "auto" else (0, 0)
    if isinstance(value, str) and not value[:1].isdigit():
        raise ValueError("should be auto, a whole number, or a range such as [3, 7]")
    return _range(value)


def _text(value: str) -> str:
    if control := re.search(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]", value):
        raise ValueError(f"holds the control character U+{ord(control[0]):04X}")
    return unicodedata.normalize("NFC", value.strip())


def _day(value: Any) -> date:
    found = re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ t]00:00(?::00)?z?)?", _scalar(value))
    try:
        if found:
            return date(int(found[1]), int(found[2]), int(found[3]))
    except ValueError:
        raise ValueError("is not a day of the calendar") from None
    raise ValueError("should be a date with the year first, such as 2027-01-31")


def find_file(typed: str, folder: Path) -> Path:
    """An existing file, relative to the spec, with either system's slashes."""
    if re.match("https?://", typed, re.IGNORECASE):
        raise ValueError("is an address; put it, or what it leads to, in a file, and name that")
    try:
        paths = [folder / Path(text).expanduser() for text in (typed, typed.replace("\\", "/"))]
        if found := next((path for path in paths if path.is_file()), None):
            return found
        if paths[1].is_dir():
            raise ValueError("is a folder, not a file")
    except (OSError, RuntimeError) as error:
        raise ValueError(f"is not a usable path ({type(error).__name__})") from None
    raise ValueError(f"is missing: no such file as {paths[1]}{similar_file(paths[1])}")


@dataclass(frozen=True)
class Inputs:
    """The context in which keys are read. It notes every file and folder that they name."""

    folder: Path = Path()
    """What paths are relative to."""
    paths: set[Path] = field(default_factory=set)
    """Missing ones too, as adding one may mend the spec."""

    def find(self, typed: str, folder: Path | None = None) -> Path:
        folder = folder or self.folder
        self.paths.add(folder / typed.replace("\\", "/"))
        self.paths.add(path := find_file(typed, folder))
        return path


def inputs_of(info: ValidationInfo) -> Inputs:
    return info.context or Inputs()


def existing_file(value: Any, info: ValidationInfo) -> Path:
    if not isinstance(value, str) or not value.strip() or "\0" in value:
        raise ValueError("should be the path of a file")
    return inputs_of(info).find(value.strip())


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def as_words(value: Any) -> Any:
    return re.split(r"[,;]", value.strip(",; []")) if isinstance(value, str) else _as_list(value)


def _schema(*types: str, **more: Any) -> WithJsonSchema:
    return WithJsonSchema({"type": list(types), **more})


ANY_CASE = BeforeValidator(folded)
_RANGE_SCHEMA = _schema(
    "integer", "string", "array", items={"type": ["integer", "string"]}, minItems=1, maxItems=2
)

AS_WHOLE = BeforeValidator(_whole)
Share = Annotated[float, PlainValidator(_share), _schema("number", "string", minimum=0, maximum=1)]
Switch = Annotated[bool, ANY_CASE]
Text = Annotated[str, AfterValidator(_text)]
Title = Annotated[Text, Field(max_length=1_000)]

Day = Annotated[date, PlainValidator(_day), _schema("string")]
File = Annotated[Path, PlainValidator(existing_file), _schema("string")]
BoardSize = Annotated[
    Size,
    PlainValidator(_size),
    _schema("integer", "string", minimum=_SMALLEST_SIDE, maximum=BOARD_SIDE),
]
Range = Annotated[tuple[int, int], PlainValidator(_positive_range), _RANGE_SCHEMA]
RangeOrAuto = Annotated[tuple[int, int] | None, PlainValidator(_range_or_auto), _RANGE_SCHEMA]
Many = Annotated[tuple[_T, ...], BeforeValidator(_as_list)]
"""A list, or its one item alone."""
Words = Annotated[tuple[_T, ...], Field(max_length=10_000), BeforeValidator(as_words)]
"""The same, or its items with commas and no brackets."""


INCH = 72.0
MM = INCH / 25.4

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1.0}
_NUMBER = r"(\d{1,5}(?:[.,]\d*)?|\.\d+)"
_UNIT = r'(mm|cm|in|"|pt)?'
_LENGTH = re.compile(rf"{_NUMBER} ?{_UNIT}")
_PAGE = re.compile(rf"{_NUMBER} ?{_UNIT} ?[x×] ?{_NUMBER} ?{_UNIT}")
_SCREEN = re.compile(r"(\d{1,5}) ?[x×] ?(\d{1,5}) at ([1-9]\d{1,3}) ?ppi")
_NAMED_SIZES = {
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "a6": "105x148mm",
    "b5": "176x250mm",
    "letter": "8.5x11in",
    "legal": "8.5x14in",
}
_SMALLEST_PAGE, _LARGEST_PAGE = 3 * INCH, 48 * INCH


def _words(value: object) -> str:
    """Only scalars are spelt out: a nest of aliases would take for ever."""
    return " ".join(str(value).lower().split()) if isinstance(value, str | int | float) else ""


def _points(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * _UNITS[unit]


def _length(value: object, bare_unit: str) -> float:
    if found := _LENGTH.fullmatch(_words(value)):
        return _points(found[1], found[2] or bare_unit)
    raise ValueError("should be a length, such as 6 mm, 0.25 in or 12 pt")


def page_size(value: object) -> tuple[float, float]:
    """Width and height. Bare numbers are inches, or millimetres where too large for that."""
    text = "x".join(map(_words, value)) if isinstance(value, list | tuple) else _words(value)
    if found := _SCREEN.fullmatch(text):
        width, height = (int(found[side]) * INCH / int(found[3]) for side in (1, 2))
    elif found := _PAGE.fullmatch(_NAMED_SIZES.get(text, text)):
        bare_unit = "in" if _points(found[1], "in") <= _LARGEST_PAGE else "mm"
        unit = found[4] or found[2] or bare_unit
        width, height = _points(found[1], found[2] or unit), _points(found[3], unit)
    else:
        raise ValueError(
            "should be a page size, such as 6x9 in, 148x210 mm, a5 or 1404x1872 at 226 ppi"
        )
    if min(width, height) < _SMALLEST_PAGE or max(width, height) > _LARGEST_PAGE:
        raise ValueError("should have sides from 3 in (77 mm) to 48 in (1219 mm)")
    return width, height


_WRITTEN = WithJsonSchema({"type": ["string", "number"]})

Length = Annotated[float, Field(le=720), BeforeValidator(lambda v: _length(v, "mm")), _WRITTEN]
"""A bare number is millimetres."""
Points = Annotated[float, Field(le=72), BeforeValidator(lambda v: _length(v, "pt")), _WRITTEN]
"""For type and lines, a bare number is points."""
PageSize = Annotated[
    tuple[float, float], BeforeValidator(page_size), WithJsonSchema({"type": ["string", "array"]})
]
