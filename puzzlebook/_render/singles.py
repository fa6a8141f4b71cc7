"""Renders one board as a file of its own: SVG, PDF or PNG."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from io import BytesIO

from puzzlebook._book import Book
from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.boards.footprints import place
from puzzlebook._layout.boxes import Page, Rect, View
from puzzlebook._layout.pages.rules import byline
from puzzlebook._layout.settings.palette import Palette
from puzzlebook._layout.text.typesetter import Typesetter
from puzzlebook._limits import IMAGE_PIXELS
from puzzlebook._phrases import say
from puzzlebook._puzzle import geometry
from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.pictures import needs_credit
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._render.canvas import Description
from puzzlebook._render.drawing import Drawing
from puzzlebook._render.painting.painter import paint
from puzzlebook._render.painting.pen import Limits
from puzzlebook._render.painting.svg import SvgPen
from puzzlebook._render.typefaces.fonts import Fonts
from puzzlebook.errors import InputError

_LIMITS = Limits(line=0.3, text=3, grey=0)
_RULE_SIZE = 0.36
"""As a share of the cell."""


@dataclass(frozen=True)
class SingleBoards:
    book: Book
    fonts: Fonts
    palette: Palette
    cell: float
    dpi: int
    prints_credit: bool = False
    """For files that are published apart from the book."""

    def files(
        self,
        puzzle: Puzzle,
        view: View,
        formats: Collection[str],
        shaded: frozenset[Cell] = frozenset(),
    ) -> dict[str, bytes]:
        """By format. Each is cropped to the board, and the outer half of its border and walls.

        Its task, rule and author stand below. A solution has them too, to be of the same size.
        """
        *_, across, down = geometry.bounds(puzzle.board.grid, puzzle.board.cells)
        edge = 2 * min(4.2, max(1.4, 0.08 * self.cell))
        edge += 2 * puzzle.overhang * self.cell
        size = (across * self.cell + edge, down * self.cell + edge)
        diagram = replace(place(puzzle, view, Rect(0, 0, *size), self.cell), shaded=shaded)
        (credited, under), phrases, files = self.words(puzzle, view), self.book.phrases, {}
        setter = Typesetter(self.fonts, _LIMITS.text, self.book.language)
        rule = setter.styled(_RULE_SIZE * self.cell).paragraph(under, size[0] - edge, balanced=True)
        words = list(rule.at(Rect(0, size[1] + 0.5 * rule.size, size[0], rule.height), "centre"))
        size = (size[0], size[1] + (rule.height + 0.8 * rule.size if words else 0))
        if self.prints_credit and needs_credit([puzzle]):
            credit = setter.styled(0.6 * rule.size).paragraph(
                phrases["picture.brief-credit"], size[0] - edge, balanced=True
            )
            words += credit.at(Rect(0, size[1], size[0], credit.height), "centre")
            size = (size[0], size[1] + credit.height + 0.5 * credit.size)
        if "svg" in formats:
            pen = SvgPen(size[1], self.fonts, _LIMITS, self.palette)
            paint(pen, diagram, phrases)
            for line in words:
                pen.text(line)
            files["svg"] = pen.document(size[0], credited, self.book.language).encode()
        if "pdf" in formats or "png" in formats:
            about = Description(credited, self.book.author, self.book.title, self.book.language)
            drawing = Drawing(size, self.fonts, _LIMITS, phrases, self.palette, about)
            files["pdf"] = drawing.pdf([Page("board", (diagram, *words))])
        if "png" in formats:
            files["png"] = self._png(files["pdf"], size)
        return {name: files[name] for name in formats}

    def words(self, puzzle: Puzzle, view: View) -> tuple[str, str]:
        """A file's title, and what stands under the board."""
        title, phrases = self._title(puzzle, view), self.book.phrases
        credited = f"{title}. {phrases['picture.credit']}" if needs_credit([puzzle]) else title
        rule = kind_named(puzzle.kind).own_rule(puzzle, phrases)
        return credited, "\n".join(filter(None, (puzzle.task, rule, byline(puzzle, phrases))))

    def _title(self, puzzle: Puzzle, view: View) -> str:
        """What a screen reader says of it."""
        phrases, board = self.book.phrases, puzzle.board
        words = [
            say(phrases, "button.puzzle", number=puzzle.number),
            puzzle.name,
            byline(puzzle, phrases),
            phrases[f"kind.{puzzle.kind}.name"],
            f"{board.cols}×{board.rows}",
            puzzle.level and phrases[f"level.{puzzle.level}"],
        ]
        title = ", ".join(filter(None, words))
        return f"{phrases['button.solution']}: {title}" if view == "solution" else title

    def _png(self, pdf: bytes, size: tuple[float, float]) -> bytes:
        from puzzlebook._render.raster import page_image

        if size[0] * size[1] * (self.dpi / 72) ** 2 > IMAGE_PIXELS:
            raise InputError(
                f"a PNG would be over the limit of {IMAGE_PIXELS:,} pixels; lower --dpi or --cell"
            )
        output = BytesIO()
        page_image(pdf, 1, self.dpi).save(output, "PNG", dpi=(self.dpi, self.dpi))
        return output.getvalue()
