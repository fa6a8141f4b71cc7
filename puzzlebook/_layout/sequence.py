"""The runs of pages from which each style makes up its book."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from puzzlebook._layout.boxes import Box, Insert, Rect
from puzzlebook._layout.contents import contents_pages
from puzzlebook._layout.covers import cover_leaf
from puzzlebook._layout.flow import height_of, page_of
from puzzlebook._layout.hint_pages import hint_leaves, lesson_leaves
from puzzlebook._layout.page_parts import with_buttons
from puzzlebook._layout.plan import Anchor, Job, PageNumbers, PagePlan
from puzzlebook._layout.plan import PageSizes as PageSizes
from puzzlebook._layout.puzzle_pages import puzzle_pages
from puzzlebook._layout.rules import how_to_pages
from puzzlebook._layout.solution_pages import solution_pages


def covered_book(job: Job, inserts: PageSizes) -> list[PagePlan]:
    """Cover, contents, how to play, puzzles, hints and solutions, amid the user's own pages."""
    back = help_pages(job) + (solution_pages(job) if job.layout.solutions_at_back else [])
    return [
        cover_leaf(job),
        *inserted(job, job.book.front_pages, inserts),
        *front_matter(job, back, how_to_play=True),
        *(page for part in job.parts for page in puzzle_pages(job, part)),
        *back,
        *inserted(job, job.book.back_pages, inserts),
    ]


def help_pages(job: Job) -> list[PagePlan]:
    return lesson_leaves(job) + hint_leaves(job) if job.layout.hints else []


def front_matter(job: Job, back: Sequence[PagePlan], *, how_to_play: bool) -> list[PagePlan]:
    present = {anchor for plan in back for anchor in plan.anchors}
    chapters = (Anchor("lessons"), Anchor("hints"), Anchor("solutions"))
    after = [(job.say(f"{anchor.what}.title"), anchor) for anchor in chapters if anchor in present]
    before = [(job.say("how-to.title"), Anchor("how-to"))] if how_to_play else []
    pages = contents_pages(job, before, after)
    reserve = job.buttons_room
    spare = job.body.height - reserve - height_of(pages[-1]) - job.scale.chapter_space
    how_to = how_to_pages(job, spare) if before else []
    if len(how_to) == 1 and height_of(how_to[0]) <= spare:
        pages[-1] += how_to.pop()
    links = [link for link in (*before, *after) if link[1].what != "hints"]
    title = job.say("contents.title")
    first, *rest = [
        *(with_buttons(job, page_of("contents", page, title, reserve), links) for page in pages),
        *(with_buttons(job, page_of("how-to", page, reserve=reserve)) for page in how_to),
    ]
    return [replace(first, on_right=True), *rest]


def inserted(job: Job, paths: Sequence[Path], inserts: PageSizes) -> list[PagePlan]:
    return [
        PagePlan("insert", partial(_insert, job, path, index, size), numbered=False)
        for path in paths
        for index, size in enumerate(inserts[path])
    ]


def _insert(
    job: Job, path: Path, index: int, size: tuple[float, float], room: Rect, _: PageNumbers
) -> list[Box]:
    """A page made for this layout stays as it is; any other is scaled to fit within the margins."""
    made_for = (job.layout.trim, job.layout.page_size)
    if any(abs(size[0] - width) < 2 and abs(size[1] - height) < 2 for width, height in made_for):
        return [Insert(Rect(0, 0, *job.layout.page_size).centred(*size), path, index)]
    zoom = min(room.width / size[0], room.height / size[1])
    return [Insert(room.centred(size[0] * zoom, size[1] * zoom), path, index)]
