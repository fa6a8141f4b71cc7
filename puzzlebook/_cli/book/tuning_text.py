"""The tuning report as text for a terminal."""

import shutil
from collections.abc import Iterator, Mapping
from itertools import zip_longest
from math import ceil
from textwrap import wrap

from puzzlebook._messages import listed, several
from puzzlebook._model.grouping import grouped
from puzzlebook._tune.report import Histogram, RecipeSample, Report
from puzzlebook._tune.tuning import Tuning

_COLUMN = 37
_GAP = "   "
_BAR = 18


def tuning_text(tuning: Tuning) -> str:
    width = shutil.get_terminal_size().columns
    lines = []
    for number, report in enumerate(tuning.sections, 1):
        lines += [f"{number}. {report.title}", ""]
        for block in _blocks(report, width - 2):
            lines += [f"  {line}".rstrip() for line in block] + [""] * bool(block)
    if tuning.expected_seconds is not None:
        workers = several(tuning.jobs, "worker")
        time = _duration(tuning.expected_seconds)
        lines.append(f"Expected build time: {time} with {workers} and no cache, plus pages.")
    return "\n".join([*lines, f"Contact sheet: {tuning.contact_sheet}"])


def _blocks(report: Report, width: int) -> Iterator[list[str]]:
    def wrapped(sentences: Iterator[str]) -> list[str]:
        return [line for each in sentences for line in wrap(each, width, subsequent_indent="  ")]

    yield wrapped(_sample(report))
    yield _funnel(report)
    charts = {name: h for name, h in report.histograms.items() if len(h.bins) > 1 or h.thresholds}
    drawn = [_chart(name, histogram) for name, histogram in charts.items()]
    across = max(1, (width + len(_GAP)) // (_COLUMN + len(_GAP)))
    for start in range(0, len(drawn), across):
        rows = zip_longest(*drawn[start : start + across], fillvalue="")
        yield [_GAP.join(cell.ljust(_COLUMN) for cell in row) for row in rows]
    yield wrapped(_conclusions(report, charts))


def _sample(report: Report) -> Iterator[str]:
    effort = f" at effort {report.effort}" if report.effort else ""
    made = dict.fromkeys(part.kind for part in report.parts if part.size)
    sources = [f"{listed(made, 'and')} candidates"] if made else []
    sources += ["puzzles of the file"] * any(not part.size for part in report.parts)
    what = ", and ".join(sources)
    failed = f"; {report.failed_draws:,} more tries gave none" if report.failed_draws else ""
    yield f"Sample: {report.sample:,} {what}{effort}{failed}."
    if made and len(report.parts) > 1 and report.accepted < report.sample:
        shares = (f"{p.accepted:,} of {p.sample:,} {_part_name(p, report)}" for p in report.parts)
        yield f"Accepted by part: {', '.join(shares)}."
    by_limits = grouped(report.parts, lambda part: _settings(part.filters) or "none")
    for limits, parts in by_limits.items():
        sizes = ", ".join(dict.fromkeys(part.size for part in parts if part.size))
        kinds = ", ".join(dict.fromkeys(part.kind for part in parts))
        where = [f"for {kinds}"] * (not sizes or not report.kind) + [f"at {sizes}"] * bool(sizes)
        yield f"Limits {' '.join(where)}: {limits}"


def _funnel(report: Report) -> list[str]:
    rows = [f"{'Rejected by':<20}{'in order':>15}{'on its own':>15}{'left':>8}"]
    for stage in report.funnel:
        counts = (_portion(n, report.sample) for n in (stage.rejected, stage.rejected_alone))
        rows.append(f"{stage.filter:<20}{''.join(f'{c:>15}' for c in counts)}{stage.left:>8,}")
    total = f"Accepted: {report.accepted:,} of {report.sample:,} ({report.accepted_share:.1%})"
    return [*rows, total] if report.funnel else [total]


def _chart(name: str, histogram: Histogram) -> list[str]:
    tallest = max((each.count for each in histogram.bins), default=1)
    rows = []
    for each in histogram.bins:
        whole = ceil(_BAR * each.count / tallest)
        passing = round(whole * each.accepted / (each.count or 1))
        bar = "█" * passing + "░" * (whole - passing)
        rows.append(f"{each.label:>9} {bar} {each.count:,}")
    for threshold in reversed(histogram.thresholds):
        label = f" {threshold.filter}: {threshold.value:g} "
        rows.insert(threshold.bins_below, f"{label:─^{_COLUMN - 2}}")
    return [name.replace("_", " ").capitalize(), *rows]


def _conclusions(report: Report, charts: Mapping[str, Histogram]) -> Iterator[str]:
    if report.accepted < report.sample:
        yield "█ accepted  ░ rejected"
    fixed = {name: h.bins[0] for name, h in report.histograms.items() if h.bins}
    if same := [f"{n.replace('_', ' ')} {b.label}" for n, b in fixed.items() if n not in charts]:
        yield f"The same in all: {', '.join(same)}."
    barren = [_part_name(part, report) for part in report.parts if not part.accepted]
    if any(barren):
        yield f"Nothing in the sample is accepted at {', '.join(barren)}."
    if report.alternatives:
        yield "With the filters as they are, these accept more:"
    for other in report.alternatives:
        yield f"  {other} accepted {other.accepted:,} of {other.tried:,}"
    if report.looser:
        yield f"{report.looser[0].filter} rejects most. Looser values:"
    for step in report.looser:
        passing = f"{step.accepted:,} ({step.accepted_share:.1%})"
        yield f"  {step.filter}: {step.value:g} would accept {passing}"
    if report.remedy:
        yield f"Looser filters that would work: {_settings(report.remedy)}"
    if report.expected_seconds:
        yield f"Expected time for the section: {_duration(report.expected_seconds)}."


def _part_name(part: RecipeSample, report: Report) -> str:
    return " ".join(filter(None, (part.level, part.size, None if report.kind else part.kind)))


def _settings(limits: Mapping[str, float]) -> str:
    return ", ".join(f"{key}: {value:g}" for key, value in limits.items())


def _portion(count: int, whole: int) -> str:
    return f"{count:,} {f'({count / whole:.0%})':>6}" if whole else "0"


def _duration(seconds: float) -> str:
    if seconds < 1:
        return "under a second"
    return f"about {seconds:.0f} s" if seconds < 120 else f"about {seconds / 60:.0f} minutes"
