"""`tune`: sample each section, report on the sample, and draw the contact sheet.

A sample is the candidates that a build tries first, shared among the sizes and levels that `count`
reaches, so it is the same on every run.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from math import ceil
from pathlib import Path

from puzzlebook._build.checks.printability import fonts_of
from puzzlebook._build.outputs import Outputs
from puzzlebook._build.sections import section_title
from puzzlebook._generate.advice import Alternative, alternatives
from puzzlebook._generate.candidates import Candidates
from puzzlebook._generate.filters import AFTER_COUNTING, measured
from puzzlebook._generate.imported import ImportedPart
from puzzlebook._generate.packing import unpack
from puzzlebook._generate.picker import Picker
from puzzlebook._generate.request import Request, requests
from puzzlebook._generate.sample import Trial, accepted, remedy, sample
from puzzlebook._layout.boards.contact_sheet import Tile
from puzzlebook._model.grouping import in_turn
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import LEVELS
from puzzlebook._render.raster import render_sheet
from puzzlebook._runtime.context import BuildContext
from puzzlebook._spec.plan import Part, Plan, PlannedSection
from puzzlebook._tune import report
from puzzlebook._tune.report import RecipeSample, Report
from puzzlebook.errors import InputError

_ACCEPTED_TILES = 12
_MISSED_TILES = 6
_FEW_ACCEPTED = 0.02
_UNSOLVED_SAMPLE = 1000
"""For each part that is walked."""
_COMPOSED_SAMPLE = 50
"""For all of a section's other parts together, and fewer on boards of more cells than this:"""
_FULL_SAMPLE_CELLS = 100
_LEAST_SAMPLE = 6
_TRIES_FOR_EACH = 40
_TIMED_RECIPES = 3


@dataclass(frozen=True)
class Tuning:
    seed: str
    sections: list[Report]
    jobs: int
    expected_seconds: float | None
    """For making every puzzle with an empty cache; None if some section accepts nothing."""
    contact_sheet: str


@dataclass
class Sample:
    """Of one section with all its parts and groups, or of one part."""

    parts: list[list[Trial]] = field(default_factory=list)
    """For each recipe, or each kind in a file."""
    count: int = 0
    cpu_seconds: float | None = 0
    shown: list[Trial] = field(default_factory=list)
    """Accepted ones for the contact sheet."""
    remedy: dict[str, float] = field(default_factory=dict)
    alternatives: list[Alternative] = field(default_factory=list)

    @property
    def trials(self) -> list[Trial]:
        """The parts in rotation, without the tries that gave no puzzle."""
        return in_turn(map(report.with_puzzles, self.parts))


def tune(plan: Plan, output: Path | None, context: BuildContext) -> Tuning:
    if plan.edition is not None:
        raise InputError(plan.problem("edition", "an edition's puzzles are fixed: nothing to tune"))
    outputs, jobs = Outputs(plan, output), context.workers.jobs
    sheet = outputs.path("tune.png")
    outputs.check([sheet])
    with Candidates(context, plan.seed) as candidates:
        samples = [sample_section(plan, n, context, candidates) for n in range(len(plan.sections))]
    reports = [_report(plan, *each, jobs) for each in zip(plan.sections, samples, strict=True)]
    outputs.write({sheet: _contact_sheet(plan, samples, reports)}, (), context.notify)
    times = [each.expected_seconds for each in reports]
    total = None if None in times else round(sum(filter(None, times)), 1)
    return Tuning(plan.seed, reports, jobs, total, str(sheet))


def sample_section(
    plan: Plan, number: int, context: BuildContext, candidates: Candidates
) -> Sample:
    stage = f"Sampling section {number + 1} of {len(plan.sections)}"
    versions = [copy.versions[number] for copy in plan.copies]
    uses = Counter(part for version in versions for part in version.parts)
    taken, shown = Sample(), []
    for part, copies in uses.items():
        found = sample_part(part, context, candidates, stage, len(uses))
        if part.source is None:
            _add_advice(found, part, candidates, ceil(_ACCEPTED_TILES / len(uses)))
        taken.parts += found.parts
        taken.count += found.count if part in versions[0].parts else 0
        if found.cpu_seconds is None or taken.cpu_seconds is None:
            taken.cpu_seconds = None
        else:
            taken.cpu_seconds += copies * found.cpu_seconds
        taken.remedy |= found.remedy
        taken.alternatives += found.alternatives
        shown.append(found.shown)
    taken.shown = in_turn(shown)[:_ACCEPTED_TILES]
    return taken


