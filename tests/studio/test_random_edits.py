"""Random edits of specs as people write them change only what was meant."""

import copy
import random
import re
from collections import Counter
from pathlib import Path

import pytest

from puzzlebook._formats.document import parse_document
from puzzlebook._formats.text import tidy
from tests.support.edits import Insert, Move, Remove, Set, edited

ROOT = Path(__file__).parents[2]
SHIPPED = [
    ROOT / "book.yaml",
    *sorted(ROOT.glob("examples/*/book.yaml")),
    *sorted(ROOT.glob("puzzlebook/_presets/*.yaml")),
]
TEXTS = [
    *["plain", "Why? Because: yes", "#1 fan", "a #b", "it's", '"so"', "null", "~", "", " x ", "-"],
    *[
        "a, b",
        "[x]",
        "{y}",
        "*z",
        "&co",
        "!",
        "%",
        "|",
        ">",
        "---",
        "...",
        "##./###",
        "#abc",
        "\\n",
    ],
    *["one\ntwo", "one\n\n  two\n", "x\n\n", " a\nb", "#.\n##", "a\tb", "a\r\nb", "\x07\x85\u2028"],
    *["é😀", "\ufeffx", "\xa0x\xa0", "k:\xa0v\n```\n", "a \n \nb", "? x", "<<", "-5", "x:"],
]
VALUES = [*TEXTS, 3, 0.25, True, [], {}, ["a", "b, c"], {"n": 1, "m": ["x\ny"]}, [{"k": "v"}, [1]]]
LEAVES = [
    *["zip", "7x9  # note", "'it''s'", '"a b" # note', "[a, 'b', c]", "[ ]", "{a: 1, b: [x, y],}"],
    *["", " # nothing", "null", "two\n@  lines", "|\n@  a\n\n@  # b", ">- # note\n@  a\n@  b"],
    *[
        "|+\n@  kept\n",
        "[\n@  a, # first\n@  # second\n@  b\n@ ]",
        "[a, # first\n@  b, c]",
        "[k: v]",
    ],
]
OWN = [
    "accent: #b3202c # red",
    "shape: ##./###",
    "shape: # an L\n@  #.\n@  ##",
    "art: [#123, #456]",
]


def odd_spec(rng):
    step, dash = rng.choice([(2, 2), (4, 4), (2, 0), (3, 1)])
    anchors = {}

    def keys(indent, depth):
        lines = []
        if (maps := [name for name in anchors if anchors[name]]) and rng.random() < 0.5:
            one, other = rng.choice(maps), rng.choice(maps)
            lines.append(rng.choice([f"<<: *{one}", f"<<: [*{one}, *{other}]"]))
        for key in rng.sample(["kind", "count", "filters", "mix", "name"], rng.randint(1, 3)):
            above = f"# on {key}\n@" * (rng.random() < 0.2 and bool(lines))
            lines.append(f"{above}{key}:{value(indent, depth, True)}")
        lines += rng.sample(OWN, rng.random() < 0.2)
        return "\n@".join(lines).replace("@", " " * indent)

    def value(indent, depth, after_key):
        roll, name = rng.random(), rng.choice(["", "", "", "a", "b", "c"])
        anchor = f" &{name}" * bool(name)
        if anchors and roll < 0.15:
            return f" *{rng.choice(sorted(anchors))}"
        if depth > 2 or roll < 0.55:
            leaf = rng.choice(LEAVES)
            if not leaf[:1].strip() or leaf == "null":
                return f" {leaf}".rstrip()
            anchors.update({name: leaf[0] == "{"} if name else {})
            return f"{anchor} {leaf}".replace("@", " " * indent)
        anchors.pop(name, None)
        is_map = roll < 0.8
        inner = indent + ((step if is_map else dash) if after_key else 2)
        body = (keys if is_map else items)(inner, depth + 1)
        anchors.update({name: anchors.get(name, is_map)} if name else {})
        return f"{anchor}\n{' ' * inner}{body}" if after_key or name else f" {body}"

    def items(indent, depth):
        margin = " " * indent
        gap = rng.choice(["\n", "\n\n", f"\n{margin}# next\n", "\n\n# loose\n\n"]) + margin
        return gap.join(f"-{value(indent, depth, False)}" for _ in range(rng.randint(1, 3)))

    text = f"# top\n{keys(0, 1)}\nsections:\n{' ' * dash}{items(dash, 0)}" + rng.choice(["\n", ""])
    return rng.choice(["", "\ufeff"]) + text.replace("\n", rng.choice(["\n", "\r\n"]))


