"""Redraws the gallery from the shipped book.yaml: python docs/images/make.py"""

from dataclasses import replace
from functools import cache
from pathlib import Path

from PIL import Image

from puzzlebook._book import Book
from puzzlebook._build.book import load_book
from puzzlebook._layout.documents import lay_out
from puzzlebook._layout.model import Layout
from puzzlebook._render.book import render_book
from puzzlebook._render.fonts import load_fonts
from puzzlebook._render.raster import page_image
from puzzlebook._spec.layout_files import load_layout
from puzzlebook._spec.loading import load_spec

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
MOVE = "remarkable-paper-pro-move"
GAP, DESK = 16, 208

Choice = tuple[str, float]
"""A sort of page, and how far through the pages of that sort it lies."""
OVERVIEW: list[Choice] = [("cover", 0), ("how-to", 0), ("puzzles", 0.4), ("solutions", 0.9)]


@cache
def layout(name: str, hints: bool = False) -> Layout:
    return load_layout(name, ROOT).within(hints=hints, solutions="back")


@cache
def book() -> Book:
    return load_book(load_spec(ROOT / "book.yaml"), [layout(MOVE, hints=True)])


def pages(
    setting: Layout, choices: list[Choice], ending: str = "", of: Book | None = None
) -> list[Image.Image]:
    of, fonts = of or book(), load_fonts()
    roles = [page.role for page in lay_out(of, setting, fonts, {})[ending].pages()]
    data = render_book(of, setting, fonts)[ending].data
    images = []
    for role, share in choices:
        numbers = [n for n, each in enumerate(roles, 1) if each == role]
        images.append(page_image(data, numbers[int(share * len(numbers))], 200))
    return images


def save(name: str, images: list[Image.Image], height: int = 460) -> None:
    sizes = [(round(image.width * height / image.height), height) for image in images]
    strip = Image.new("L", (sum(width + GAP for width, _ in sizes) + GAP, height + 2 * GAP), DESK)
    x = GAP
    for image, size in zip(images, sizes, strict=True):
        strip.paste(image.convert("L").resize(size, Image.Resampling.LANCZOS), (x, GAP))
        x += size[0] + GAP
    sixteen_greys = strip.point(lambda level: round(level / 17) * 17).quantize(16)
    sixteen_greys.save(HERE / f"{name}.png", optimize=True, bits=4)


def middle_of(kind: str) -> Choice:
    """On a screen there is a page for each puzzle."""
    places = [n for n, puzzle in enumerate(book().puzzles) if puzzle.kind == kind]
    return "puzzles", (places[len(places) // 3] + 0.5) / len(book().puzzles)


def worksheets() -> list[Image.Image]:
    days = tuple(
        replace(section, puzzles=tuple(replace(p, variant=1) for p in section.puzzles[:4]))
        for section in book().sections[1:5]
    )
    week, setting = replace(book(), sections=days, variants=2), layout("a4-worksheet")
    sheets = pages(setting, [("puzzles", 0), ("puzzles", 0.3), ("puzzles", 0.99)], of=week)
    return sheets + pages(setting, [("solutions", 0)], "-solutions", week)


def main() -> None:
    kinds = [middle_of(kind) for kind in ("gated", "zip", "hidato", "numberlink")]
    save("pages", pages(layout(MOVE), [("cover", 0), *kinds, ("solutions", 0.25)]), 520)
    helping = [("contents", 0), ("how-to", 0), ("lessons", 0), ("hints", 0.35), ("solutions", 0.9)]
    save("small-tablet", pages(layout(MOVE, hints=True), helping), 520)
    tablet = [("contents", 0), ("puzzles", 0.4), ("puzzles", 0.99), ("solutions", 0.4)]
    save("tablet", pages(layout("remarkable-2"), tablet))
    save("a4", pages(layout("a4"), OVERVIEW))
    helping = [("contents", 0), ("lessons", 0), ("hints", 0.2), ("hints", 0.6)]
    save("hints", pages(layout("a4", hints=True), helping))
    save("large-print", pages(layout("a4-large-print"), OVERVIEW))
    save("worksheet", worksheets())
    booklet = render_book(book(), layout("a4-booklet"), load_fonts())[""]
    save("booklet", [page_image(booklet.data, side, 200) for side in (1, booklet.pages)])
    inside = [("title", 0), ("opener", 0.2), ("puzzles", 0.35), ("solutions", 0.3)]
    save("paperback", pages(layout("kdp-6x9"), inside))
    save("wrap-cover", pages(layout("kdp-6x9"), [("wrap", 0)], "-cover"), 520)


if __name__ == "__main__":
    main()
