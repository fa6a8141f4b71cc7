"""The keys of a section. The text under each is its description in the JSON Schema."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
)

from puzzlebook import _limits as limits
from puzzlebook._kinds.generator import Effort, SymmetryChoice
from puzzlebook._kinds.registry import KINDS, UnknownKindError, kind_named, kinds_by_key
from puzzlebook._messages import listed, nearest, quoted, suggestion
from puzzlebook._model.prose import Prose
from puzzlebook._model.values import (
    ANY_CASE,
    AS_WHOLE,
    BoardSize,
    File,
    Keys,
    Many,
    Share,
    Switch,
    Title,
    Words,
    existing_file,
    folded,
)
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.pictures import AUTO
from puzzlebook._puzzle.pictures import BUILT_IN as PICTURES
from puzzlebook._shapes.figures import BUILT_IN
from puzzlebook._shapes.sources import BuiltIn, Picture, Shape, Typed
from puzzlebook._spec.keys.days import Levels
from puzzlebook._spec.keys.words import MarkdownOrFile
from puzzlebook._spec.plan import Order
from puzzlebook._spec.validation import OptionalKeys

_Item = TypeVar("_Item")
OTHER_NAMES = {"hexagon": "hex", "hexagons": "hex", "hexagonal": "hex", "squares": "square"}


def _usual_name(value: Any) -> Any:
    return OTHER_NAMES.get(folded(value), folded(value)) if isinstance(value, str) else value


def _kind(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError(f"should be one word; {suggestion('', KINDS)}")
    try:
        return kind_named(folded(value)).name
    except UnknownKindError:
        aliases = [alias for kind in KINDS.values() for alias in kind.aliases]
        close = nearest(value, [*KINDS, *aliases])
    raise ValueError(f"is not known; {suggestion(value, [close] if close else KINDS)}")


def _puzzle_id(value: str) -> str:
    if not re.fullmatch(r"[a-z][0-9a-f]{10}", value):
        raise ValueError(
            "is not a puzzle's id, such as z3f9a0c41d2; a layout with `ids: true` prints them"
        )
    return value


def _each(read: Callable[[Any], _Item], items: list[Any]) -> Iterator[_Item]:
    """A fault names its item."""
    for item in items:
        try:
            yield read(item)
        except ValueError as error:
            raise ValueError(f"{quoted(item)} {error}") from None


def _shapes(value: Any, info: ValidationInfo) -> tuple[Shape, ...]:
    if not isinstance(value, list) or _are_rows(value):
        return (_shape(value, info),)
    return tuple(_each(partial(_shape, info=info), value))


def _are_rows(items: list[Any]) -> bool:
    """True for a list of typed rows, even with a stray mark in one, and not of names or paths."""
    return all(isinstance(item, str) and not re.search(r"[^\W\d]{3}|/|\n.", item) for item in items)


def _shape(value: Any, info: ValidationInfo) -> Shape:
    if isinstance(value, list) and all(isinstance(row, str) for row in value):
        return _typed(value)
    if not isinstance(value, str):
        raise ValueError("should be a built-in name, rows of # and ., or the path of an image")
    if folded(value) in BUILT_IN:
        return BuiltIn(folded(value))
    if "\n" in value.strip() or re.fullmatch(r"[#./,\s]*", value):
        return _typed(re.split(r"\n" if "\n" in value.strip() else r"[\s/,]+", value))
    if folded(value) in ("none", "square", "rectangle"):
        raise ValueError("is what a board is without `shape`; remove the key")
    if not re.search(r"[./\\]", value):
        raise ValueError(f"is not a built-in shape; {suggestion(value, BUILT_IN)}")
    return Picture(existing_file(value, info))


def _typed(rows: list[str]) -> Typed:
    if sum(row.count("#") for row in rows) > limits.BOARD_SIDE**2:
        raise ValueError(f"is over the limit of {limits.BOARD_SIDE}×{limits.BOARD_SIDE}")
    return Typed.from_rows(rows)


def _pictures(value: Any, info: ValidationInfo) -> tuple[str, ...]:
    items = value if isinstance(value, list) else re.split(r"\s*,\s*", str(value))
    words = [folded(str(item)) for item in items]
    if words in (["none"], ["false"], ["no"], ["off"]):
        return ()
    if words in (["auto"], ["true"], ["yes"], ["on"]):
        return AUTO
    if len(items) > _MOST_PICTURES:
        raise ValueError(f"is over the limit of {_MOST_PICTURES} pictures")
    read = partial(_picture, info=info)
    return (read(value),) if items == [value] else tuple(_each(read, items))


def _picture(item: Any, info: ValidationInfo) -> str:
    if (word := str(folded(str(item)))) in PICTURES:
        return word
    from puzzlebook._formats.artwork import embedded
    from puzzlebook._formats.pictures import PictureError

    if not isinstance(item, str) or not re.search(r"[./\\]", item):
        # The nearest by its letters would be no help: for a puppy, it is the apple.
        advice = f"use a file such as rex.png, or {listed(sorted(PICTURES))}"
        advice = suggestion(str(item), PICTURES) if nearest(str(item), PICTURES) else advice
        raise ValueError(f"is not a built-in picture; {advice}")
    try:
        picture = embedded(path := existing_file(item, info))
    except (PictureError, OSError) as error:
        raise ValueError(str(error)) from None
    if _CAMERAS_NAME.search(path.stem):
        raise ValueError(
            f"would be called {quoted(path.stem)} in rules and hints; "
            f"name the file for what it shows, such as rex{path.suffix}"
        )
    return picture


_CAMERAS_NAME = re.compile(r"\d{4}|^(?:img|dsc[fn]?)[\W_]*\d", re.IGNORECASE)
_MOST_PICTURES = 200
_PICTURE_SCHEMA = {"anyOf": [{"enum": ["auto", "none", *PICTURES]}, {"type": "string"}]}
_PICTURES_SCHEMA = {"anyOf": [_PICTURE_SCHEMA, {"type": "array", "items": _PICTURE_SCHEMA}]}
_Cells = Annotated[int, Field(ge=0, le=1_000_000), AS_WHOLE]
_Solutions = Annotated[int, Field(ge=1, le=limits.SOLUTIONS), AS_WHOLE]
_Score = Annotated[float, Field(ge=0, le=1_000_000, allow_inf_nan=False)]
_Aspect = Annotated[float, Field(ge=1, le=limits.BOARD_SIDE, allow_inf_nan=False)]
_Name = Annotated[Title, Field(min_length=1)]
_SHAPE_SCHEMA = {"anyOf": [{"enum": list(BUILT_IN)}, {"type": ["string", "array"]}]}


class Filters(Keys):
    """Limits that a puzzle must keep to be accepted. `none` lifts one."""

    home = "under `filters`"

    min_cells: _Cells | None = None
    """A board has at least this many cells. A gated walk needs 35% of its field unless set."""
    max_cells: _Cells | None = None
    """A board has at most this many cells."""
    min_fill: Share | None = None
    """A board fills at least this share of the box around it. Gated walks have a default."""
    max_aspect: _Aspect | None = None
    """A board is at most this many times as long as it is wide. Gated walks have a default."""
    max_holes: _Cells | None = None
    """A board encloses at most this many missing cells."""
    min_clues: _Cells | None = None
    """A puzzle has at least this many clues."""
    max_clues: _Cells | None = None
    """A puzzle has at most this many clues."""
    max_chain_length: _Cells | None = None
    """No chain (a corridor one cell wide) is longer than this. Gated walks have 3 unless set."""
    max_chains_per_cell: Share | None = None
    """A board has at most this many chains for each cell. Gated walks have 0.08 unless set."""
    min_solutions: _Solutions | None = None
    """A puzzle has at least this many solutions."""
    max_solutions: _Solutions | None = None
    """A puzzle has at most this many solutions. Gated walks have 20 unless set."""
    min_score: _Score | None = None
    """A puzzle has at least this score, which estimates the effort of solving it."""
    max_score: _Score | None = None
    """A puzzle has at most this score."""

    @field_validator("*", mode="before")
    @classmethod
    def _lifted(cls, value: Any) -> Any:
        return None if folded(value) in ("none", "off") else value

    def stated(self) -> dict[str, Any]:
        """The limits that were written, lifted ones included."""
        return {key: value for key, value in self if key in self.model_fields_set}


class SectionKeys(OptionalKeys):
    """A run of puzzles of one kind, those of a file, or a mix."""

    home = "in a section"

    title: Title = ""
    """It heads the section. Unless set, it is the kind's name."""
    intro: MarkdownOrFile = Prose()
    """It is printed before the puzzles. Give Markdown, or {file: NAME.md}."""
    name: Many[_Name] = ()
    """It names the section's one puzzle. A list gives a name to each puzzle."""
    task: Many[_Name] = ()
    """This line is printed with each puzzle. A list gives each puzzle its own."""
    pictures: Annotated[
        tuple[str, ...] | None, PlainValidator(_pictures), WithJsonSchema(_PICTURES_SCHEMA)
    ] = None
    """They mark a line's ends, or pairs. Give auto, none, built-in names or picture files."""
    by: Title = ""
    """The name of the puzzles' author is printed with each."""
    hints: Switch | None = None
    """It turns hints on or off for this section, whatever the book says."""
    mix: Many[dict[str, Any]] = ()
    """It lists parts, each written like a section. They share the section's other keys."""
    groups: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """Each group of pupils can have its own keys for this section."""
    kind: Annotated[str, PlainValidator(_kind)] | None = None
    """It chooses the puzzle. A section needs a `kind`, a `mix` or a file to take `from`."""
    source: File | None = Field(None, alias="from")
    """The puzzles come from this file, in any form that `solve` reads."""
    count: Annotated[int, Field(ge=1, le=limits.PUZZLES), AS_WHOLE] = 12
    """The section has this many puzzles. With `from`, it has all of the file's unless set."""
    size: Words[BoardSize] = ()
    """Write 8, or width by height as 7x9. The sizes in a list take turns."""
    level: Levels = ()
    """The levels in a list take turns. With `dates`, each weekday can have its own."""
    grid: Annotated[Grid, BeforeValidator(_usual_name)] = "square"
    """The cells are squares or hexagons."""
    shape: Annotated[tuple[Shape, ...], PlainValidator(_shapes), WithJsonSchema(_SHAPE_SCHEMA)] = ()
    """Give a built-in name, an image, or rows with # for a cell. Several shapes take turns."""
    symmetry: Annotated[SymmetryChoice, ANY_CASE] = "auto"
    """The clues and walls are placed with this symmetry."""
    effort: Annotated[Effort, ANY_CASE] = "normal"
    """More effort searches longer for a better puzzle."""
    order: Annotated[Order, ANY_CASE] = "difficulty"
    """Puzzles go from easy to hard, unless the section is a mix, whose parts take turns."""
    filters: Filters = Filters()
    """These limits hold in this section, and win over the book's."""
    skip: Words[Annotated[str, ANY_CASE, AfterValidator(_puzzle_id)]] = ()
    """The puzzles with these ids are replaced, each in its place."""

    @classmethod
    def names(cls) -> list[str]:
        return [*super().names(), *kinds_by_key()]
