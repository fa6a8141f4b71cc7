"""A section's intro as elements, whose texts the page never reads as markup."""

from base64 import b64encode
from io import BytesIO
from typing import Any

from puzzlebook._formats.pictures import PictureError, picture_facts, read_picture
from puzzlebook._model.markdown.passages import Figure, MarkdownError, Passage
from puzzlebook._model.prose import Prose
from puzzlebook.errors import InputError, Problem

_PICTURE_PIXELS = (1200, 1200)
_TAGS = {"text": "p", "heading": "h4", "code": "pre", "caption": "figcaption", "rule": "hr"}


def prose_elements(prose: Prose, language: str) -> list[dict[str, Any]]:
    """A web page has no page breaks, and its footnotes come last."""
    try:
        passages = prose.passages(language)
        return [_passage(each, prose) for each in passages if each.form != "page-break"]
    except MarkdownError as error:
        if prose.file is None:
            raise InputError(f"intro: {error.reason}") from None
        raise InputError(Problem(error.reason, str(prose.file), error.line)) from None


def _element(tag: str, *children: object, **attributes: str) -> dict[str, Any]:
    return {"tag": tag, "attributes": attributes, "children": children}


def _passage(passage: Passage, prose: Prose) -> dict[str, Any]:
    children: list[object] = []
    for span in passage.spans:
        children.append(span.text)
        for tag in sorted(span.effects):
            children[-1] = _element(tag, children[-1])
    if passage.figure:
        try:
            children = [_picture(passage.figure, prose)]
        except (ValueError, PictureError) as error:
            raise MarkdownError(f"{passage.figure.called} {error}", passage.line) from None
    markers = [container.marker for container in passage.nesting]
    classes = ["quote" * (">" in markers), "note" * bool(passage.note), passage.align]
    attributes = {
        "dir": "ltr" if passage.form == "code" else "auto",
        "class": " ".join(filter(None, classes)),
        "style": f"--depth:{len(markers)}",
        "data-marker": markers[-1].strip(">") if passage.opens else "",
    }
    return _element(_TAGS.get(passage.form, "figure"), *children, **attributes)


def _picture(figure: Figure, prose: Prose) -> dict[str, Any]:
    source, packed = prose.source_of(figure), BytesIO()
    read_picture(source, _PICTURE_PIXELS).save(packed, "WEBP")
    style = ""
    if length := figure.width or figure.height:
        pixels = picture_facts(source).width if length.unit == "pixel" else 1
        size = (
            f"{length.amount:.1%}" if length.unit == "column" else f"{length.amount * pixels:g}pt"
        )
        style = f"{'width' if figure.width else 'height'}:{size}"
    address = f"data:image/webp;base64,{b64encode(packed.getvalue()).decode()}"
    return _element("img", src=address, alt="", style=style)