def sample_part(
    part: Part, context: BuildContext, candidates: Candidates, stage: str, shares: int = 1
) -> Sample:
    """Its figures alone. The part is one of `shares` in its section."""
    if part.source is not None:
        return _read(ImportedPart(part, part.source, context))
    needed = Counter(requests(part))
    rotation = list(needed)
    sizes = [_sample_size(rotation, place, shares) for place in range(len(rotation))]
    quick = [request.for_a_trial() for request in rotation]
    context.begin(stage, sum(sizes))
    for request, size in zip(quick, sizes, strict=True):
        candidates.stream(request.for_sampling()).wanted = size
    parts = [
        sample(candidates, request, size, _TRIES_FOR_EACH * size, context.advance)
        for request, size in zip(quick, sizes, strict=True)
    ]
    taken = Sample(parts, len(part.wanted))
    taken.remedy = {} if accepted(taken.trials) else remedy(taken.trials)
    taken.cpu_seconds = _cpu_seconds(needed, parts, candidates)
    return taken


def _add_advice(taken: Sample, part: Part, candidates: Candidates, tiles: int) -> None:
    """Accepted boards of a generated part and, if they are rare, keys that would give more."""
    rotation, parts = list(dict.fromkeys(requests(part))), taken.parts
    taken.shown = _accepted_boards(candidates, [each.for_a_trial() for each in rotation], tiles)
    taken.cpu_seconds = taken.cpu_seconds if taken.shown else None
    rates = [accepted(each) / max(1, len(report.with_puzzles(each))) for each in parts]
    if min(rates) < _FEW_ACCEPTED:
        worst = rotation[rates.index(min(rates))]
        others = alternatives(candidates, worst)
        taken.alternatives = [each for each in others if each.accepted / each.tried > min(rates)]


