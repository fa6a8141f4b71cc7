"""The keys of book.yaml that dress a book, and the reading of theme files."""

import os
from pathlib import Path
from typing import Annotated, Any

from pydantic import ValidationInfo, ValidatorFunctionWrapHandler, WrapValidator, field_validator

from puzzlebook._formats.document import read_document
from puzzlebook._messages import quoted
from puzzlebook._model.theme import Cover, Theme
from puzzlebook._model.values import File, Inputs, inputs_of
from puzzlebook._resources import shipped_folder
from puzzlebook._spec.bases import find_base
from puzzlebook._spec.validation import OptionalKeys, validated
from puzzlebook.errors import InputError

_COVER_COLOURS = ("accent", "background", "lettering", "highlight", "art")


def _theme(value: Any, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Theme:
    if isinstance(value, Theme):
        return value
    if not isinstance(value, str | dict):
        raise ValueError("should be a theme's name or path, or keys with a `base`")
    files: list[Path] = []
    theme: Theme = handler(_merged(value, inputs_of(info), files))
    is_recoloured = isinstance(value, dict) and any(map(value.get, _COVER_COLOURS))
    is_shipped = all(path.parent == shipped_folder("themes") for path in files)
    return theme if is_shipped and not is_recoloured else theme.as_own()


def _merged(own: Any, inputs: Inputs, files: list[Path]) -> dict[str, Any]:
    """These keys over those of their base. `files` gains each file read."""
    is_name = isinstance(own, str)
    own = {"base": own} if is_name else {k: v for k, v in own.items() if v is not None}
    if "base" not in own:
        return dict(own)
    if not isinstance(own["base"], str):
        raise ValueError("should have one theme's name or path as its `base`")
    try:
        path = find_base("themes", own["base"], inputs, files)
    except ValueError as error:
        raise ValueError(error if is_name else f"{quoted(own['base'])} {error}") from None
    files.append(path)
    document = read_document(path)
    if not isinstance(document.data, dict):
        cause = "a theme is keys with values, such as `base: classic`"
        raise InputError(document.places.problem((), cause))
    try:
        base = _merged(_with_font_paths(document.data, path.parent), inputs, files)
    except ValueError as error:
        raise InputError(document.places.problem("base", f"base: {error}")) from None
    problems = list(document.problems)
    validated(Theme, base, document.places, Inputs(path.parent), problems)
    if problems:
        raise InputError(*problems)
    if isinstance(base.get("font"), dict) and isinstance(own.get("font"), dict):
        own["font"] = base["font"] | own["font"]
    return {**base, **own}


def _with_font_paths(keys: dict[str, Any], home: Path) -> dict[str, Any]:
    """A theme's font files lie beside it, wherever the spec is."""

    def located(value: Any, depth: int) -> Any:
        if isinstance(value, str):
            is_file = Path(value).suffix and os.path.lexists(home / value)
            return str((home / value).absolute()) if is_file else value
        if isinstance(value, dict) and not depth:
            return {role: located(names, 1) for role, names in value.items()}
        return [located(n, 2) for n in value] if isinstance(value, list) and depth < 2 else value

    return keys | {"font": located(keys["font"], 0)} if "font" in keys else keys


def theme_named(name: str, inputs: Inputs) -> Theme:
    return Look.model_validate({"theme": name}, context=inputs).theme


class Look(OptionalKeys):
    theme: Annotated[Theme, WrapValidator(_theme, json_schema_input_type=str | Theme)] = Theme()
    """The look is bold, playful or classic, a theme file, or a `base` with keys to change."""
    cover: Cover = Cover()
    """The cover can have your own front and back, and another badge."""
    cover_image: File | None = None
    """This picture goes on the front cover, in place of the solved puzzle."""

    @field_validator("cover_image")
    @classmethod
    def _has_a_place(cls, picture: Path | None, info: ValidationInfo) -> Path | None:
        if picture and info.data.get("cover", Cover()).front:
            raise ValueError("would be hidden by `cover.front`; remove one of the two")
        return picture
