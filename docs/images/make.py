"""Redraws the gallery from the shipped book.yaml: python docs/images/make.py"""

from dataclasses import replace
from functools import cache
from pathlib import Path

from PIL import Image

from puzzlebook._book import Book
from puzzlebook._kinds.cover_art import cover_art, cover_tasks
from puzzlebook._layout.documents import lay_out
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._model.prose import Prose
from puzzlebook._render.book import lay_out_book, render_document, render_pages
from puzzlebook._render.raster import page_image
from puzzlebook._render.typefaces.fonts import load_fonts
from puzzlebook._runtime.context import Run
from puzzlebook._spec.keys.look import Look
from puzzlebook._spec.layout_files import load_layout
from puzzlebook._spec.loading import read_plan
from tests.support.specs import load_book

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
MOVE = "remarkable-paper-pro-move"
THEMES = ("bold", "playful", "classic")
GAP, BACKGROUND = 14, (208, 208, 208)
BLURB = (
    "One line, every cell, no guessing. These puzzles take you from a gentle stroll to a real "
    "climb.\n\nHints at the back show the next step without giving the rest away. All you need is "
    "a pen and a quiet hour."
)

Choice = tuple[str, float]
"""A sort of page, and how far through the pages of that sort it lies."""
COVER: list[Choice] = [("cover", 0)]


@cache
def layout(name: str) -> Layout:
    return load_layout(name, ROOT).within(hints=True, solutions="back")


@cache
def book(theme: str = "bold") -> Book:
    if theme == "bold":
        shipped = load_book(read_plan(ROOT / "book.yaml"), [layout(MOVE)], Run(jobs=1))
        words = {"subtitle": "Path puzzles for a pen and a quiet hour", "author": "Author Name"}
        return replace(shipped, **words, volume=1, blurb=Prose(BLURB), isbn="978-0-306-40615-7")
    made = replace(book(), theme=Look.model_validate({"theme": theme}).theme)
    if theme == "classic":
        return replace(made, title="The Long Way Round", subtitle="For a quiet hour", volume=2)
    pairs = [puzzle for puzzle in made.puzzles if puzzle.kind == "numberlink"]
    art = tuple(filter(None, map(cover_art, cover_tasks(pairs))))
    return replace(made, title="Join the Pairs", subtitle="Puzzles for all ages", watermarks=art)


def pages(of: Book, name: str, choices: list[Choice], ending: str = "") -> list[Image.Image]:
    fonts = load_fonts(theme=of.theme.font)
    document = lay_out(of, layout(name), fonts, {})[ending]
    roles = [page.role for page in document.pages()]
    chosen = []
    for role, share in choices:
        alike = [number for number, each in enumerate(roles, 1) if each == role]
        chosen.append(alike[int(share * len(alike))])
    data = render_pages(document, of, fonts, chosen)
    return [page_image(data, n + 1, 200) for n in range(len(chosen))]


def save(name: str, images: list[Image.Image], height: int = 440, colours: int = 48) -> None:
    sizes = [(round(image.width * height / image.height), height) for image in images]
    width = sum(width + GAP for width, _ in sizes) + GAP
    strip, x = Image.new("RGB", (width, height + 2 * GAP), BACKGROUND), GAP
    for image, size in zip(images, sizes, strict=True):
        strip.paste(image.resize(size, Image.Resampling.LANCZOS), (x, GAP))
        x += size[0] + GAP
    fewer = strip.quantize(colours, Image.Quantize.MAXCOVERAGE, 1, dither=Image.Dither.NONE)
    fewer.save(HERE / f"{name}.png", optimize=True)


def within(kind: str, role: str = "puzzles") -> Choice:
    """On a screen there is a page for each puzzle."""
    places = [n for n, puzzle in enumerate(book().puzzles) if puzzle.kind == kind]
    return role, (places[len(places) // 3] + 0.5) / len(book().puzzles)


def worksheets() -> list[Image.Image]:
    days = tuple(
        replace(section, puzzles=tuple(replace(p, variant=1) for p in section.puzzles[:4]))
        for section in book().sections[2:5]
    )
    week, name = replace(book(), sections=days, variants=2), "a4-worksheet"
    sheets = pages(week, name, [("puzzles", 0), ("puzzles", 0.5), ("puzzles", 0.99)])
    return sheets + pages(week, name, [("solutions", 0)], "-solutions")


def main() -> None:
    bold, playful, classic = map(book, THEMES)
    first = [within("gated"), within("zip", "solutions"), within("numberlink", "solutions")]
    covers = [pages(book(theme), MOVE, COVER)[0] for theme in THEMES]
    save("pages", covers + pages(bold, MOVE, first), 480, 256)
    wraps = [pages(book(theme), "kdp-6x9", [("wrap", 0)], "-cover")[0] for theme in THEMES]
    save("wrap-cover", wraps, 380, 192)
    inside = [within("zip"), within("numberlink", "solutions")]
    save("themes", [page for t in THEMES for page in pages(book(t), MOVE, inside)], colours=64)
    helping = [("contents", 0), ("opener", 0), within("hidato"), ("lessons", 0), ("hints", 0.35)]
    save("small-tablet", pages(bold, MOVE, helping), 480, 32)
    tablet = [*COVER, ("contents", 0), ("puzzles", 0.4), ("solutions", 0.9)]
    save("tablet", pages(bold, "remarkable-2", tablet), colours=16)
    overview = [*COVER, ("puzzles", 0.4), ("hints", 0.2), ("solutions", 0.9)]
    save("a4", pages(playful, "a4", overview))
    save("large-print", pages(classic, "a4-large-print", overview))
    save("worksheet", worksheets(), colours=16)
    thin = replace(playful, sections=playful.sections[-2:-1])
    folded = lay_out_book(thin, layout("a4-booklet"), load_fonts())[""]
    booklet = render_document(folded, thin, load_fonts())
    save("booklet", [page_image(booklet.data, side, 200) for side in (1, 5)])
    inside = [("title", 0), ("opener", 0), ("puzzles", 0.35), ("solutions", 0.3)]
    save("paperback", pages(classic, "kdp-6x9", inside), colours=16)


if __name__ == "__main__":
    main()
