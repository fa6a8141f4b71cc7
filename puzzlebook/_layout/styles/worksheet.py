"""Sheets to hand out, each with its pupil's name or a line for it, and the key to them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import groupby, zip_longest

from puzzlebook._book import Book
from puzzlebook._layout.answer_key import key_pages
from puzzlebook._layout.board_pages import (
    Placed,
    board_page,
    footprints,
    placed_puzzles,
    puzzle_caption,
    solution_pages,
    tile_puzzles,
    tiling_for,
    too_small,
)
from puzzlebook._layout.boards import place, reading_footprint
from puzzlebook._layout.boxes import Box, Rect
from puzzlebook._layout.flow import (
    Block,
    gap,
    height_of,
    side_by_side,
    stack,
    text_block,
)
from puzzlebook._layout.openers import introduction
from puzzlebook._layout.page_parts import rule
from puzzlebook._layout.plan import (
    Anchor,
    Job,
    PageNumbers,
    PagePlan,
    PageSizes,
    Part,
    Sort,
    once_per_job,
    sort_of,
)
from puzzlebook._layout.rules import (
    by_sort,
    example_for,
    rule_of,
    sort_name,
)
from puzzlebook._layout.scale import LEADING, Scale
from puzzlebook._layout.sequence import help_pages, own_pages
from puzzlebook._layout.styles import Style
from puzzlebook._layout.tiling import Insets, Tiled, Tiling
from puzzlebook._messages import quoted, several
from puzzlebook._model.values import MM
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook.errors import InputError

_MOST_ON_A_SHEET = 12
_MOST_ON_A_MIXED_SHEET = 24
_RULE_LINES = 3


class Worksheet(Style):
    spares_ink = handed_out = True
    key_text = 7
    solutions_title = "sheet.key"

    def book(self, job: Job, inserts: PageSizes) -> list[PagePlan]:
        """A teacher hands out the sheets, and keeps the hints with the key."""
        pages, back = own_pages(job, inserts)
        sheets = [(part, _sheets(job, part)) for part in job.parts]
        for part, each in sheets:
            first, *rest = [_sheet_page(job, part, each, placed) for placed in each.pages]
            pages += [first.opening(Anchor("part", part.key), part.name), *rest]
        pages += [] if job.layout.solutions == "separate" else help_pages(job)
        return pages + (_key(job, job) if job.layout.solutions_at_back else []) + back

    def solutions_file(self, job: Job) -> list[PagePlan]:
        small = replace(job, layout=job.layout.for_solutions())
        return _key(small, job) + help_pages(small)

    def notices(self, book: Book) -> list[str]:
        keys = [p.traits.for_one_solution for p in book.puzzles if (p.solution_count or 1) > 1]
        if not keys:
            return []
        notice = (
            f"the key shows only one of several right answers for {several(len(keys), 'board')}: "
            f"for boards with one answer, use {max(keys, key=len)}"
        )
        return [notice]

    def puzzle_page_room(self, scale: Scale, width: float) -> float:
        return scale.heading_room + 4.2 * scale.space + _RULE_LINES * LEADING * scale.text

    def number_size(self, scale: Scale) -> float:
        return scale.subheading


@dataclass(frozen=True)
class _Sheets:
    """A part's puzzles on one sheet or more."""

    top: Block
    by_boards: bool
    """Rules stand above each row, not in the top."""
    pages: list[Placed]


@once_per_job
def _sheets(job: Job, part: Part) -> _Sheets:
    """Where kinds follow one another, rules stand by their boards if that costs no sheet."""

    def cost(draft: tuple[Block, Tiling, Tiled]) -> tuple[bool, int]:
        return too_small(job, part, draft[2]) is not None, len(draft[2].pages)

    runs = [sort for sort, _ in groupby(sort_of(entry.puzzle) for entry in part.entries)]
    # A list cannot tell apart two ways of counting in one kind.
    unlistable = len({sort[:2] for sort in runs}) < len(set(runs))
    by_boards = unlistable or 1 < len(runs) == len(set(runs))
    draft = _draft(job, part, by_boards)
    if by_boards and not unlistable and cost(draft) != (False, 1):
        listed = _draft(job, part, False)
        by_boards, draft = (False, listed) if cost(listed) < cost(draft) else (True, draft)
    top, tiling, tiled = draft
    return _Sheets(top, by_boards, placed_puzzles(job, part, tiling, tiled))


