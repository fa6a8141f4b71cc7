"""Puts marks on a board in the browser, takes one whole hint, and reads what each press showed."""

import json
import re
from dataclasses import dataclass
from itertools import pairwise

from puzzlebook._puzzle.board import edge
from puzzlebook._puzzle.steps import Facts
from tests.support.player import KEY

_TAKE_HINT = """(() => {
  localStorage["%(key)s"] = %(stored)s;
  dispatchEvent(new Event("hashchange"));
  const all = (selector) => [...document.querySelectorAll(`.stage ${selector}`)];
  const traces = (selector) => all(selector).map((e) => e.getAttribute("d")).join("");
  const scenes = [];
  do {
    document.querySelector("[title=Hint]").click();
    const roles = ["known", "tried", "follows", "wrong"].map((role) => [role, {
      on: traces(`.${role} .on`),
      off: traces(`.${role} .cross`),
      numbers: all(`.${role}.number`).map((e) => [e.getAttribute("transform"), e.textContent]),
    }]);
    scenes.push({
      words: document.querySelector("#note").textContent,
      shaded: traces(".shaded"),
      stuck: traces(".stuck"),
      roles: Object.fromEntries(roles),
      saved: JSON.parse(localStorage["%(key)s"]).puzzles["%(id)s"],
    });
  } while (!scenes.at(-1).saved.past.length && !scenes.at(-1).saved.done && scenes.length < 9);
  return scenes;
})()"""


@dataclass
class Scene:
    words: str
    shaded: set
    """Places of the graph, or squares."""
    stuck: set
    known: Facts
    tried: Facts
    follows: Facts
    wrong: Facts
    board: Facts
    hints: int


def take_hint(player, puzzle, marks):
    stored = json.dumps({"puzzles": {puzzle.id: {"marks": _as_stored(puzzle, marks)}}})
    player.open(puzzle)
    script = _TAKE_HINT % {"key": KEY, "id": puzzle.id, "stored": json.dumps(stored)}
    return [_scene(puzzle, shown) for shown in player.evaluate(script)]


def _as_stored(puzzle, marks):
    index = puzzle.graph.index
    if puzzle.traits.written:
        values = {**puzzle.clues, **dict(marks.placed)}
        return [[values.get(cell, 0) for cell in index], [0] * len(index)]
    return [[index[a], index[b]] for a, b in marks.on] + [
        [-1, index[a], index[b]] for a, b in marks.off
    ]


def _as_facts(puzzle, stored):
    cells = puzzle.graph.cells
    if puzzle.traits.written:
        values = zip(cells, stored[0] if stored else (), strict=False)
        return Facts(placed=tuple((c, n) for c, n in values if n and c not in puzzle.clues))
    lines = [[cells[at] for at in line] for line in stored if line[0] >= 0]
    crosses = [edge(cells[cross[1]], cells[cross[2]]) for cross in stored if cross[0] < 0]
    return Facts(tuple(edge(*link) for line in lines for link in pairwise(line)), tuple(crosses))


def _scene(puzzle, shown):
    shift = 0.5 * puzzle.traits.on_points
    assert puzzle.board.grid == "square"

    def points(trace):
        pairs = re.findall(r"[ML(](-?[\d.]+) (-?[\d.]+)", trace)
        return [(float(y) / 100 + shift, float(x) / 100 + shift) for x, y in pairs]

    def place(point):
        return round(point[0]), round(point[1])

    def areas(trace):
        shapes = [points(shape) for shape in trace.split("Z") if shape]
        return {
            tuple(int(sum(axis) / len(s) + 0.01) for axis in zip(*s, strict=True)) for s in shapes
        }

    def facts(role):
        ends = list(map(place, points(role["on"])))
        crosses = [[place((r + d, c + d)) for d in (-0.3, 0.3)] for r, c in points(role["off"])]
        numbers = tuple((place(points(at)[0]), int(text)) for at, text in role["numbers"])
        return Facts(
            tuple(map(edge, ends[::2], ends[1::2])), tuple(edge(*two) for two in crosses), numbers
        )

    return Scene(
        shown["words"],
        areas(shown["shaded"]),
        areas(shown["stuck"]),
        **{name: facts(role) for name, role in shown["roles"].items()},
        board=_as_facts(puzzle, shown["saved"]["marks"]),
        hints=shown["saved"]["hints"],
    )
