"""A puzzle's solve for the player's hints and Watch, as the Steps of player/types.js."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count, takewhile
from typing import Any

from puzzlebook._kinds.registry import solver_of
from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import FREE_CHOICE, LEVELS, Facts, Step
from puzzlebook._teach.hint_text import HintText, focus


def solve_data(puzzle: Puzzle, phrases: Mapping[str, str], language: str) -> list[dict[str, Any]]:
    """The steps of the solve with their sentences, as far as all answers agree."""
    index, solver = puzzle.graph.index, solver_of(puzzle)
    words = HintText(puzzle, phrases, language)
    trivial = {rule.name for rule in solver.rules if rule.trivial}

    def places(cells: Iterable[Cell]) -> list[int]:
        return [index[cell] for cell in cells]

    def facts(marks: Facts) -> dict[str, Any]:
        links = {"on": marks.on, "off": marks.off}
        numbers = {"placed": marks.placed, "barred": marks.barred}
        return without_empty(
            {key: list(map(places, some)) for key, some in links.items()}
            | {key: [[index[cell], n] for cell, n in some] for key, some in numbers.items()}
        )

    def explained(step: Step) -> dict[str, Any]:
        if step.rule in trivial and not (step.conclusion.on or step.conclusion.placed):
            return {}
        order, tries_link = count(1), step.supposed.on or step.supposed.off
        squares = [puzzle.board.index[cell] for cell in step.squares]
        return {
            "name": words.name(step),
            "look": words.where_to_look(step),
            "focus": squares[:1] or places(_focus(step)),
            "text": words.argument(step),
            "move": words.one_step(step),
            "general": words.supposition(step.supposed) if tries_link else words.rule(step),
            "fails": step.supposed and words.ending(step),
            "reads": sorted(places(_read_cells(step))),
            "numbers": step.number and sorted(_read_numbers(step)),
            "cells": places(step.cells),
            "marked": places(step.marked),
            "squares": squares,
            "supposed": facts(step.supposed),
            "premises": [facts(each.conclusion) for each in step.premises if each.conclusion],
            "chain": [
                facts(forced.conclusion) | {"order": next(order) if forced.reason else 0}
                for forced in step.chain
            ],
        }

    return [
        {"level": LEVELS.index(step.level)}
        | facts(step.conclusion)
        | without_empty(explained(step))
        for step in takewhile(lambda step: step.rule != FREE_CHOICE, solver.steps(puzzle))
    ]


def without_empty(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _focus(step: Step) -> Sequence[Cell]:
    """To shade the cell would answer the question of where a number goes."""
    if not step.number:
        return [focus(step)]
    if step.supposed or step.chain:
        return []
    return step.marked or step.cells[1:]


def _read_cells(step: Step) -> set[Cell]:
    cells: set[Cell] = set()
    for part in step.unfolded():
        cells.update(part.cells, part.marked, (part.conclusion + part.supposed).cells)
        cells.update(*(part.reason.cells if part.reason else ()))
    return cells


def _read_numbers(step: Step) -> set[int]:
    return {n for part in step.unfolded() if part.reason for n in part.reason.values}
