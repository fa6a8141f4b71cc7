"""A children's book on paper: a page for each puzzle, one for its owner and one for their stars."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil, sqrt

from puzzlebook._layout.blocks import Anchor, Block, PageNumbers, PagePlan, abreast, stack
from puzzlebook._layout.boards import footprints
from puzzlebook._layout.boards.stickers import stickers_of
from puzzlebook._layout.boxes import WHITE, Box, Diagram, Panel, Rect, Sticker, rule
from puzzlebook._layout.pages import rules
from puzzlebook._layout.pages.board_pages import puzzle_caption
from puzzlebook._layout.pages.captions import Foot, small_print
from puzzlebook._layout.pages.furniture import dots_width, level_dots
from puzzlebook._layout.pages.openers import opened
from puzzlebook._layout.pages.paging import Entry, Paging, PrintedSection, game_of
from puzzlebook._layout.text.typesetter import dotted, in_lines
from puzzlebook._model.colours import Colour, contrast, mix, rgb
from puzzlebook._model.values import MM
from puzzlebook._puzzle.geometry import bounds
from puzzlebook._puzzle.pictures import BUILT_IN
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook.errors import InputError

_LARGEST_CELL = 40 * MM
_TO_COLOUR = ("fish", "flower", "car", "snail", "boat")
_MOST_STARS = 60
_FRIENDS = ("cat", "rocket", "frog", "butterfly", "dinosaur")


def has_activities(paging: Paging) -> bool:
    """False where the layout asks for several puzzles to a page."""
    return paging.book.for_children and (paging.layout.per_page or 1) == 1


def activity_pages(paging: Paging, section: PrintedSection) -> list[PagePlan]:
    return opened(paging, section, [_page(paging, section, entry) for entry in section.entries])


def owner_page(paging: Paging) -> PagePlan:
    """The title, a line for the child's name, and pictures to colour."""

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        high, book = room.height, paging.book
        lines = (
            (book.title, 0.04, 0.17, room.width / 8, paging.palette.accent),
            (book.author, 0.22, 0.06, paging.scale.text, paging.palette.quiet),
            (paging.say("child.owner"), 0.5, 0.07, room.width / 18, paging.palette.ink),
        )
        for text, top, height, size, colour in lines:
            words = paging.setter(size, "title", colour).fitted(text, room.width, height * high)
            yield from words.at(room.less(top=top * high), "centre")
        yield rule(room.centred(0.8 * room.width, 0), room.y + 0.66 * high, line=1.2)
        yield from _row(room.less(top=0.3 * high, bottom=0.56 * high), _FRIENDS, outline=False)
        yield from _row(room.less(top=0.76 * high), _TO_COLOUR[:3], outline=True)

    return PagePlan("title", draw, numbered=False)


def stars_page(paging: Paging) -> PagePlan:
    """A star for each puzzle, or in a long book for each few."""
    every = [entry.label for entry in paging.entries if (entry.puzzle.variant or 1) == 1]
    step = ceil(len(every) / _MOST_STARS)
    labels = [every[n : n + step][-1] for n in range(0, len(every), step)]

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        scale, large = paging.scale, paging.title(room.width / 9)
        title = large.fitted(paging.say("child.well-done"), room.width, room.height / 6)
        words = paging.setter(scale.subheading).paragraph(paging.say("child.stars"), room.width)
        yield from title.at(room, "centre")
        yield from words.at(room.less(top=title.height + scale.space), "centre")
        rest = room.less(top=title.height + words.height + 3 * scale.space)
        yield from _row(rest.less(top=0.87 * rest.height), _FRIENDS[::-1], outline=False)
        rest = rest.less(bottom=0.16 * rest.height)
        across = min(len(labels), ceil(sqrt(len(labels) * rest.width / rest.height)))
        down = ceil(len(labels) / across)
        side = min(rest.width / across, rest.height / down, 50 * MM)
        for n, label in enumerate(labels):
            row, column = divmod(n, across)
            run = min(across, len(labels) - row * across)
            x, y = rest.middle[0] + (column - run / 2) * side, rest.middle[1] - down * side / 2
            frame = Rect(x, y + row * side, side, side).inset(0.05 * side)
            yield Sticker(frame, "star", outline=True)
            yield paging.bold.sized(0.22 * side).label(label, frame.less(top=0.08 * side))

    return PagePlan("stars", draw)


