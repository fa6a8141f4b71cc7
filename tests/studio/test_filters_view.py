import threading

import pytest

from puzzlebook._generate.candidates import Candidates
from puzzlebook._generate.filters import FILTERS, is_upper
from puzzlebook._generate.request import requests
from puzzlebook._generate.sample import accepted, rejections, sample, under
from puzzlebook._runtime.context import Run, open_context
from puzzlebook._tune.report import stops
from tests.support.specs import GATED, parse_spec, spec_text
from tests.support.studio import until

WALKS = """\
title: Walks
filters: {max_solutions: 10}
sections:
  - title: <b>Wild</b>
    kind: gated
    size: 6
    count: 3
    filters:
      min_cells: 16   # no specks
"""
CLASS = """\
title: Class
pupils: [{name: Ada, group: Otters}, {name: Sam, group: Foxes}]
groups: {Otters: {size: 4}, Foxes: {size: 5}}
sections:
  - count: 2
    level: easy
    effort: quick
    mix: [{kind: zip}, {kind: numbrix}]
"""
CELLS = '[aria-label="Fewest cells"].filter'


def settle(person):
    person.wait("!!document.querySelector('.tuning[aria-busy=false] .filter')")


def test_the_side_panel_marks_the_section_in_view(studio, person):
    plain = "sections:\n  - {title: Plain, kind: zip, count: 1, size: 4, effort: quick}\n"
    marked = ".side [aria-current=true] .summary"
    person.open(studio(WALKS.replace("sections:\n", plain)).address + "#filters")
    person.sees("Wild", marked)
    person.click("Plain", ".side")
    person.click("Plain", ".side")
    person.sees("Plain", ".masthead")
    assert "Plain" in person.text(marked) and not person.text(".side .open")
    person.click("Pages", "nav")
    until(lambda: not person.text(marked))


def test_progress_shows_over_figures_that_are_out_of_date(studio, person, monkeypatch):
    client = studio(WALKS)
    person.open(client.address + "#filters")
    settle(person)

    def endless(_part, context, _candidates, stage):
        while not threading.Event().wait(0.02):
            context.begin(stage, 3)

    monkeypatch.setattr("puzzlebook._studio.calls.filters.sample_part", endless)
    client.edit({"set": ["sections", 0, "filters", "min_cells"], "value": 15})
    person.sees("Trying boards", ".tuning [role=progressbar]")
    assert person.text(CELLS)


def test_every_stop_foretells_what_the_filters_would_do():
    loose = {key: 30 if is_upper(key) else 1 for key in ("max_clues", "min_score", "max_holes")}
    plan = parse_spec(spec_text(GATED | {"size": 6, "filters": loose}))
    with open_context(Run(jobs=1)) as context, Candidates(context, plan.seed) as candidates:
        request = next(iter(requests(plan.parts[0]))).for_a_trial()
        trials = sample(candidates, request, 150, 1_500)
    limits = trials[0].judge.limits
    assert len(limits) > 7
    for key in filter(limits.__contains__, FILTERS):
        found = stops(trials, key, limits[key])
        assert limits[key] in [stop.value for stop in found]
        for place, stop in enumerate(found):
            kept = found[: place + 1] if is_upper(key) else found[place:]
            if stop.value <= 100:
                then = under(trials, {key: stop.value})
                assert sum(each.otherwise_fine for each in kept) == accepted(then), (key, stop)
                assert sum(s.count for s in found if s not in kept) == rejections(then)[key]


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard"])
def test_a_handle_changes_one_value_and_shows_its_share(studio, person, device):
    client = studio(WALKS)
    person.open(f"{client.address}#filters")
    settle(person)
    assert person.text("main h2") == "<b>Wild</b>"
    before = person.text(f"{CELLS} output")
    slider = f"document.querySelector('{CELLS} [type=range]')"
    if device == "keyboard":
        person.tab.evaluate(f"{slider}.focus()")
        person.tab.key("ArrowRight", "")
    else:
        box = person.tab.evaluate(f"{slider}.getBoundingClientRect().toJSON()")
        share = person.tab.evaluate(f"{slider}.value / {slider}.max")
        x, y = box["x"] + 10 + share * (box["width"] - 20), box["bottom"] - 17
        person.tab.stroke(device, [(x + step, y) for step in (0, 20, 40)])
    until(lambda: client.spec.read_text() != WALKS)
    limit = person.tab.evaluate(f"document.querySelector('{CELLS} .limit').value")
    until(lambda: client.spec.read_text() == WALKS.replace("16", limit))
    foretold = person.text(f"{CELLS} output")
    cells = client.ask("filters_figures", section=0, place=0)["filters"][0]
    assert int(limit) > 16 and before != foretold == f"rejects {cells['rejected'] / 10 + 0.01:.0f}%"


