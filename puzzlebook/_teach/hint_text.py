"""A hint's two lines, where to look and one step, and the sentence under a walkthrough's picture.

A sentence is the phrase for the step's reason, or else for its rule, or else a general one.
"""

import re
from collections.abc import Iterable
from functools import partial
from math import dist, isclose

from puzzlebook._phrases import say
from puzzlebook._puzzle.board import Cell, Edge, lines_of
from puzzlebook._puzzle.geometry import centre
from puzzlebook._puzzle.steps import Facts, Step
from puzzlebook._teach.hints import NEAR, printed_hints
from puzzlebook._teach.step_text import StepText


def focus(step: Step) -> Cell:
    """The place of the graph that a step is about. For a what-if, where it fails."""
    return (*(step.marked if step.supposed else ()), *step.cells, *step.conclusion.cells)[0]


class HintText(StepText):
    def where_to_look(self, step: Step) -> str:
        """Names a place and asks the right question, without the move."""
        if step.number and (hint := self._about_a_number(step, step.number)):
            return hint
        if (step.supposed.on or step.supposed.off) and step.marked:
            return self._about_a_tried_link(step)
        if told := self._own("look", [*step.premises, *step.chain[::-1], step]):
            return told
        if step.number:
            return self._hint("number", x=self.value(step.number))
        return self._hint("place", a=self._near(focus(step), step))

    def one_step(self, step: Step) -> str:
        """The move alone."""
        found = step.conclusion
        if told := self._own("move", [step]):
            return told
        if found.placed or found.barred:
            cell, number = (found.placed or found.barred)[0]
            key = "not-in" if not found.placed else "holds" if step.marked == (cell,) else "goes-in"
            return self._hint(key, a=self.square(cell), x=self.value(number))
        if self._puzzle.traits.on_points or not found.on:
            links = self.links(found.on or found.off[:1], step.squares)[0]
            return self._hint("draw" if found.on else "cross", links=links)
        line = max(lines_of(found.on), key=len)
        if len(line) == 3:
            a, b, c = (centre(self._puzzle.board.grid, cell) for cell in line)
            key = "straight" if isclose(dist(a, c), dist(a, b) + dist(b, c)) else "turn"
            return self._hint(key, **dict(zip("abc", map(self.square, line), strict=True)))
        if len(line) > 3:
            return self._hint("draw", links="–".join(map(self.square, line)))
        start, end = line[::-1] if line[1] in step.cells[:1] else line
        names = {"a": self.square(start), "b": self.square(end)}
        for link in (link for premise in step.premises for link in premise.conclusion.off):
            if start in link:
                return self._hint("instead", c=self.square(link[link[0] == start]), **names)
        return self._hint("join", **names)

    def picture_text(self, picture: Step) -> str:
        """Why its new marks follow."""
        # Such a phrase gives both a cross and the move that it forces.
        if len(picture.premises) == 1 and (told := self._own("walk.not", picture.premises)):
            return told
        parts = (*picture.premises, picture)
        sentences = [self._own("walk", [part]) or self.rule(part) for part in parts]
        if others := [self.value(number) for _, number in picture.conclusion.placed[1:]]:
            sentences.append(say(self._phrases, "walk.likewise", x=self.listed(others)))
        return " ".join(dict.fromkeys(sentences)).replace("。 ", "。")

    def _about_a_tried_link(self, step: Step) -> str:
        """Always says where to try: the place where it goes wrong shows nothing until then."""
        link, wrong = (step.supposed.on + step.supposed.off)[0], step.marked[0]
        tried, watched = min(link, key=lambda end: dist(end, wrong)), self._near(wrong, step)
        if on_points := self._puzzle.traits.on_points:
            place = self.square(self.square_along(link, step.squares))
            lead = plain = "try-sides"
        elif (choice := self._place_of_choice(step, link)) and choice != tried:
            return self._hint("which-way", a=self.square(choice), b=watched)
        else:
            place, lead, plain = self.square(tried), "try-first", "try"
        warning = self._own("look", [step]) if dist(tried, wrong) < NEAR else None
        if not warning:
            return self._hint(plain if place == watched else f"{plain}-watch", a=place, b=watched)
        if tried == wrong and not on_points:
            return warning
        return f"{self._hint(lead, a=place)} {warning}".replace("。 ", "。")

    def _place_of_choice(self, step: Step, link: Edge) -> Cell | None:
        """The end of the tried link from which the second hint goes another way."""
        if not (step.pointer and step in self._puzzle.hints):
            return None
        moved = Facts(on=printed_hints(self._puzzle)[1].conclusion.on).cells
        ends = [end for end in link if end in moved]
        return ends[0] if len(ends) == 1 else None

    def _about_a_number(self, step: Step, number: int) -> str:
        """For an argument that leaves the number's own cell: the number, and what to watch."""
        cell, x = (step.supposed + step.conclusion).cells[-1], self.value(number)
        if step.supposed:
            if len(step.marked) > 1 and (told := self._own("look", [step])):
                return told
            watched = [each for each in step.marked[:1] if each != cell]
        else:
            watched = [s.cells[0] for s in step.chain[-1:] if dist(s.cells[0], cell) > NEAR]
        if watched:
            return self._hint("try-number-watch", x=x, a=self._near(watched[0], step))
        return self._hint("try-number", x=x) if step.supposed else ""

    def _own(self, prefix: str, steps: Iterable[Step]) -> str | None:
        """The sentence of the first step that has a phrase of its own."""
        for step in steps:
            if not step.reason:
                continue
            values = self._placeholders(step.reason, partial(self._near, step=step))
            values["number"] = self.value(step.number) if step.number else ""
            for key in (f"{prefix}.{step.reason.key}", f"{prefix}.{step.rule}"):
                text = self._phrases.get(key)
                # A rule's phrase may need more than some of its reasons name.
                if text and values.keys() >= set(re.findall(r"\{([a-z])\}", text)):
                    return say(self._phrases, key, **values)
        return None

    def _near(self, place: Cell, step: Step) -> str:
        """A line has no room for a grid point's whole name, so it names a square beside it."""
        return self.square(self.square_at(place, step.squares))

    def _hint(self, key: str, /, **values: object) -> str:
        return say(self._phrases, f"hint.{key}", **values)
