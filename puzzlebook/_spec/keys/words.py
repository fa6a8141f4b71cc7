"""The keys of book.yaml that hold the author's words, their language and their fonts."""

import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    PlainValidator,
    TypeAdapter,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
)

from puzzlebook._formats.text import read_text
from puzzlebook._limits import INTRO_BYTES, MARKDOWN_BYTES
from puzzlebook._model.markdown.passages import MarkdownError
from puzzlebook._model.prose import Prose
from puzzlebook._model.typefaces import FontChoice
from puzzlebook._model.values import ANY_CASE, Many, Text, existing_file, inputs_of
from puzzlebook._phrases import AMERICAN, LANGUAGES
from puzzlebook._spec.languages import language_code
from puzzlebook._spec.validation import OptionalKeys
from puzzlebook.errors import InputError

_MOST_TYPED = 20_000
_TEXT: TypeAdapter[str] = TypeAdapter(Text, config=ConfigDict(defer_build=True))
_MARKDOWN_ENDINGS = (".md", ".markdown", ".txt")
_OFFERED: list[Any] = [LANGUAGES[0], AMERICAN, *LANGUAGES[1:]]


def _map_or_file(value: Any, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    return existing_file(value, info) if isinstance(value, str) else handler(value)


def _markdown_file(path: Path, most_bytes: int = MARKDOWN_BYTES) -> Prose:
    try:
        prose = Prose(read_text(path, most_bytes), True, path.parent, path)
    except InputError as error:
        raise ValueError(f"cannot be used: {error}") from None
    if not prose:
        raise ValueError(f"cannot be used: {path} is empty")
    with suppress(MarkdownError):  # It is reported at its own line, where the text is printed.
        if all(passage.form == "page-break" for passage in prose.passages()):
            raise ValueError(f"cannot be used: {path} has only front matter and comments")
    return prose


def _typed(prose: Prose) -> Prose:
    try:
        prose.passages()
    except MarkdownError as error:
        where = f" at its line {error.line}" * ("\n" in prose.text.strip())
        raise ValueError(f"cannot be printed{where}: {error.reason}") from None
    return prose


def _prose(value: Any, info: ValidationInfo, *, markdown: bool) -> Prose:
    folder = inputs_of(info).folder
    match value:
        case Prose():
            return value
        case {"file": name, **others} if not others:
            most_bytes = INTRO_BYTES if markdown else MARKDOWN_BYTES
            return _markdown_file(existing_file(name, info), most_bytes)
        case str() if len(value) > _MOST_TYPED:
            raise ValueError(f"is over the limit of {_MOST_TYPED:,} characters")
        case str() if (
            re.fullmatch(r"(?i)[\w./-]{1,200}\.(md|markdown)", value) and (folder / value).is_file()
        ):
            raise ValueError(f"would print as it stands; write {{file: {value}}}")
        case str():
            return _typed(Prose(_TEXT.validate_python(value), markdown, folder))
    raise ValueError(
        "should be text, or {file: NAME.md}; "
        "if the text has a colon or starts with a bracket, put it in quotes"
    )


def _pages(value: Any, info: ValidationInfo) -> Path | Prose:
    is_wrapped = isinstance(value, dict) and list(value) == ["file"]
    path = existing_file(value["file"] if is_wrapped else value, info)
    return _markdown_file(path) if path.suffix.lower() in _MARKDOWN_ENDINGS else path


_FILE = {
    "type": "object",
    "properties": {"file": {"type": "string"}},
    "required": ["file"],
    "additionalProperties": False,
}
_SCHEMA = WithJsonSchema({"anyOf": [{"type": ["string", "number"]}, _FILE]})

PlainOrFile = Annotated[Prose, PlainValidator(partial(_prose, markdown=False)), _SCHEMA]
MarkdownOrFile = Annotated[Prose, PlainValidator(partial(_prose, markdown=True)), _SCHEMA]
_Pages = Annotated[Path | Prose, PlainValidator(_pages), _SCHEMA]
_MAP = {"type": "object", "additionalProperties": {"type": ["string", "number"]}}
_Phrases = Annotated[
    dict[str, Annotated[Text, Field(max_length=_MOST_TYPED)]],
    WrapValidator(_map_or_file),
    WithJsonSchema({"anyOf": [_MAP, {"type": "string"}]}),
]
"""A file stays a Path until planning reads it."""


class Words(OptionalKeys):
    language: Annotated[str, AfterValidator(language_code), Field(examples=_OFFERED)] = "en"
    """Rules, headings and hyphens follow the language. Any other code needs `phrases`."""
    audience: Annotated[Literal["adults", "children"], ANY_CASE] = "adults"
    """Children get simple words, large type and cells, pictures, and a cover of their own."""
    font: FontChoice = Field(default_factory=dict)
    """A font family or font files replace the theme's, for all text or for one use."""
    phrases: _Phrases = Field(default_factory=dict)
    """Your own words replace the book's. List them by key, or name a YAML file of them."""
    dedication: PlainOrFile = Field(default_factory=Prose)
    """It gets a page of its own. Give plain text, or {file: NAME.md}."""
    copyright: PlainOrFile = Field(default_factory=Prose)
    """It fills a paperback's copyright page. Give plain text, or {file: NAME.md}."""
    blurb: PlainOrFile = Field(default_factory=Prose)
    """It is printed on the back cover. Give plain text, or {file: NAME.md}."""
    front_pages: Many[_Pages] = ()
    """These Markdown files and PDFs go in before the puzzles."""
    back_pages: Many[_Pages] = ()
    """These Markdown files and PDFs go in at the end."""