def test_filters_are_added_lifted_and_traced_to_their_source(studio, person):
    client = studio(WALKS)
    person.open(f"{client.address}#filters")
    assert person.sees("the book’s limit", '[aria-label="Most solutions"].filter')
    assert person.sees("the usual limit", '[aria-label="Longest corridor"].filter')
    assert person.sees("corridor", '[aria-label="Just missed"]')
    person.click("Most holes", ".offered")
    until(lambda: "max_holes: " in client.spec.read_text())
    person.click("Lift most holes")
    until(lambda: client.spec.read_text() == WALKS)
    person.click("Lift longest corridor")
    until(lambda: client.spec.read_text() == WALKS + "      max_chain_length: none\n")
    assert person.unlabelled() == []


def test_the_boards_are_the_books_own_and_a_corridor_is_marked(studio):
    client = studio(WALKS)
    own = client.ask("filters_boards", section=0, place=0)
    puzzles = client.session.work(client.session.book.book).puzzles
    assert [(each["number"], each["measures"]["clues"]) for each in own] == [
        (each.number, len(each.clues)) for each in puzzles
    ]
    marked = {
        each["fails"][0]: "#f7b9ae" in each["svg"]
        for each in client.ask("filters_misses", section=0, place=0)
    }
    assert marked["max_chain_length"] and not marked["min_cells"]


def test_a_filter_reaches_only_the_chosen_groups_part_of_a_mix(studio, person):
    client = studio(CLASS)
    person.open(f"{client.address}#filters").click("Foxes · Line")
    person.wait("!!document.querySelector('.tuning[aria-busy=false] .offered')")
    person.click("Most work to solve", ".offered")
    until(lambda: client.spec.read_text() != CLASS)
    assert "groups: {Foxes: {filters: {max_score: " in client.spec.read_text()
    parts = parse_spec(client.spec.read_text()).parts
    assert [tuple(p.address) for p in parts if any(p.limits.values())] == [(0, "foxes", 0)]


def test_the_puzzles_of_a_file_are_measured(studio):
    client = studio("title: Mine\nsections: [{from: mine.txt, kind: numbrix}]\n")
    client.upload("mine.txt", b"1 . 3\n. . .\n7 . 9\n\n1 2 3\n6 . 4\n7 . 9\n")
    client.edit({"set": ["sections", 0, "filters", "max_clues"], "value": 5})
    client.settled()
    figures = client.ask("filters_figures", section=0, place=0)
    assert (figures["sample"], figures["accepted"]) == (2, 1)
    assert client.ask("filters_misses", section=0, place=0)[0]["fails"] == ["max_clues"]


def test_one_click_cures_a_section_that_cannot_be_filled(studio, person):
    client = studio(WALKS.replace("16", "37"))
    (problem,) = client.settled()["problems"]
    (remedy, *_) = problem["remedies"]
    cured = remedy["keys"]["filters"]["min_cells"]
    assert f"min_cells: {cured} would work" in problem["message"]
    person.open(f"{client.address}#filters").click(f"Set fewest cells to {cured}", "main")
    until(lambda: client.spec.read_text() == WALKS.replace("16", str(cured)))
    until(lambda: client.settled()["problems"] == [])
