"""`tune`: sample each section, report on the sample, and draw the contact sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from math import ceil
from pathlib import Path

from puzzlebook._build.sections import phrases_of, section_title
from puzzlebook._generate.candidates import Candidates
from puzzlebook._generate.filters import AFTER_COUNTING, measured, unpack
from puzzlebook._generate.imported import ImportedSection
from puzzlebook._generate.request import Request, requests
from puzzlebook._generate.sample import Trial, accepted, remedy, sample
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._layout.contact_sheet import Tile
from puzzlebook._render.fonts import load_fonts
from puzzlebook._render.raster import render_sheet
from puzzlebook._runtime.context import BuildContext, Run, open_context
from puzzlebook._runtime.files import check_writable, output_folder, write_files
from puzzlebook._spec.models import Spec
from puzzlebook._spec.section import Section
from puzzlebook._tune import report
from puzzlebook._tune.report import Part, Report
from puzzlebook.errors import InputError

_TILES = 6
_UNSOLVED_SAMPLE = 1000
_COMPOSED_SAMPLE = 50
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


@dataclass(frozen=True)
class _Sample:
    section: Section
    parts: list[list[Trial]]
    cpu_seconds: float | None

    @property
    def trials(self) -> list[Trial]:
        """The parts in rotation, without the tries that gave no puzzle."""
        mixed = chain.from_iterable(zip_longest(*map(report.with_puzzles, self.parts)))
        return list(filter(None, mixed))


def tune(spec: Spec, spec_path: Path, output: Path | None, run: Run) -> Tuning:
    if spec.edition is not None:
        raise InputError(spec.problem("edition", "an edition's puzzles are fixed: nothing to tune"))
    sheet = output_folder(spec_path, output) / f"{spec_path.stem}-tune.png"
    check_writable(sheet.parent)
    with open_context(run) as context, Candidates(context, spec.seed) as candidates:
        samples = [
            _sample(
                spec, each, context, candidates, f"Sampling section {i} of {len(spec.sections)}"
            )
            for i, each in enumerate(spec.sections, 1)
        ]
        jobs = context.workers.jobs
    reports = [_report(spec, taken, jobs) for taken in samples]
    write_files({sheet: _contact_sheet(spec, samples, reports)})
    times = [each.expected_seconds for each in reports]
    total = None if None in times else round(sum(filter(None, times)), 1)
    return Tuning(spec.seed, reports, jobs, total, str(sheet))


def _sample(
    spec: Spec, section: Section, context: BuildContext, candidates: Candidates, stage: str
) -> _Sample:
    if section.source is not None:
        return _read(ImportedSection(spec, section, section.source), context)
    rotation = requests(spec, section)[: section.count]
    sizes = [_sample_size(rotation, place) for place in range(len(rotation))]
    quick = [_quickened(request).for_sampling() for request in rotation]
    context.begin(stage, sum(sizes))
    for request, size in zip(quick, sizes, strict=True):
        candidates.stream(request).wanted = size
    parts = [
        sample(candidates, request, size, _TRIES_FOR_EACH * size, context.advance)
        for request, size in zip(quick, sizes, strict=True)
    ]
    if not any(map(accepted, parts)):
        return _Sample(section, parts, None)
    return _Sample(section, parts, spec.variants * _cpu_seconds(rotation, parts, candidates))


def _sample_size(rotation: Sequence[Request], place: int) -> int:
    """One size and level's part of the section's sample."""
    request = rotation[place]
    if not request.recipe.composed:
        # Steering to a hard level is a hundred times slower than a walk, so it gets fewer.
        weights: list[float] = [each.recipe.cost**-0.75 for each in rotation]
        return ceil(_UNSOLVED_SAMPLE * (weights[place] / sum(weights)))
    fewer = min(1, _FULL_SAMPLE_CELLS / _cells(request)) ** 1.5
    whole = max(_LEAST_SAMPLE, ceil(_COMPOSED_SAMPLE * fewer))
    return max(1, len(range(place, whole, len(rotation))))


def _quickened(request: Request) -> Request:
    """Effort changes little but the number of clues, so it matters only to a filter on those."""
    counts_clues = request.judge.limits.keys() & {"min_clues", "max_clues"}
    return request if counts_clues else request.at_quick_effort()


def _cpu_seconds(
    rotation: Sequence[Request], parts: Sequence[Sequence[Trial]], candidates: Candidates
) -> float:
    """The time to make one copy of the section. A few are made at its own effort to learn that."""
    middles = {len(rotation) * (2 * i + 1) // (2 * _TIMED_RECIPES) for i in range(_TIMED_RECIPES)}
    timed = [rotation[i] for i in sorted(middles) if _quickened(rotation[i]) is not rotation[i]]
    for request in timed:
        candidates.stream(request.for_sampling()).wanted = 1
    slow = sum(_seconds(t) for each in timed for t in sample(candidates, each, 1, _TRIES_FOR_EACH))
    slow_a_cell = slow / sum(map(_cells, timed)) if timed else 0
    seconds = 0.0
    for i, (request, trials) in enumerate(zip(rotation, parts, strict=True)):
        made = len(report.with_puzzles(trials))
        spent = max(sum(map(_seconds, trials)), made * slow_a_cell * _cells(request))
        needed = len(range(i, request.section.count, len(rotation)))
        # A part of which none passed may just have been unlucky.
        seconds += needed * spent / (accepted(trials) or 0.5)
    return seconds


def _cells(request: Request) -> int:
    return len(request.recipe.board.cells)


def _seconds(trial: Trial) -> float:
    """A build does not count the solutions of a candidate that a cheaper filter has rejected."""
    candidate = trial.candidate
    is_counted = next(iter(trial.failures), None) in AFTER_COUNTING
    return (candidate.make_microseconds + is_counted * candidate.solve_microseconds) / 1e6


def _read(file: ImportedSection, context: BuildContext) -> _Sample:
    parts: dict[str, list[Trial]] = {kind: [] for kind in file.judges}
    for number, puzzle in enumerate(file.solve(context, file.entries)):
        parts[puzzle.kind].append(Trial(None, number, file.judges[puzzle.kind], measured(puzzle)))
    return _Sample(file.section, list(parts.values()), 0)


def _report(spec: Spec, taken: _Sample, jobs: int) -> Report:
    section, trials = taken.section, taken.trials
    passing = accepted(trials)
    recipe = taken.parts[0][0].recipe
    name = section.source.name if section.source else section_title(section, (), phrases_of(spec))
    return Report(
        title=section.title or name,
        kind=section.kind,
        count=section.count if recipe else section.stated_count or passing,
        effort=recipe.effort if recipe and recipe.composed else None,
        sample=len(trials),
        failed_draws=sum(map(len, taken.parts)) - len(trials),
        accepted=passing,
        accepted_share=report.share(passing, len(trials)),
        parts=[_part(part) for part in taken.parts],
        funnel=report.funnel(trials),
        histograms=report.histograms(trials),
        looser=report.looser(trials),
        remedy={} if passing else remedy(trials),
        expected_seconds=taken.cpu_seconds and round(taken.cpu_seconds / jobs, 2),
    )


def _part(trials: Sequence[Trial]) -> Part:
    recipe, limits = trials[0].recipe, dict(trials[0].judge.limits)
    size, level = (f"{recipe.cols}x{recipe.rows}", recipe.level) if recipe else (None, None)
    kind = recipe.kind if recipe else unpack(trials[0].candidate.record or "").kind
    return Part(kind, size, level, len(report.with_puzzles(trials)), accepted(trials), limits)


def _contact_sheet(spec: Spec, samples: Sequence[_Sample], reports: Sequence[Report]) -> bytes:
    groups = []
    for taken, each in zip(samples, reports, strict=True):
        trials = taken.trials
        passing = _spread([trial for trial in trials if not trial.failures], len(taken.parts))
        misses = report.near_misses(trials, _TILES)
        for heading, shown in (("accepted", passing), ("near misses", misses)):
            if shown:
                groups.append((f"{each.title}: {heading}", [_tile(spec, t) for t in shown]))
    return render_sheet(spec.title, groups, load_fonts(spec.font, spec.folder))


def _spread(trials: Sequence[Trial], parts: int) -> list[Trial]:
    """From across the first round of sizes and levels, not only its easy end."""
    span = max(_TILES, parts)
    return [trials[i] for n in range(_TILES) if (i := n * span // _TILES) < len(trials)]


def _tile(spec: Spec, trial: Trial) -> Tile:
    puzzle = _puzzle(spec, trial)
    return Tile(puzzle, report.caption(trial), report.offending_cells(trial, puzzle))


def _puzzle(spec: Spec, trial: Trial) -> Puzzle:
    if trial.candidate.record is not None:
        return unpack(trial.candidate.record)
    puzzle = trial.recipe.generate(spec.seed, trial.number) if trial.recipe else None
    assert puzzle is not None, "a candidate is made the same every time"
    return puzzle
