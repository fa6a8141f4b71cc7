"""`tune`: sample each section, report on the sample, and draw the contact sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from pathlib import Path

from puzzlebook._build.sections import phrases_of, section_title
from puzzlebook._generate.candidate import pack, unpack
from puzzlebook._generate.examining import measured
from puzzlebook._generate.reprints import Reprint
from puzzlebook._generate.request import requests
from puzzlebook._generate.supply import Supply, open_supply
from puzzlebook._generate.survey import Trial, accepted, remedy
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._layout.contact_sheet import Tile
from puzzlebook._render.fonts import load_fonts
from puzzlebook._render.sheet import render_sheet
from puzzlebook._runtime.context import BuildContext, Run, open_context
from puzzlebook._runtime.files import check_writable, output_folder, write_files
from puzzlebook._spec.models import Section, Spec
from puzzlebook._tune import report
from puzzlebook._tune.histograms import histograms
from puzzlebook._tune.report import Part, Report
from puzzlebook._tune.sampling import cpu_seconds, samplings
from puzzlebook.errors import InputError

_TILES = 6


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
        """The parts in rotation, without the failed draws."""
        mixed = chain.from_iterable(zip_longest(*map(report.drawn, self.parts)))
        return list(filter(None, mixed))


def tune(spec: Spec, spec_path: Path, output: Path | None, run: Run) -> Tuning:
    if spec.edition is not None:
        raise InputError(spec.problem("edition", "an edition's puzzles are fixed: nothing to tune"))
    sheet = output_folder(spec_path, output) / f"{spec_path.stem}-tune.png"
    check_writable(sheet.parent)
    with open_context(run) as context, open_supply(context, spec.seed) as supply:
        samples = _samples(spec, context, supply)
        jobs = context.workers.jobs
    reports = [_report(spec, sample, jobs) for sample in samples]
    write_files({sheet: _contact_sheet(spec, samples, reports)})
    times = [each.expected_seconds for each in reports]
    total = None if None in times else round(sum(filter(None, times)), 1)
    return Tuning(spec.seed, reports, jobs, total, str(sheet))


def _samples(spec: Spec, context: BuildContext, supply: Supply) -> list[_Sample]:
    plans = [samplings(requests(spec, each)[: each.count], spec.variants) for each in spec.sections]
    for sampling in chain.from_iterable(plans):
        sampling.announce(supply)
    samples = []
    for i, (section, plan) in enumerate(zip(spec.sections, plans, strict=True), 1):
        if section.source is not None:
            samples.append(_read(Reprint(spec, section, section.source), context))
            continue
        context.begin(f"Sampling section {i} of {len(plans)}", sum(each.size for each in plan))
        parts = [sampling.take(supply, context.advance) for sampling in plan]
        samples.append(_Sample(section, parts, cpu_seconds(plan, parts, supply)))
    return samples


def _read(reprint: Reprint, context: BuildContext) -> _Sample:
    parts: dict[str, list[Trial]] = {kind: [] for kind in reprint.sieves}
    for number, puzzle in enumerate(reprint.solve(context, reprint.entries)):
        candidate = measured(puzzle)._replace(record=pack(puzzle))
        parts[puzzle.kind].append(Trial(None, number, reprint.sieves[puzzle.kind], candidate))
    return _Sample(reprint.section, list(parts.values()), 0)


def _report(spec: Spec, sample: _Sample, jobs: int) -> Report:
    section, trials = sample.section, sample.trials
    passing = accepted(trials)
    recipe = sample.parts[0][0].recipe
    name = section.source.name if section.source else section_title(section, (), phrases_of(spec))
    return Report(
        title=section.title or name,
        kind=section.kind,
        count=section.count if recipe else section.stated_count or passing,
        effort=recipe.effort if recipe and recipe.composed else None,
        sample=len(trials),
        failed_draws=sum(map(len, sample.parts)) - len(trials),
        accepted=passing,
        accepted_share=report.share(passing, len(trials)),
        parts=[_part(part) for part in sample.parts],
        funnel=report.funnel(trials),
        histograms=histograms(trials),
        looser=report.looser(trials),
        remedy={} if passing else remedy(trials),
        expected_seconds=sample.cpu_seconds and round(sample.cpu_seconds / jobs, 2),
    )


def _part(trials: Sequence[Trial]) -> Part:
    recipe, limits = trials[0].recipe, dict(trials[0].sieve.limits)
    size, level = (f"{recipe.cols}x{recipe.rows}", recipe.level) if recipe else (None, None)
    kind = recipe.kind if recipe else unpack(trials[0].candidate.record or "").kind
    return Part(kind, size, level, len(report.drawn(trials)), accepted(trials), limits)


def _contact_sheet(spec: Spec, samples: Sequence[_Sample], reports: Sequence[Report]) -> bytes:
    groups = []
    for sample, each in zip(samples, reports, strict=True):
        trials = sample.trials
        passing = _spread([trial for trial in trials if not trial.failures], len(sample.parts))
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
    assert puzzle is not None, "a candidate is drawn the same every time"
    return puzzle
