"""Lengths and page sizes as people write them, turned into points."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema

INCH = 72.0
MM = INCH / 25.4

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1.0}
_NUMBER = r"(\d{1,5}(?:[.,]\d*)?|\.\d+)"
_UNIT = r'(mm|cm|in|"|pt)?'
_LENGTH = re.compile(rf"{_NUMBER} ?{_UNIT}")
_SIZE = re.compile(rf"{_NUMBER} ?{_UNIT} ?[x×] ?{_NUMBER} ?{_UNIT}")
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
_SMALLEST_SIDE, _LARGEST_SIDE = 3 * INCH, 48 * INCH


def _plain(value: object) -> str:
    """Only scalars are spelt out: a nest of aliases would take for ever."""
    return " ".join(str(value).lower().split()) if isinstance(value, str | int | float) else ""


def _points(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * _UNITS[unit]


def _length(value: object, bare_unit: str) -> float:
    if found := _LENGTH.fullmatch(_plain(value)):
        return _points(found[1], found[2] or bare_unit)
    raise ValueError("should be a length, such as 6 mm, 0.25 in or 12 pt")


def page_size(value: object) -> tuple[float, float]:
    """Width and height. Bare numbers are inches, or millimetres where too large for that."""
    text = "x".join(map(_plain, value)) if isinstance(value, list | tuple) else _plain(value)
    if found := _SCREEN.fullmatch(text):
        width, height = (int(found[side]) * INCH / int(found[3]) for side in (1, 2))
    elif found := _SIZE.fullmatch(_NAMED_SIZES.get(text, text)):
        bare_unit = "in" if _points(found[1], "in") <= _LARGEST_SIDE else "mm"
        unit = found[4] or found[2] or bare_unit
        width, height = _points(found[1], found[2] or unit), _points(found[3], unit)
    else:
        raise ValueError(
            "should be a page size, such as 6x9 in, 148x210 mm, a5 or 1404x1872 at 226 ppi"
        )
    if min(width, height) < _SMALLEST_SIDE or max(width, height) > _LARGEST_SIDE:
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
