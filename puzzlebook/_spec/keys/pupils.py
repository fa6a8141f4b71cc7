"""The key `pupils`: names in the spec, or a class list and what to take from it."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import PlainValidator, ValidationInfo, WithJsonSchema

from puzzlebook import _limits as limits
from puzzlebook._formats.class_lists.class_list import LONGEST_NAME, ClassList, Pupil, tidied
from puzzlebook._messages import quoted, suggestion
from puzzlebook._model.values import File, Many, Words, existing_file
from puzzlebook._spec.validation import OptionalKeys

if TYPE_CHECKING:
    from puzzlebook._formats.class_lists.reading import Choice

_SPAN = re.compile(r"(\d{1,7})(?: *([-–—:]|to|\.\.) *(\d{1,7})?)?")
_LAST_ROW = 10**7


def _span(value: Any) -> range:
    if found := _SPAN.fullmatch(str(value).strip()):
        last = int(found[3] or (_LAST_ROW if found[2] else found[1]))
        if 0 < int(found[1]) <= last:
            return range(int(found[1]), last + 1)
    raise ValueError("should be a first and a last row, such as 3-30")


_Span = Annotated[range, PlainValidator(_span)]


class ClassFile(OptionalKeys):
    file: File
    name: Many[str] = ()
    group: str = ""
    worksheet: str = ""
    rows: Words[_Span] = ()

    @property
    def choice(self) -> "Choice":
        from puzzlebook._formats.class_lists.reading import Choice

        return Choice(self.name, self.group, self.worksheet, self.rows)


def _typed(items: list[Any]) -> Iterator[Pupil]:
    for item in items:
        keys = item if isinstance(item, dict) else {"name": item}
        if not all(key in ("name", "group") and isinstance(keys[key], str) for key in keys):
            raise ValueError("should each be a name, or {name: ..., group: ...}")
        if not (name := tidied(keys.get("name", ""))):
            raise ValueError("an item has no name")
        if len(name) > LONGEST_NAME:
            limit = f"over the limit of {LONGEST_NAME} characters"
            raise ValueError(f"the name {quoted(name)} is {limit}")
        yield Pupil(name, tidied(keys.get("group", "")))


def _pupils(value: Any, info: ValidationInfo) -> ClassList:
    if isinstance(value, list):
        if not 0 < len(value) <= limits.PUPILS:
            raise ValueError(f"should be 1 to {limits.PUPILS:,} names")
        return ClassList(_typed(value))
    from puzzlebook._formats.class_lists.pupils import read_class

    if isinstance(value, dict):
        if unknown := sorted(value.keys() - set(ClassFile.names())):
            advice = suggestion(unknown[0], ClassFile.names())
            raise ValueError(f"has no key {quoted(unknown[0])}; {advice}")
        keys = ClassFile.model_validate(value, context=info.context)
    else:
        keys = ClassFile.model_construct(file=existing_file(value, info))
    return read_class(keys.file, keys.choice)


def _key(description: str, *types: str) -> dict[str, Any]:
    return {"type": ["string", *types], "description": description}


_SCHEMA = {
    "type": ["string", "array", "object"],
    "properties": {
        "file": _key("The list is a workbook (xlsx, xls or ods), a CSV file or plain text."),
        "name": _key("These columns, by heading or by letter, make up the name.", "array"),
        "group": _key("This column holds the groups. Give a heading, a letter or none."),
        "worksheet": _key("The class is on this sheet of the workbook.", "integer"),
        "rows": _key("Pupils are in these rows: 3-30, 3- or a list of such.", "integer", "array"),
    },
    "required": ["file"],
    "additionalProperties": False,
}

Pupils = Annotated[ClassList, PlainValidator(_pupils), WithJsonSchema(_SCHEMA)]