def read(text):
    return parse_document(tidy(text, "b"), "b")


def places(data, path=()):
    if isinstance(data, dict | list):
        yield path, data
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from places(data[key], (*path, key))


def as_text(value):
    if isinstance(value, dict):
        return {key: as_text(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(as_text, value))
    return value if isinstance(value, str) else str(value).lower()


def random_edit(rng, data):
    """An edit, which is also made in the data."""
    path, holder = rng.choice(list(places(data)))
    value, roll = rng.choice(VALUES), rng.random()
    keys = list(holder) if isinstance(holder, dict) else range(len(holder))
    if not keys or roll < 0.25:
        if isinstance(holder, dict):
            key = rng.choice([text for text in TEXTS if text != "<<" and text not in holder])
            holder[key] = {"deep": as_text(value)}
            return Set((*path, key, "deep"), value)
        holder.insert(index := rng.randint(0, len(holder)), as_text(value))
        return Insert((*path, index), value)
    key = rng.choice(keys)
    if roll < 0.5:
        del holder[key]
        return Remove((*path, key))
    if roll < 0.75 and isinstance(holder, list):
        holder.insert(to := rng.choice(keys), holder.pop(key))
        return Move((*path, key), to)
    if as_text(value) == [holder[key]] or (value == [] and holder[key] is None):
        value = "other"
    holder[key] = as_text(value)
    return Set((*path, key), value)


def check_edits(rng, text, count):
    for _ in range(count):
        before = read(text)
        data = copy.deepcopy(before.data)
        edit = random_edit(rng, data)
        new = edited(text, edit)
        after = read(new)
        assert after.data == data, (text, edit)
        assert len(after.problems) <= len(before.problems)
        assert new.startswith("\ufeff") == text.startswith("\ufeff")
        if "\r\n" in text:
            assert not re.search(r"(?<!\r)\n", new)
        if not re.search(r"(?m)[:-] &\w+(?: |\r?$)|\|\+", text) and text.endswith("\n"):
            check_bytes(text, new, edit, before.places.known)
        text = new


def check_bytes(text, new, edit, known):
    """Lines may go only from the edited entry, or from the line of what holds it."""
    lines = text.splitlines(True)
    gone = Counter(lines) - Counter(new.splitlines(True))
    path = edit.path[:-1] if edit.verb == "move" else edit.path
    while path not in known:
        path = path[:-1]
    own = [at.line for key, at in known.items() if key[: len(path)] == path]
    others = [at.line for key, at in known.items() if key[: len(path)] != path]
    first = max((line for line in others if line < min(own)), default=1)
    last = min((line for line in others if line > max(own)), default=len(lines))
    assert not gone - Counter(lines[first - 1 : last]), (text, edit)
    assert new.startswith("".join(lines[: first - 1])), (text, edit)
    assert new.endswith("".join(lines[last:])), (text, edit)
    if edit.is_about_order:
        comments = [Counter(re.findall(r"# [a-z]+", each)) for each in (text, new)]
        assert comments[0] == comments[1], (text, edit)


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_shipped_specs(path):
    check_edits(random.Random(path.name), path.read_text("utf-8"), 10)


@pytest.mark.parametrize("seed", range(4))
def test_odd_specs(seed):
    rng = random.Random(seed)
    for _ in range(12):
        check_edits(rng, odd_spec(rng), 3)


def test_one_value_grows_into_a_list():
    rng = random.Random(0)
    for _ in range(12):
        data = read(text := odd_spec(rng)).data
        maps = [(path, each) for path, each in places(data) if isinstance(each, dict)]
        lone = [(p, m, k) for p, m in maps for k in m if isinstance(m[k], str | dict)]
        if lone:
            path, holder, key = rng.choice(lone)
            holder[key] = [holder[key], "new"]
            assert read(edited(text, Insert((*path, key, 1), "new"))).data == data, text
