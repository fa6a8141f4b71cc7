"""Puts a step into words, with the cells and numbers of its own board."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

from puzzlebook._kinds.registry import marks_of, shipped_phrases
from puzzlebook._phrases import say
from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.labels import grid_name, in_a_sentence, number_label
from puzzlebook._puzzle.marks import RingMark, TextMark
from puzzlebook._puzzle.pictures import phrases_for, picture_name, pictures_by_value
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Facts, Reason, Step
from puzzlebook._teach.places import Places


class StepText(Places):
    def __init__(
        self,
        puzzle: Puzzle,
        phrases: Mapping[str, str],
        language: str,
        cell_name: Callable[[Cell], str] = grid_name,
        value_names: Sequence[str] = (),
    ) -> None:
        """`value_names` replace the printed text of each value, from 1."""
        super().__init__(puzzle, phrases, cell_name)
        self._worded = phrases_for(puzzle, phrases)
        self._language, self._value_names = language, value_names

    def name(self, step: Step) -> str:
        return self._phrases[f"rule.{step.rule}.name"]

    def rule(self, step: Step) -> str:
        """The rule in general."""
        number = self.value(step.number) if step.number else ""
        return say(self._worded, f"rule.{step.rule}.why", number=number)

    def argument(self, step: Step) -> str:
        """The reason alone, with a what-if's forced steps only listed, to go with a diagram."""
        return self.rule(step) if self.is_general(step) else " ".join(self._argument(step, True))

    def supposition(self, facts: Facts) -> str:
        return " ".join(self._told("suppose", facts))

    def ending(self, step: Step) -> str:
        """The last sentence of its argument."""
        return self._reason(step.reason) if step.reason and not self.is_general(step) else ""

    def sentences(self, step: Step) -> list[str]:
        """A forced step's sentences are one item."""
        if self.is_general(step):
            # A rule that writes a number names it already.
            return [self.rule(step), *self._so(Facts(step.conclusion.on, step.conclusion.off))]
        return [*self._argument(step, False), *self._so(step.conclusion, step.squares)]

    def is_general(self, step: Step) -> bool:
        """True if only the rule's general sentence can be given.

        So it is where a reason has no phrase, and where a spec has reworded the rule alone.
        """
        keys = [f"because.{each.reason.key}" for each in step.unfolded() if each.reason]
        if not step.reason or not all(key in self._phrases for key in keys):
            return True
        own = self._is_reworded(f"because.{step.reason.key}")
        return self._is_reworded(f"rule.{step.rule}.why") and not own

    def value(self, value: int) -> str:
        if 0 < value <= len(self._value_names):
            return self._value_names[value - 1]
        return in_a_sentence(self._clue_texts.get(value) or number_label(self._puzzle, value))

    def marks(self, facts: Facts, about: Sequence[Cell] = ()) -> str:
        """A bare list of what is drawn, ruled out or written."""
        return self.listed(list(self._told("mark", facts, about)))

    def _argument(self, step: Step, brief: bool) -> Iterator[str]:
        for premise in step.premises:
            yield from self._argument(premise, brief)
            if not brief or premise.conclusion.barred:
                yield from self._so(premise.conclusion)
        # The step's other tries are among its premises.
        tried = {mark for premise in step.premises for mark in premise.supposed.placed}
        placed = tuple(mark for mark in step.supposed.placed if mark not in tried)
        if supposed := Facts(step.supposed.on, step.supposed.off, placed):
            yield self.supposition(supposed)
        listed: list[str] = []
        for n, forced in enumerate((each for each in step.chain if each.reason), 1):
            if brief and step.supposed and forced.conclusion:
                listed.append(f"({n})\N{NO-BREAK SPACE}{self._in_short(forced)}")
                continue
            yield from self._forces(listed)
            listed = []
            told = list(self._argument(forced, brief))
            if not step.supposed:
                told += self._so(forced.conclusion, forced.squares)
            elif forced.conclusion:
                # Not "So draw…": what a wrong supposition forces must not be inked.
                told += self._forces([self.marks(forced.conclusion, forced.squares)])
            yield f"({n})\N{NO-BREAK SPACE}{' '.join(told)}"
        yield from self._forces(listed)
        if step.reason:
            yield self._reason(step.reason)

    def _in_short(self, forced: Step) -> str:
        """A diagram shows why an easy line or a number is forced. Other steps name their rule."""
        marks = self.marks(forced.conclusion, forced.squares)
        if forced.conclusion.placed or (forced.level == "easy" and forced.conclusion.on):
            return marks
        return self._say("by-rule", marks=marks, rule=self.name(forced))

    def _forces(self, listed: Sequence[str]) -> list[str]:
        return [self._say("forces", steps=", ".join(listed))] if listed else []

    def _so(self, facts: Facts, about: Sequence[Cell] = ()) -> list[str]:
        return list(self._told("so", self._puzzle.traits.entered(facts), about))

    def _told(self, form: str, facts: Facts, about: Sequence[Cell] = ()) -> Iterator[str]:
        """A phrase of that form for each type of fact that is present."""
        for name, links in (("on", facts.on), ("off", facts.off)):
            if links:
                items = self.links(links, about, joined=name == "on")
                yield self._say(f"{form}-{name}", links=self.listed(items))
        for cell, number in facts.placed:
            yield self._say(f"{form}-placed", a=self.square(cell), x=self.value(number))
        for cell in dict(facts.barred):
            names = [self.value(number) for other, number in sorted(facts.barred) if other == cell]
            yield self._say(f"{form}-barred", a=self.square(cell), x=self.listed(names, "or"))

    def _reason(self, reason: Reason) -> str:
        about = [square for some in reason.squares for square in some]
        values = self._placeholders(reason, lambda place: self.place(place, about))
        return say(self._worded, f"because.{reason.key}", **values)

    def _placeholders(self, reason: Reason, name: Callable[[Cell], str]) -> dict[str, object]:
        cells = (self.listed(list(map(name, some))) for some in reason.cells)
        squares = (self.listed(list(map(self.square, some))) for some in reason.squares)
        values: dict[str, object] = dict(zip("abcd", cells, strict=False))
        values |= zip("pq", squares, strict=False)
        values |= zip("xyz", map(self.value, reason.values), strict=False)
        return values | dict(zip("nmk", reason.counts, strict=False))

    def _say(self, key: str, /, **values: object) -> str:
        return say(self._phrases, f"step.{key}", **values)

    def _is_reworded(self, key: str) -> bool:
        return self._phrases[key] != shipped_phrases(self._language).get(key)

    @cached_property
    def _clue_texts(self) -> dict[int, str]:
        marks = marks_of(self._puzzle, self._phrases)
        clues = self._puzzle.clues
        return {
            clues[mark.cell]: mark.text
            for mark in marks
            if isinstance(mark, RingMark | TextMark) and mark.text and mark.cell in clues
        } | {
            value: picture_name(picture, self._phrases)
            for value, picture in pictures_by_value(self._puzzle).items()
        }
