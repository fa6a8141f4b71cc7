"""Making an edit in a spec's text, and proving that nothing else has changed."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from puzzlebook import _limits as limits
from puzzlebook._formats.document import KeyPath
from puzzlebook._formats.text import tidy
from puzzlebook._studio.spec_file import anchors, splices
from puzzlebook._studio.spec_file.edits import (
    ABSENT,
    Edit,
    Insert,
    Move,
    Refused,
    Remove,
    Set,
    as_list,
    as_read,
    changes_nothing,
    meant,
    value_at,
)
from puzzlebook._studio.spec_file.encoding import with_line_ends
from puzzlebook._studio.spec_file.tree import MERGE, Entry, Tree, read_tree
from puzzlebook._studio.spec_file.writing import Writer
from puzzlebook.errors import InputError

_ONLY_COMMENTS = re.compile(r"(?:\s|#.*+|---)*+")
_MOST_STEPS = 200


def edited(text: str, *edits: Edit) -> str:
    """The text after the edits, made in turn, with all else as it was.

    Raises Refused for an edit that cannot be made, and InputError if the text does not parse.
    """
    new = tidy(text, "the spec")
    for edit in edits:
        new = _edited(new, edit)
    return with_line_ends(new, text)


def data_of(text: str) -> Any:
    """A spec that has only comments has no keys yet. Do not change what is returned."""
    return {} if _ONLY_COMMENTS.fullmatch(text) else read_tree(text).document.data


def _edited(text: str, edit: Edit) -> str:
    if len(edit.path) > limits.NESTING:
        raise Refused(f"the key is over the limit of {limits.NESTING} levels of nesting")
    data = data_of(text)
    if (edit.path or isinstance(edit, Set)) and changes_nothing(data, edit):
        return text
    wanted = meant(data, edit)
    if not isinstance(wanted, dict) or (edit.path and isinstance(edit.path[0], int)):
        raise Refused.at(edit.path, "a spec is made of keys with values")
    if _ONLY_COMMENTS.fullmatch(text):
        new = text + "\n" * (text[-1:] not in "\n") + Writer().block(wanted, 0) + "\n"
        if data_of(new) == wanted:
            return new
        raise Refused.at(edit.path, "the value cannot be written as YAML")
    before = read_tree(text)
    cause = "something else would change with it; edit the YAML itself"
    if not edit.path or _has_comments_to_keep(before, edit):
        for step in _in_steps(edit.path, value_at(data, edit.path), value_at(wanted, edit.path)):
            text = _edited(text, step)
        if data_of(text) == wanted:
            return text
        raise Refused.at(edit.path, cause)
    for start, quote_all in _attempts(before):
        try:
            return _attempt(before, start, edit, wanted, Writer.like(before, quote_all))
        except _Astray:
            pass
        except InputError as error:
            if _is_over_a_limit(error):
                raise Refused.at(edit.path, error.problems[0].message) from None
    raise Refused.at(edit.path, cause)


class _Astray(Exception):
    """This way of writing the edit does not read as meant."""


def _is_over_a_limit(error: InputError) -> bool:
    return error.problems[0].message.startswith("over the limit")


def _attempts(tree: Tree) -> Iterator[tuple[str, bool]]:
    """Texts to start from, each with a final line break, the least changed first."""
    text = tree.text.removesuffix("\n") + "\n"
    yield text, False
    yield text, True
    # Some block texts read differently once more lines follow them.
    for entry in reversed(list(tree.root.walk())):
        node = entry.value
        if node.style in ("|", ">"):
            header = text[node.body : node.end].split()[0]
            if "+" in header:
                text = splices.replace(text, entry, node.text, Writer(quote_all=True), node.anchor)
            elif node.end == len(tree.text) and "-" not in header:
                text = splices.spliced(text, node.body + 1, node.body + 1, "-")
    yield text, False
    yield text, True


def _attempt(before: Tree, text: str, edit: Edit, wanted: Any, writer: Writer) -> str:
    for _ in range(_MOST_STEPS):
        tree = read_tree(text)
        way: list[Entry] = []
        text, is_done = _step(tree, edit, wanted, writer, way)
        if is_done:
            if checked := _checked(before, text, wanted):
                return checked
            text = _unshared(tree, edit, way, writer)
    raise _Astray


def _checked(before: Tree, text: str, wanted: Any) -> str | None:
    """The text, if the product's reader finds in it what is wanted and no new fault."""
    for new in (text,) if before.text.endswith("\n") else (text.removesuffix("\n"), text):
        try:
            after = read_tree(new)
        except InputError as error:
            if _is_over_a_limit(error):
                raise
            continue
        faults = len(before.document.problems)
        with suppress(InputError):
            if len(after.document.problems) > faults:
                after = read_tree(anchors.without_idle_anchors(before, after))
        if after.document.data == wanted and len(after.document.problems) <= faults:
            return after.text
    return None


