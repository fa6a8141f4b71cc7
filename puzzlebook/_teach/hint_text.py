"""A hint's two lines, where to look and one step, and the sentence under a walkthrough's picture.

A sentence is the phrase for the step's reason, or else for its rule, or else a general one.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from math import dist, isclose

from puzzlebook._phrases import say
from puzzlebook._puzzle.board import Cell, Edge, lines_of
from puzzlebook._puzzle.geometry import centre
from puzzlebook._puzzle.labels import grid_name
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Facts, Step
from puzzlebook._teach.hints import NEAR, printed_hints
from puzzlebook._teach.step_text import StepText


def where_to_look(
    puzzle: Puzzle,
    step: Step,
    phrases: Mapping[str, str],
    cell_name: Callable[[Cell], str] = grid_name,
    value_names: Sequence[str] = (),
) -> str:
    """Names a place and asks the right question, without the move."""
    words = _Words(puzzle, phrases, "en", cell_name, value_names)
    if step.number and (hint := _about_a_number(words, step, step.number, phrases)):
        return hint
    if (step.supposed.on or step.supposed.off) and step.marked:
        return _about_a_tried_link(puzzle, words, step, phrases)
    if told := words.own("look", [*step.premises, *step.chain[::-1], step]):
        return told
    if step.number:
        return say(phrases, "hint.number", x=words.value(step.number))
    return say(phrases, "hint.place", a=words.near(focus(step), step))


def one_step(
    puzzle: Puzzle,
    step: Step,
    phrases: Mapping[str, str],
    cell_name: Callable[[Cell], str] = grid_name,
    value_names: Sequence[str] = (),
) -> str:
    """The move alone."""
    words, found = _Words(puzzle, phrases, "en", cell_name, value_names), step.conclusion
    if told := words.own("move", [step]):
        return told
    if found.placed or found.barred:
        cell, number = (found.placed or found.barred)[0]
        is_of_cell = step.marked == (cell,)
        key = "hint.not-in" if not found.placed else "hint.holds" if is_of_cell else "hint.goes-in"
        return say(phrases, key, a=cell_name(cell), x=words.value(number))
    if puzzle.traits.on_points or not found.on:
        links = words.links(found.on or found.off[:1], step.squares)[0]
        return say(phrases, "hint.draw" if found.on else "hint.cross", links=links)
    line = max(lines_of(found.on), key=len)
    if len(line) == 3:
        a, b, c = (centre(puzzle.board.grid, cell) for cell in line)
        key = "hint.straight" if isclose(dist(a, c), dist(a, b) + dist(b, c)) else "hint.turn"
        return say(phrases, key, **dict(zip("abc", map(cell_name, line), strict=True)))
    if len(line) > 3:
        return say(phrases, "hint.draw", links="–".join(map(cell_name, line)))
    start, end = line[::-1] if line[1] in step.cells[:1] else line
    names = {"a": cell_name(start), "b": cell_name(end)}
    for link in (link for premise in step.premises for link in premise.conclusion.off):
        if start in link:
            return say(phrases, "hint.instead", c=cell_name(link[link[0] == start]), **names)
    return say(phrases, "hint.join", **names)


def focus(step: Step) -> Cell:
    """The place of the graph that a step is about. For a what-if, where it fails."""
    return (*(step.marked if step.supposed else ()), *step.cells, *step.conclusion.cells)[0]


def picture_text(puzzle: Puzzle, picture: Step, phrases: Mapping[str, str]) -> str:
    """Why its new marks follow."""
    words = _Words(puzzle, phrases, "en")
    # Such a phrase gives both a cross and the move that it forces.
    if len(picture.premises) == 1 and (told := words.own("walk.not", picture.premises)):
        return told
    numbers = [words.value(number) for _, number in picture.conclusion.placed]
    sentences = [
        words.own("walk", [part]) or words.rule(part) for part in (*picture.premises, picture)
    ]
    if numbers[1:]:
        sentences.append(say(phrases, "walk.likewise", x=words.listed(numbers[1:])))
    return " ".join(dict.fromkeys(sentences)).replace("。 ", "。")


def _about_a_tried_link(
    puzzle: Puzzle, words: "_Words", step: Step, phrases: Mapping[str, str]
) -> str:
    """Always says where to try: the place where it goes wrong shows nothing until then."""
    link, wrong = (step.supposed.on + step.supposed.off)[0], step.marked[0]
    tried, watched = min(link, key=lambda end: dist(end, wrong)), words.near(wrong, step)
    if puzzle.traits.on_points:
        place = words.square(words.square_along(link, step.squares))
        lead = plain = "hint.try-sides"
    elif (choice := _place_of_choice(puzzle, step, link)) and choice != tried:
        return say(phrases, "hint.which-way", a=words.near(choice, step), b=watched)
    else:
        place, lead, plain = words.near(tried, step), "hint.try-first", "hint.try"
    warning = words.own("look", [step]) if dist(tried, wrong) < NEAR else None
    if not warning:
        return say(phrases, plain if place == watched else f"{plain}-watch", a=place, b=watched)
    if tried == wrong and not puzzle.traits.on_points:
        return warning
    return f"{say(phrases, lead, a=place)} {warning}".replace("。 ", "。")


def _place_of_choice(puzzle: Puzzle, step: Step, link: Edge) -> Cell | None:
    """The end of the tried link from which the second hint goes another way."""
    if not (step.pointer and step in puzzle.hints):
        return None
    moved = Facts(on=printed_hints(puzzle)[1].conclusion.on).cells
    ends = [end for end in link if end in moved]
    return ends[0] if len(ends) == 1 else None


def _about_a_number(words: "_Words", step: Step, number: int, phrases: Mapping[str, str]) -> str:
    """For an argument that leaves the number's own cell: the number, and what to watch."""
    cell, x = (step.supposed + step.conclusion).cells[-1], words.value(number)
    if step.supposed:
        if len(step.marked) > 1 and (told := words.own("look", [step])):
            return told
        watched = [each for each in step.marked[:1] if each != cell]
    else:
        watched = [each.cells[0] for each in step.chain[-1:] if dist(each.cells[0], cell) > NEAR]
    if watched:
        return say(phrases, "hint.try-number-watch", x=x, a=words.near(watched[0], step))
    return say(phrases, "hint.try-number", x=x) if step.supposed else ""


class _Words(StepText):
    def own(self, prefix: str, steps: Iterable[Step]) -> str | None:
        """The sentence of the first step that has a phrase of its own."""
        for step in steps:
            if not step.reason:
                continue
            values = self._placeholders(step.reason, partial(self.near, step=step))
            values["number"] = self.value(step.number) if step.number else ""
            for key in (f"{prefix}.{step.reason.key}", f"{prefix}.{step.rule}"):
                text = self._phrases.get(key)
                # A rule's phrase may need more than some of its reasons name.
                if text and values.keys() >= set(re.findall(r"\{([a-z])\}", text)):
                    return say(self._phrases, key, **values)
        return None

    def near(self, place: Cell, step: Step) -> str:
        """A line has no room for a grid point's whole name, so it names a square beside it."""
        return self.square(self.square_at(place, step.squares))
