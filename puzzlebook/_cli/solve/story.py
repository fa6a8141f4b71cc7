"""A solve told step by step."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace

import click

from puzzlebook._cli.solve.drawing import step_drawing
from puzzlebook._kinds.registry import shipped_phrases, solver_of
from puzzlebook._messages import several
from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import FREE_CHOICE, Facts, Step
from puzzlebook._teach.places import Places
from puzzlebook._teach.step_text import StepText

_WIDTH = 80
_INDENT = " " * 5
_MARKS_IN_A_GROUP = 12
_PLACES = "r2c3 is row 2, column 3. ░ shades the cells to look at."
_WHAT_IF_KEY = "A what-if forces the steps (1), (2)… and goes wrong at !."
_LINE_KEY = "━ is a new step, × a step ruled out and ┄ one only tried."
_NUMBER_KEY = "[5] is given, *5* is new, and 5? (dashed) is only tried."


def story(puzzle: Puzzle, pair_names: Sequence[str]) -> Iterator[str]:
    """Paragraphs. A rule's first use and each step above the easy level get a diagram."""
    key = _NUMBER_KEY if puzzle.traits.written else _LINE_KEY
    yield f"{_PLACES}\n{key}\n{_WHAT_IF_KEY}"
    trivial = {rule.name for rule in solver_of(puzzle).rules if rule.trivial}
    # A terminal shows no pictures.
    words = StepText(replace(puzzle, pictures=()), shipped_phrases("en"), "en", _place, pair_names)
    places = Places(puzzle, shipped_phrases("en"), _place)
    before = Facts()
    for number, (steps, in_full) in enumerate(_groups(puzzle.steps), 1):
        if in_full:
            diagram = step_drawing(puzzle, pair_names, before, steps[0])
            text = _in_full(words, steps[0]) + "\n\n" + textwrap.indent(diagram, _INDENT)
        else:
            text = "\n".join(map(_wrapped, _in_short(words, places, steps, trivial)))
        yield f"{number:>3}. {text.lstrip()}"
        before = sum((step.conclusion for step in steps), before)
    if puzzle.level == "search":
        yield "The rules of deduction reach no further. The rest was found by search."


def _groups(steps: Sequence[Step]) -> Iterator[tuple[list[Step], bool]]:
    """Runs of steps, each with whether it is one step to be told in full."""
    seen: set[str] = set()
    run: list[Step] = []
    for step in steps:
        in_full = step.level != "easy" or step.rule == FREE_CHOICE or step.rule not in seen
        seen.add(step.rule)
        marks = sum(len(earlier.conclusion.on + earlier.conclusion.placed) for earlier in run)
        if run and (in_full or marks >= _MARKS_IN_A_GROUP):
            yield run, False
            run = []
        if in_full:
            yield [step], True
        else:
            run.append(step)
    if run:
        yield run, False


def _in_full(words: StepText, step: Step) -> str:
    """Each numbered forced step has a line of its own."""
    level = "" if step.rule == FREE_CHOICE else f" ({step.level})"
    lines = [f"{_name(step.rule)}{level}."]
    for sentence in words.sentences(step):
        if sentence.startswith("(") or lines[-1].startswith("("):
            lines.append(sentence.replace("\N{NO-BREAK SPACE}", " "))
        else:
            lines[-1] += f" {sentence}"
    return "\n".join(map(_wrapped, lines))


def _in_short(
    words: StepText, places: Places, steps: list[Step], trivial: set[str]
) -> Iterator[str]:
    """One line for each rule."""
    for rule in dict.fromkeys(step.rule for step in steps):
        own = [step for step in steps if step.rule == rule]
        ruled_out = sum(len(step.conclusion.off) for step in own)
        if rule in trivial and ruled_out == sum(len(step.conclusion) for step in own):
            yield f"{_name(rule)}: rule out {several(ruled_out, 'step')}."
        else:
            yield f"{_name(rule)}: {_conclusions(words, places, own)}."


def _name(rule: str) -> str:
    return click.style(shipped_phrases("en")[f"rule.{rule}.name"], bold=True)


def _conclusions(words: StepText, places: Places, steps: list[Step]) -> str:
    clauses: dict[str, list[str]] = {"draw": [], "rule out": [], "write": []}
    for step in steps:
        new = step.conclusion
        clauses["draw"] += places.links(new.on, step.squares, joined=False)
        clauses["rule out"] += places.links(new.off, step.squares, joined=False)
        clauses["write"] += (f"{words.value(n)} at {_place(cell)}" for cell, n in new.placed)
    return "; ".join(f"{verb} {', '.join(marks)}" for verb, marks in clauses.items() if marks)


def _place(cell: Cell) -> str:
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def _wrapped(text: str) -> str:
    return click.wrap_text(text, _WIDTH, _INDENT, _INDENT)