def _draft(job: Job, part: Part, by_boards: bool) -> tuple[Block, Tiling, Tiled]:
    scale, width = job.scale, job.body.width
    blocks = [_header(job, part), *(replace(b, space=0) for b in introduction(job, part, width, 0))]
    for block in () if by_boards else _listed_rules(job, part):
        blocks.append(replace(block, space=0.7 * scale.space if blocks[1:] else 0))
    top = stack(*blocks, gap(1.4 * scale.space if blocks[1:] else 0))
    if top.height > 0.7 * job.body.height:
        raise InputError(
            f"{quoted(part.title)}: its `intro` and rules leave no room for puzzles on a sheet of "
            f"{job.layout.name}: shorten the `intro`, or mix fewer kinds"
        )
    caption = partial(puzzle_caption, job, part, under_rule=True)
    plain = tiling_for(job, part.entries, caption, job.body.height - top.height, beside=False)

    @cache
    def insets(width: float, height: float, beside: bool) -> Insets | None:
        found = plain.insets(width, height, beside)
        if found is None or not by_boards:
            return found
        lead = _lead(job, part, width) + 0.9 * scale.space
        return found._replace(top=found.top + lead, full=True)

    tiling = replace(plain, insets=insets)
    boards, count = footprints(job, part.entries), len(part.entries)
    most = _MOST_ON_A_MIXED_SHEET if part.is_mixed else _MOST_ON_A_SHEET
    if not job.layout.per_page and count <= most:
        # One sheet for a day is worth some of each cell's width, and for a mix all it can spare.
        spare = 0 if part.is_mixed and not by_boards else 1 * MM
        modest = [b._replace(wanted=min(b.wanted, b.least + spare)) for b in boards]
        one = tiling.comfortably(modest, count + 2)
        if len(one.pages) == 1:
            return top, tiling, one
    return top, tiling, tile_puzzles(job, part, tiling, _MOST_ON_A_SHEET)


@once_per_job
def _rules(job: Job, part: Part) -> dict[Sort, tuple[str, Puzzle | None]]:
    """For each sort of puzzle, its rule, and its example if the layout asks for one."""
    return {
        sort: (rule_of(job, some), example_for(job, some[0]) if job.layout.example else None)
        for sort, some in by_sort(entry.puzzle for entry in part.entries).items()
    }


def _listed_rules(job: Job, part: Part) -> list[Block]:
    """The rules for the top of a sheet. Several are named, and with examples go two abreast."""
    width, rules = job.body.width, _rules(job, part)
    if not part.is_mixed:
        return [_rule(job, *each, width) for each in rules.values()]
    names = {sort_of(entry.puzzle): sort_name(job, entry.puzzle) for entry in part.entries}
    half = width / 2 - job.scale.space
    blocks = [
        _rule(job, f"{names[sort]}: {text}", example, half if job.layout.example else width)
        for sort, (text, example) in rules.items()
    ]
    if not job.layout.example:
        return blocks
    pairs = zip_longest(blocks[::2], blocks[1::2], fillvalue=gap())
    return [side_by_side(*pair, width - half, 2 * job.scale.space) for pair in pairs]


def _lead(job: Job, part: Part, width: float) -> float:
    """The height of the tallest rule above a board."""
    return max(_rule(job, *each, width).height for each in _rules(job, part).values())


def _sheet_page(job: Job, part: Part, sheets: _Sheets, placed: Placed) -> PagePlan:
    caption = partial(puzzle_caption, job, part, under_rule=True)
    plan = board_page(job, "puzzle", placed, caption, sheets.top)

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        yield from plan.draw(room, numbers)
        # Neighbours in a row that have one rule share its words.
        runs = groupby(placed, lambda each: (each[1].row, sort_of(each[0].puzzle)))
        for (_, sort), run in runs if sheets.by_boards else ():
            frames = [spot.moved(room.x, room.y + sheets.top.height).frame for _, spot in run]
            above = frames[0]._replace(width=frames[-1].right - frames[0].x)
            block = _rule(job, *_rules(job, part)[sort], above.width)
            drop = max(0, _lead(job, part, frames[0].width) - block.height)
            yield from block.draw(above._replace(y=above.y + drop, height=block.height), numbers)

    return replace(plan, draw=draw, head=part.name)


