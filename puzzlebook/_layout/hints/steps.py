"""A puzzle's solve, a step to a page, with the board just where the puzzle stood."""

from collections.abc import Iterator
from functools import partial

from puzzlebook._book import solve_key
from puzzlebook._layout.blocks import PageNumbers, PagePlan
from puzzlebook._layout.boards.footprints import place
from puzzlebook._layout.boards.tiling import Spot
from puzzlebook._layout.boxes import Box, Rect
from puzzlebook._layout.pages.paging import Entry, Paging
from puzzlebook._layout.text.typesetter import Paragraph, in_sentences
from puzzlebook._puzzle.steps import FREE_CHOICE, Step
from puzzlebook._teach.hint_text import HintText


def step_pages(paging: Paging, entry: Entry, spot: Spot) -> list[PagePlan]:
    steps, scale = paging.book.solves.get(solve_key(entry.puzzle), ()), paging.scale
    told = HintText(entry.puzzle, paging.book.phrases, paging.book.language)

    def draw(n: int, step: Step, room: Rect, _: PageNumbers) -> Iterator[Box]:
        here = spot.moved(room.x, room.y)
        stage, width = here.stage, paging.style.side_width(scale)
        title = f"{paging.say('button.puzzle', number=entry.label)} · {n}/{len(steps)}"
        name = paging.title(scale.text).paragraph(title, width)
        if here.beside:
            head = Rect(here.frame.x, stage.y, width, name.height)
            rest = Rect(head.x, head.bottom, width, room.bottom - head.bottom)
        else:
            head = Rect(stage.x, stage.y - name.height - 0.5 * scale.space, width, name.height)
            rest = Rect(stage.x, stage.bottom, room.right - stage.x, room.bottom - stage.bottom)
        rest = rest.less(top=scale.space)
        yield from name.at(head)
        yield from _reason(paging, entry, told, step, rest).at(rest)
        yield place(entry.puzzle, "hint", stage, here.cell, here.edge, step)

    return [PagePlan("hints", partial(draw, n, step)) for n, step in enumerate(steps, 1)]


def unbroken(text: str) -> str:
    """No line ends inside the name of a step, such as B2–C2."""
    return in_sentences(text.replace("–", "–\N{WORD JOINER}"))


def _reason(paging: Paging, entry: Entry, told: HintText, step: Step, room: Rect) -> Paragraph:
    """The fullest wording that fits. The board shows the forced steps that a shorter one omits."""
    prose = paging.prose
    if step.rule == FREE_CHOICE and not step.cells:
        # It gives all the rest, which is too much to name.
        return prose.fitted(told.rule(step), room.width, room.height, balanced=False)
    move = told.one_step(step)
    *argument, outcome = told.sentences(step)
    wordings = [f"{told.argument(step)}\n{move}", f"{told.rule(step)}\n{move}"]
    if not step.supposed:
        wordings.insert(0, f"{' '.join(argument)}\n{outcome}".strip())
    for text in map(unbroken, wordings):
        for share in (1, 0.85, 0.72):
            words = prose.sized(share * prose.size).paragraph(text, room.width)
            if words.height <= room.height:
                return words
    return prose.fitted(move, room.width, room.height, balanced=False)