def _row(room: Rect, pictures: tuple[str, ...], *, outline: bool) -> Iterator[Box]:
    pitch = room.width / len(pictures)
    for n, picture in enumerate(pictures):
        side = min(0.8 * pitch, room.height)
        frame = room._replace(x=room.x + n * pitch, width=pitch).centred(side, side)
        yield Sticker(frame, picture, outline=outline)


def _colour(paging: Paging, entry: Entry) -> Colour:
    """The cover's colours in turn, each dark enough for words and walls."""
    if not paging.palette.is_colour:
        return paging.palette.accent
    colours = paging.book.theme.art
    colour: Colour = rgb(colours[entry.key % len(colours)])
    while contrast(colour, WHITE) < 3:
        colour = mix(colour, (0.2, 0.0, 0.0), 0.08)
    return colour


def _page(paging: Paging, section: PrintedSection, entry: Entry) -> PagePlan:
    puzzle, colour = entry.puzzle, _colour(paging, entry)
    head, foot = _head(paging, section, entry, colour), _foot(paging, entry, colour)

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        told = puzzle_caption(paging, section, entry, numbers, under_rule=True)
        note = in_lines(told.head.date, rules.notes_for(paging, puzzle, ruled=True))
        help_ = told.foot.references[section.is_mixed :]
        notes = Foot(note=note, blanks=told.foot.blanks, references=help_)
        below = stack(foot, small_print(paging, notes, told.head.url, room.width))
        yield from head.draw(room, numbers)
        space = 1.4 * paging.scale.space
        stage = room.less(top=head.height + space, bottom=below.height + space)
        yield _board(paging, entry, stage, colour)
        yield from below.draw(room.foot(below.height), numbers)

    full = rules.rules_for(paging, section, puzzle)
    anchors = (Anchor("puzzle", entry.key), *[full.anchor] * (full.first is puzzle))
    return PagePlan("puzzles", draw, anchors, head=section.name)


def _example(paging: Paging, puzzle: Puzzle) -> Puzzle | None:
    """Only the first puzzle of a game has one."""
    return rules.example_for(paging, puzzle) if paging.games[game_of(puzzle)][0] is puzzle else None


def _head(paging: Paging, section: PrintedSection, entry: Entry, colour: Colour) -> Block:
    """The number on a disc, the name and level, and then the task and the rule."""
    scale, width, puzzle = paging.scale, paging.body.width, entry.puzzle
    disc, dots = 3.1 * scale.text, dots_width(paging) + scale.space
    name = rules.kind_name(paging, puzzle.kind) if section.is_mixed else section.title
    name = dotted(puzzle.name or name, section.mark)
    large = paging.setter(2.1 * scale.text, "title", colour)
    title = large.fitted(name, width - 1.25 * disc - dots, 2 * disc)

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        spot = room._replace(width=disc).centred(disc, disc)
        size = min(1.8, 4.2 / len(entry.label)) * scale.text
        yield Panel(spot, disc / 2, colour, None)
        yield paging.setter(size, "heavy", WHITE).label(entry.label, spot)
        yield from title.midway(room.less(left=1.25 * disc))
        if puzzle.level and paging.layout.show_level:
            left, base = room.right - dots_width(paging), room.middle[1] + 0.3 * scale.small
            yield from level_dots(paging, puzzle.level, left, base, colour)

    task = paging.bold.sized(1.35 * scale.text).paragraph(puzzle.task or "", width)
    setter = paging.setter((1 if puzzle.task else 1.2) * scale.text)
    words = setter.paragraph(rules.rule_of(paging, [puzzle], _example(paging, puzzle)), width)
    top = Block(max(disc, title.height), draw)
    return stack(top, task.block(scale.space), words.block(0.8 * scale.space))


