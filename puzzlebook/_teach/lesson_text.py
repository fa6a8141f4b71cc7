"""The words beside a harder idea's picture: the idea, and then how it goes on that board."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from puzzlebook._phrases import say
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Step
from puzzlebook._teach.hints import facts_of, is_move
from puzzlebook._teach.step_text import StepText

_MOST_SENTENCES = 7
"""A longer example is left to its picture."""


def lesson_text(lesson: Puzzle, phrases: Mapping[str, str], language: str) -> list[str]:
    """Its name, and one or two paragraphs."""
    step, told = lesson.hints[0], StepText(lesson, phrases, language)
    example = [] if told.is_general(step) else _example(told, step, phrases)
    if not 0 < len(example) <= _MOST_SENTENCES:
        return [told.name(step), told.rule(step)]
    # A rule that writes a number is worded for its board already, and would say all twice.
    idea = [] if step.number else [told.rule(step)]
    return [told.name(step), *idea, " ".join(example)]


def _example(told: StepText, step: Step, phrases: Mapping[str, str]) -> list[str]:
    found = step.conclusion
    # A premise that names nothing on the board only repeats the idea.
    premises = [
        p for p in step.premises if not p.reason or "{" in phrases[f"because.{p.reason.key}"]
    ]
    bare = replace(
        step,
        premises=tuple(premises),
        chain=(),
        conclusion=replace(found, off=()) if found.on else found,
    )
    sentences = told.sentences(bare)
    at = len(sentences) - 1 - sentences[::-1].index(told.ending(step))
    return [*sentences[:at], *_forced(told, step, phrases), *sentences[at:]]


def _forced(told: StepText, step: Step, phrases: Mapping[str, str]) -> Iterator[str]:
    """The picture shows why a tried line runs on, so only a cross needs its reason."""
    chain = (each for each in step.chain if each.reason)
    for are_moves, group in groupby(chain, is_move):
        run = list(group)
        if not step.supposed:
            yield from (sentence for each in run for sentence in told.sentences(each))
        elif are_moves:
            squares = [square for each in run for square in each.squares]
            marks = told.marks(replace(facts_of(run), off=(), barred=()), squares)
            yield say(phrases, "step.forces", steps=marks)
        else:
            yield from map(told.ending, run)