@once_per_job
def _rule(job: Job, text: str, example: Puzzle | None, width: float) -> Block:
    """All that a pupil is told, with the solved example at its right."""
    scale, paragraph = job.scale, job.paragraph
    if example is None:
        return text_block(paragraph(text, width, scale.text))
    board = reading_footprint(job.layout, example)
    cell = max(board.least, min(board.wanted, 0.35 * width / board.across))
    side, quiet = board.across * cell, job.palette.quiet

    def draw(room: Rect, _: PageNumbers) -> list[Box]:
        return [place(example, "solution", room._replace(width=side), cell)]

    picture = Block(board.down * cell, draw, 0.3 * scale.space)
    beside = width - side - 0.8 * scale.space >= 10 * scale.text
    rest = width - side - 0.8 * scale.space if beside else width
    words = text_block(paragraph(text, rest, scale.text))
    label = paragraph(job.say("sheet.example"), rest, scale.small, "italic", quiet)
    if not beside:
        return stack(words, text_block(label, 0.5 * scale.space), picture)
    drop = picture.height - words.height - label.height
    if drop >= 0.4 * scale.space:
        words = stack(words, text_block(label, drop, "right"))
    else:
        label = paragraph(job.say("sheet.example"), side, scale.small, "italic", quiet)
        picture = stack(picture, text_block(label, 0.3 * scale.space, "centre"))
    return side_by_side(words, picture, width - side, 0.8 * scale.space)


def _header(job: Job, part: Part) -> Block:
    """The titles at the left and the pupil at the right, over a rule, and the lines to fill in."""
    scale, paragraph, palette = job.scale, job.paragraph, job.palette
    width, puzzle = job.body.width, part.entries[0].puzzle
    group = (puzzle.group or "") if job.layout.show_level else ""
    wanted = max(
        job.setter.width(part.mark, scale.subheading, "bold"),
        job.setter.width(group, scale.small),
        11 * scale.text if puzzle.pupil else 0,
    )
    right = min(wanted + 1, width / 2)
    left = width - right - scale.space
    fits = job.setter.width(part.title, scale.heading, "title") <= left
    book = paragraph(job.book.title, left, scale.small, "regular", palette.quiet)
    day = paragraph(
        part.title, left, scale.heading if fits else scale.text, "title", palette.accent
    )
    titles = stack(text_block(book), text_block(day, 0.45 * scale.space))
    who = [
        text_block(paragraph(part.mark, right, scale.subheading, "bold"), 0, "right"),
        text_block(
            paragraph(group, right, scale.small, "regular", palette.quiet),
            0.3 * scale.space,
            "right",
        ),
    ]
    blocks = [
        side_by_side(
            titles, stack(gap(max(0, titles.height - height_of(who))), *who), width - right
        ),
        Block(0, lambda room, _: [rule(room, room.y, palette.accent, 1.25)], 0.35 * scale.space),
    ]
    if not puzzle.pupil:
        blocks.append(Block(2.3 * scale.space, partial(_name_and_date, job)))
    return stack(*blocks, gap(1.3 * scale.space))


def _name_and_date(job: Job, row: Rect, _: PageNumbers) -> Iterator[Box]:
    split = 0.62 * row.width
    fields = {"name": row._replace(width=split - job.scale.space), "date": row.less(left=split)}
    for key, field in fields.items():
        room = field.less(right=field.width / 4)
        yield (label := job.setter.line(job.say(f"sheet.{key}"), room, job.scale.text))
        yield rule(field.less(left=label.width + 0.5 * job.scale.space), row.bottom + 1)


def _key(job: Job, sheets_job: Job) -> list[PagePlan]:
    """`sheets_job` laid out the sheets, and `job` has the key's own sizes of type."""
    if job.layout.solutions_per_page:
        return solution_pages(job)
    return key_pages(job, [(p, page) for p in job.parts for page in _sheets(sheets_job, p).pages])


STYLE = Worksheet()