def _foot(paging: Paging, entry: Entry, colour: Colour) -> Block:
    """Something to colour on finishing, and beside it the worked example of a new game."""
    scale, width, puzzle = paging.scale, paging.body.width, entry.puzzle
    example, side = _example(paging, puzzle), paging.body.height / 9
    prize = "".join(puzzle.pictures[-1:])
    if prize not in BUILT_IN or prize == "star":
        prize = _TO_COLOUR[entry.key % len(_TO_COLOUR)]

    def labelled(key: str, picture: Block, room: float) -> Block:
        words = paging.setter(scale.text, "bold", colour).paragraph(paging.say(key), room)
        return stack(words.block(), picture.spaced(0.5 * scale.space))

    def reward(room: Rect, _: PageNumbers) -> Iterator[Box]:
        return _row(room._replace(width=2.5 * side), ("star", prize), outline=True)

    left = min(0.45 * width, 2.5 * side)
    done = labelled("child.done", Block(side, reward), left)
    if example is None:
        return done
    need = footprints.reading_footprint(paging.layout, example)
    cell = max(need.least, min(1.35 * side / need.down, 0.45 * (width - left) / need.across))
    is_pair = left + 2 * need.across * cell + 2 * scale.text <= width
    worked, used = rules.worked_example(paging, example, cell, 2 * scale.text, unsolved=is_pair)
    return abreast([done, labelled("sheet.example", worked, used)], [width - used])


def _largest_side(puzzle: Puzzle, room: Rect, cell: float) -> int | None:
    """Of a smaller board that fits, on whichever sides its pictures stand."""
    for side in range(max(puzzle.board.rows, puzzle.board.cols) - 1, 1, -1):
        board = footprints.outline_of(puzzle)._replace(rows=side, cols=side).footprint(cell)
        if board.across * cell <= room.width and board.down * cell <= room.height:
            return side
    return None


def _board(paging: Paging, entry: Entry, room: Rect, colour: Colour) -> Diagram:
    """As large as the room allows. Only the sides that have a picture need its overhang."""
    puzzle, layout = entry.puzzle, paging.layout
    is_lettered = layout.coordinates
    if is_lettered is None:
        is_lettered = bool(layout.hints and puzzle.hints)
    edge = paging.scale.coordinates if is_lettered else 0
    need = footprints.puzzle_footprint(layout, puzzle)
    unit = footprints.place(puzzle, "puzzle", Rect(0, 0, 0, 0), 1)
    x, y, across, down = bounds(puzzle.board.grid, puzzle.board.cells)
    frames = [sticker.frame for sticker in stickers_of(unit, paging.book.phrases)]
    if edge or not frames:
        frames = [unit.frame]
    frames.append(Rect(unit.origin[0] + x, unit.origin[1] + y, across, down))
    left, top = min(each.x for each in frames), min(each.y for each in frames)
    across, down = max(f.right for f in frames) - left, max(f.bottom for f in frames) - top
    room = room.less(2, 0, 2)
    most = layout.max_cell or _LARGEST_CELL
    cell = min((room.width - edge) / across, (room.height - edge) / down, most)
    if cell < need.least - 1e-6:
        side = _largest_side(puzzle, room.less(left=edge, top=edge), need.least)
        smaller = f"a size of at most {side}x{side}, " if side else ""
        raise InputError(
            f"puzzle {entry.label}: it does not fit {layout.name} with a child's large type; "
            f"use {smaller}a shorter task or a larger page"
        )
    frame = room.centred(across * cell + edge, down * cell + edge)
    board = footprints.place(puzzle, "puzzle", frame, cell, edge)
    x, y = frame.x + edge - left * cell, frame.y + edge - top * cell
    origin = (x + unit.origin[0] * cell, y + unit.origin[1] * cell)
    shown = colour if paging.palette.is_colour else None
    return replace(board, frame=frame, origin=origin, colour=shown)