def _accepted_boards(
    candidates: Candidates, rotation: Sequence[Request], count: int
) -> list[Trial]:
    """From across the sizes and levels, and searched for as long as a build would search."""
    picker, found = Picker(candidates, set(), lambda _: None), list[Trial]()
    span = max(count, len(rotation))
    spread = [rotation[n * span // count % len(rotation)] for n in range(count)]
    for request in spread:
        picker.expect(request, 1)
    # Places that stay empty are offered to the others.
    for request in islice(cycle(spread), count * len(rotation)):
        if len(found) < count and (puzzle := picker.take(request)):
            judge = replace(request.judge, levels=LEVELS)
            found.append(Trial(request.recipe, 0, judge, measured(puzzle)))
    return found


def _sample_size(rotation: Sequence[Request], place: int, shares: int) -> int:
    """One size and level's part of the section's sample."""
    request = rotation[place]
    if not request.recipe.composed:
        # Steering to a hard level is a hundred times slower than a walk, so it gets fewer.
        weights: list[float] = [each.recipe.cost**-0.75 for each in rotation]
        return ceil(_UNSOLVED_SAMPLE * (weights[place] / sum(weights)))
    fewer = min(1, _FULL_SAMPLE_CELLS / _cells(request)) ** 1.5
    whole = max(_LEAST_SAMPLE, ceil(_COMPOSED_SAMPLE * fewer / shares))
    return max(1, len(range(place, whole, len(rotation))))


def _cpu_seconds(
    needed: Counter[Request], parts: Sequence[Sequence[Trial]], candidates: Candidates
) -> float:
    """The time to make one copy of the section. A few are made at its own effort to learn that."""
    rotation = list(needed)
    middles = {len(rotation) * (2 * i + 1) // (2 * _TIMED_RECIPES) for i in range(_TIMED_RECIPES)}
    timed = [rotation[i] for i in sorted(middles) if rotation[i].for_a_trial() is not rotation[i]]
    for request in timed:
        candidates.stream(request.for_sampling()).wanted = 1
    slow = sum(_seconds(t) for each in timed for t in sample(candidates, each, 1, _TRIES_FOR_EACH))
    slow_a_cell = slow / sum(map(_cells, timed)) if timed else 0
    seconds = 0.0
    for request, trials in zip(rotation, parts, strict=True):
        made = len(report.with_puzzles(trials))
        spent = max(sum(map(_seconds, trials)), made * slow_a_cell * _cells(request))
        # A part of which none passed may just have been unlucky.
        seconds += needed[request] * spent / (accepted(trials) or 0.5)
    return seconds


def _cells(request: Request) -> int:
    return len(request.recipe.board.cells)


def _seconds(trial: Trial) -> float:
    """A build does not count the solutions of a candidate that a cheaper filter has rejected."""
    candidate = trial.candidate
    is_counted = next(iter(trial.failures), None) in AFTER_COUNTING
    return (candidate.make_microseconds + is_counted * candidate.solve_microseconds) / 1e6


def _read(file: ImportedPart) -> Sample:
    parts: dict[str, list[Trial]] = {kind: [] for kind in file.judges}
    for number, puzzle in enumerate(file.solve(file.entries)):
        parts[puzzle.kind].append(Trial(None, number, file.judges[puzzle.kind], measured(puzzle)))
    taken = Sample(list(parts.values()))
    taken.shown = [trial for trial in taken.trials if not trial.failures]
    taken.count = file.part.count or len(taken.shown)
    taken.remedy = {} if taken.shown else remedy(taken.trials)
    return taken


def _report(plan: Plan, section: PlannedSection, taken: Sample, jobs: int) -> Report:
    trials, first = taken.trials, next(iter(section.versions.values()))
    passing = accepted(trials)
    recipes = [recipe for part in taken.parts if (recipe := part[0].recipe)]
    parts = [_part(part) for part in taken.parts]
    kinds = {part.kind for part in parts}
    games = [(recipe.kind, recipe.grid) for recipe in recipes]
    files = [part.source.name for part in first.parts if part.source and not section.title]
    return Report(
        title=", ".join(filter(None, [section_title(section, games, plan.book.phrases), *files])),
        kind=kinds.pop() if len(kinds) == 1 and (recipes or first.parts[0].kind) else None,
        count=taken.count,
        effort=next((recipe.effort for recipe in recipes if recipe.composed), None),
        sample=len(trials),
        failed_draws=sum(map(len, taken.parts)) - len(trials),
        accepted=passing,
        accepted_share=report.share(passing, len(trials)),
        parts=parts,
        funnel=report.funnel(trials),
        histograms=report.histograms(trials),
        looser=report.looser(trials),
        remedy=taken.remedy,
        alternatives=taken.alternatives,
        expected_seconds=taken.cpu_seconds and ceil(100 * taken.cpu_seconds / jobs) / 100,
    )


def _part(trials: Sequence[Trial]) -> RecipeSample:
    recipe, limits = trials[0].recipe, dict(trials[0].judge.limits)
    size, level = (f"{recipe.cols}x{recipe.rows}", recipe.level) if recipe else (None, None)
    kind = recipe.kind if recipe else unpack(trials[0].candidate.record or "").kind
    made = len(report.with_puzzles(trials))
    return RecipeSample(kind, size, level, made, accepted(trials), limits)


def _contact_sheet(plan: Plan, samples: Sequence[Sample], reports: Sequence[Report]) -> bytes:
    groups = []
    for taken, each in zip(samples, reports, strict=True):
        misses = report.near_misses(taken.trials, _MISSED_TILES)
        for heading, shown in (("accepted", taken.shown), ("near misses", misses)):
            if shown:
                groups.append((f"{each.title}: {heading}", [_tile(plan, t) for t in shown]))
    return render_sheet(plan.book.title, groups, fonts_of(plan))


def _tile(plan: Plan, trial: Trial) -> Tile:
    puzzle = puzzle_of(plan, trial)
    return Tile(puzzle, report.caption(trial), report.offending_cells(trial, puzzle))


def puzzle_of(plan: Plan, trial: Trial) -> Puzzle:
    if trial.candidate.record is not None:
        return unpack(trial.candidate.record)
    puzzle = trial.recipe.generate(plan.seed, trial.number) if trial.recipe else None
    assert puzzle is not None, "a candidate is made the same every time"
    return puzzle
