"""The names by which a spec chooses its fonts, and by which a page asks for one."""

from typing import Annotated, Any, Literal

from pydantic import PlainValidator, WithJsonSchema

from puzzlebook._messages import quoted, suggestion

ROLES = ("text", "italic", "titles", "clues", "prose")
"""What a spec or a theme can name a font for."""

Weight = Literal[
    "regular",
    "bold",
    "heavy",
    "italic",
    "bold-italic",
    "title",
    "title-regular",
    "clue-regular",
    "clue",
    "clue-heavy",
    "prose",
    "prose-bold",
    "prose-italic",
    "prose-bold-italic",
    "code",
]
"""A role in one of its weights. The first five are the text's."""


def font_choice(value: Any) -> dict[str, tuple[str, ...]]:
    """Reads `font` as names by role. A font that is given no role has them all."""
    if not isinstance(value, dict):
        names = _names(value)
        return {role: names for role in ROLES if names and role != "italic"}
    for role in value:
        if role not in ROLES:
            raise ValueError(f"has no role {quoted(role)}; {suggestion(str(role), ROLES)}")
    return {role: names for role, named in value.items() if (names := _names(named))}


def _names(value: Any) -> tuple[str, ...]:
    names = value if isinstance(value, list | tuple) else [value] * bool(value)
    if len(names) > 3 or not all(isinstance(name, str) and name.isprintable() for name in names):
        raise ValueError("takes a family, or up to three font files: regular, bold, heavy")
    return tuple(name.strip() for name in names)


_NAMES = {"type": ["string", "array"], "items": {"type": "string"}, "maxItems": 3}
_BY_ROLE = {
    "type": "object",
    "properties": dict.fromkeys(ROLES, _NAMES),
    "additionalProperties": False,
}
_SCHEMA = WithJsonSchema({"anyOf": [_NAMES, _BY_ROLE]})
FontChoice = Annotated[dict[str, tuple[str, ...]], PlainValidator(font_choice), _SCHEMA]