def _step(
    tree: Tree, edit: Edit, wanted: Any, writer: Writer, way: list[Entry]
) -> tuple[str, bool]:
    """Make the edit (True), or else one change that clears the way to it (False).

    The entries that it passes are added to `way`.
    """
    text, node, path = tree.text, tree.root, edit.path
    for depth, part in enumerate(path):
        here, is_last = path[:depth], depth == len(path) - 1
        holder, now = way[-1] if way else None, value_at(tree.document.data, here)
        new = value_at(wanted, here)
        if isinstance(part, int) and not isinstance(new, list):
            continue
        if holder:
            is_empty = node.real.kind == "list" and not node.real.entries
            if (
                now is ABSENT
                or now is None
                or (is_empty and "#" not in text[node.start : node.end])
            ):
                return splices.replace(text, holder, new, writer, style=":"), True
            if isinstance(part, int) and node.real.kind != "list":
                if as_list(now, here) != [now]:
                    return splices.replace(text, holder, new, writer, style="["), True
                if shared := anchors.used(tree, (entry.value for entry in way)):
                    return anchors.hand_over(tree, shared[0], writer), False
                return splices.enlist(text, holder, writer), False
            if node.target:
                return anchors.own_value(text, holder, writer), False
            if node.style == ":":
                return splices.retype(text, holder, f"{{{text[node.start : node.end]}}}"), False
        if isinstance(part, int):
            if is_last and isinstance(edit, Move):
                way.append(node.items[part])
                return splices.move(text, node, part, edit.to), True
            if part == len(node.items) or (is_last and isinstance(edit, Insert)):
                return splices.add_item(text, node, part, new[part], writer), True
            entry = node.items[part]
        else:
            own, given = node.own(part), node.by_key().get(part)
            if is_last and isinstance(edit, Remove):
                merge = node.own(MERGE)
                if merge and part in node.merged():
                    return anchors.write_out_merge(tree, merge, writer), False
                if own and sum(each.key == part for each in node.items) > 1:
                    return splices.remove(text, own, holder), False
            if own is None or (given and given[0] is not own):
                if own:
                    way.append(own)
                    return splices.replace(text, own, new[part], writer), True
                return splices.add_key(text, node, part, new[part], writer), True
            entry = own
        way.append(entry)
        node = entry.value
        if is_last and isinstance(edit, Remove):
            return splices.remove(text, entry, holder), True
    return splices.replace(text, way[-1], value_at(wanted, path), writer), True


def _unshared(tree: Tree, edit: Edit, way: list[Entry], writer: Writer) -> str:
    """Part one more thing that an edit has turned out to share with another place."""
    passed = [entry.value for entry in way]
    last = passed[-1] if passed else tree.root
    inner = [node for node in tree.anchored() if last.holds(node)]
    if not isinstance(edit, Move):
        is_adding = isinstance(edit, Insert) or not passed
        shared = anchors.used(tree, passed) + anchors.used(tree, [] if is_adding else inner, last)
    else:
        shared = anchors.used(tree, passed[:-1])
        beyond = way[-1].parent.items[edit.to].value
        for alias in tree.aliases():
            target, at = alias.value.real, alias.value.start
            if target in inner and last.end <= at < beyond.end:
                shared.append(target)
            elif last.holds(alias.value) and beyond.start <= target.start < last.start:
                return anchors.write_out(tree, alias, writer)
    if shared:
        return anchors.hand_over(tree, shared[0], writer)
    # Where a name is used for two anchors, a move changes which of them an alias means.
    names = Counter(node.anchor for node in tree.anchored())
    for alias in tree.aliases() if isinstance(edit, Move) else ():
        if names[alias.value.real.anchor] > 1:
            return anchors.write_out(tree, alias, writer)
    raise _Astray


def _has_comments_to_keep(tree: Tree, edit: Edit) -> bool:
    """True if a whole list or map is set over one with comments inside."""
    if not isinstance(edit, Set):
        return False
    node = tree.root
    for part in edit.path:
        if isinstance(part, str) and (entry := node.own(part)):
            node = entry.value
        elif isinstance(part, int) and node.kind == "list" and part < len(node.items):
            node = node.items[part].value
        elif part != 0:
            return False
    value = as_read(edit.value)
    kind = "map" if isinstance(value, dict) else "list" if isinstance(value, list) else None
    end = tree.text.find("\n", node.end) if node.is_block else node.end
    return node.kind == kind and "#" in tree.text[node.body : max(end, node.end)]


def _in_steps(path: KeyPath, old: Any, new: Any) -> Iterator[Edit]:
    """The small edits that make one list or map of another."""
    if isinstance(new, dict):
        yield from (Set((*path, key), value) for key, value in new.items())
        yield from (Remove((*path, key)) for key in old if key not in new)
        return
    items = list(old)
    for index, value in enumerate(new):
        if items[index : index + 1] == [value]:
            continue
        if value in items[index:]:
            at = items.index(value, index)
            items.insert(index, items.pop(at))
            yield Move((*path, at), index)
        elif index < len(items) and items[index] not in new[index:]:
            items[index] = value
            yield Set((*path, index), value)
        else:
            items.insert(index, value)
            yield Insert((*path, index), value)
    yield from (Remove((*path, len(new))) for _ in items[len(new) :])
