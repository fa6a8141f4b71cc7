"""Which pages a book has, in what order."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from puzzlebook._layout.answer_key import key_leaves
from puzzlebook._layout.boxes import Box, Insert, Rect
from puzzlebook._layout.contents import contents_pages
from puzzlebook._layout.covers import (
    back_leaf,
    copyright_leaf,
    cover_leaf,
    divider_leaf,
    title_leaf,
)
from puzzlebook._layout.flow import height_of, leaf_of
from puzzlebook._layout.hint_pages import hint_leaves, lesson_leaves
from puzzlebook._layout.how_to import how_to_pages, opener_leaves
from puzzlebook._layout.page_parts import with_buttons
from puzzlebook._layout.plan import BLANK, Anchor, Folios, Job, Leaf
from puzzlebook._layout.puzzle_pages import puzzle_leaves
from puzzlebook._layout.solution_pages import solution_leaves

PageSizes = Mapping[Path, Sequence[tuple[float, float]]]
"""The pages of the user's own PDFs."""


def book_leaves(job: Job, inserts: PageSizes) -> list[Leaf]:
    layout, book = job.layout, job.book
    back = [] if _hints_go_with_key(job) else _help(job)
    if (layout.solutions or "back") == "back":
        back += _behind_divider(job, _solutions(job))
    own_front = _inserted(job, book.front_pages, inserts)
    own_back = _inserted(job, book.back_pages, inserts)
    if layout.style == "worksheet":
        sheets = [leaf for part in job.parts for leaf in puzzle_leaves(job, part)]
        return [*own_front, *sheets, *back, *own_back]
    leaves = [title_leaf(job), copyright_leaf(job)] if layout.for_press else [cover_leaf(job)]
    leaves += own_front + _front_matter(job, back)
    for part in job.parts:
        leaves += opener_leaves(job, part) if layout.for_press else []
        leaves += puzzle_leaves(job, part)
    return _bound(job, leaves + back + own_back)


def separate_leaves(job: Job) -> list[Leaf]:
    """The file of solutions."""
    leaves = _solutions(job)
    if job.layout.for_press:
        leaves = _behind_divider(job, leaves)
    return _bound(job, leaves + (_help(job) if _hints_go_with_key(job) else []))


def _solutions(job: Job) -> list[Leaf]:
    in_rows = job.layout.style == "worksheet" and not job.layout.solutions_per_page
    return key_leaves(job) if in_rows else solution_leaves(job)


def _hints_go_with_key(job: Job) -> bool:
    """A teacher hands out the sheets and keeps the hints."""
    return job.layout.style == "worksheet" and job.layout.solutions == "separate"


def _help(job: Job) -> list[Leaf]:
    return lesson_leaves(job) + hint_leaves(job) if job.layout.hints else []


def _behind_divider(job: Job, leaves: list[Leaf]) -> list[Leaf]:
    """In a paperback, so that no solution can face its puzzle."""
    if not job.layout.for_press:
        return leaves
    return [replace(divider_leaf(job, leaves[0].head), anchors=(Anchor("solutions"),)), *leaves]


def _front_matter(job: Job, back: Sequence[Leaf]) -> list[Leaf]:
    present = {anchor for leaf in back for anchor in leaf.anchors}
    chapters = (Anchor("lessons"), Anchor("hints"), Anchor("solutions"))
    after = [(job.say(f"{anchor.what}.title"), anchor) for anchor in chapters if anchor in present]
    before = [] if job.layout.for_press else [(job.say("how-to.title"), Anchor("how-to"))]
    pages = contents_pages(job, before, after)
    reserve = job.buttons_room
    spare = job.body.height - reserve - height_of(pages[-1]) - job.scale.chapter_space
    how_to = how_to_pages(job, spare) if before else []
    if len(how_to) == 1 and height_of(how_to[0]) <= spare:
        pages[-1] += how_to.pop()
    links = [link for link in (*before, *after) if link[1].what != "hints"]
    title = job.say("contents.title")
    first, *rest = [
        *(with_buttons(job, leaf_of("contents", page, title, reserve), links) for page in pages),
        *(with_buttons(job, leaf_of("how-to", page, reserve=reserve)) for page in how_to),
    ]
    return [replace(first, on_right=True), *rest]


def _inserted(job: Job, paths: Sequence[Path], inserts: PageSizes) -> list[Leaf]:
    return [
        Leaf("insert", partial(_insert, job, path, index, size), numbered=False)
        for path in paths
        for index, size in enumerate(inserts[path])
    ]


def _insert(
    job: Job, path: Path, index: int, size: tuple[float, float], room: Rect, _: Folios
) -> list[Box]:
    """A page made for this layout stays as it is; any other is scaled to fit within the margins."""
    made_for = (job.layout.trim, job.layout.page_size)
    if any(abs(size[0] - width) < 2 and abs(size[1] - height) < 2 for width, height in made_for):
        return [Insert(Rect(0, 0, *job.layout.page_size).centred(*size), path, index)]
    zoom = min(room.width / size[0], room.height / size[1])
    return [Insert(room.centred(size[0] * zoom, size[1] * zoom), path, index)]


def _bound(job: Job, leaves: list[Leaf]) -> list[Leaf]:
    """With the blank pages that binding or folding needs."""
    if job.layout.booklet:
        # A blurb is worth another sheet; a bare back cover is not.
        spare = -len(leaves) % 4 or (4 if job.book.blurb else 0)
        return leaves + [BLANK] * (spare - 1) + [back_leaf(job)] * min(1, spare)
    if not job.layout.for_press:
        return leaves
    bound: list[Leaf] = []
    for leaf in leaves:
        if leaf.on_right and len(bound) % 2:
            bound.append(BLANK)
        bound.append(leaf)
    return bound + [BLANK] * (len(bound) % 2)
