"""Making an edit in a spec's text, and proving that nothing else has changed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from itertools import product
from typing import Any

from puzzlebook import _limits as limits
from puzzlebook._studio.spec_file import anchors, edits, splices
from puzzlebook._studio.spec_file.edits import ABSENT, Edit, Refused, as_list, value_at
from puzzlebook._studio.spec_file.tree import MERGE, Entry, Tree, line_end, read_tree
from puzzlebook._studio.spec_file.writing import Writer
from puzzlebook.errors import InputError

_ONLY_COMMENTS = re.compile(r"(?:\s|#.*+|---)*+")
_MOST_STEPS = 200


class _Astray(Exception):
    """This way of writing the edit does not read as meant."""


def data_of(text: str) -> Any:
    """A spec that has only comments has no keys yet. Do not change what is returned."""
    return {} if _ONLY_COMMENTS.fullmatch(text) else read_tree(text).document.data


def edited(text: str, edit: Edit) -> str:
    """A text with plain newlines after the edit, with all else as it was.

    Raises Refused for an edit that cannot be made, and InputError if the text does not parse.
    """
    if len(edit.path) > limits.NESTING:
        raise Refused(f"the key is over the limit of {limits.NESTING} levels of nesting")
    if edits.changes_nothing(data := data_of(text), edit):
        return text
    wanted = edits.meant(data, edit)
    are_keys = isinstance(data, dict) and isinstance(wanted, dict)
    if not are_keys or (edit.path and isinstance(edit.path[0], int)):
        raise Refused.at(edit.path, "a spec is made of keys with values")
    old, new = value_at(data, edit.path), value_at(wanted, edit.path)
    cause = "something else would change with it; edit the YAML itself"
    if _ONLY_COMMENTS.fullmatch(text):
        text += "\n" * (text[-1:] not in "\n") + Writer().block(wanted, 0) + "\n"
        cause = "the value cannot be written as YAML"
    elif _needs_steps(before := read_tree(text), edit, old, new):
        text = reduce(edited, edits.in_steps(edit.path, old, new), text)
    else:
        for start, quote_all in product(_starts(before), (False, True)):
            with suppress(_Astray):
                return _attempt(before, start, edit, wanted, Writer.like(before, quote_all))
    if data_of(text) != wanted:
        raise Refused.at(edit.path, cause)
    return text


def _needs_steps(tree: Tree, edit: Edit, old: Any, new: Any) -> bool:
    """True if a whole list or map is set over the spec, or over one with comments inside."""
    if edit.verb != "set" or type(old) is not type(new) or not isinstance(new, dict | list):
        return False
    node, anchor = tree.find(edit.path)
    end = line_end(tree.text, node.end) if node.is_block else node.end
    return not edit.path or (not anchor and "#" in tree.text[node.body : end])


def _starts(tree: Tree) -> Iterator[str]:
    """Texts to start from, each with a final line break, the least changed first."""
    yield (text := tree.text.removesuffix("\n") + "\n")
    # Some block texts read differently once more lines follow them.
    for entry in reversed(list(tree.root.walk())):
        node = entry.value
        if node.style in ("|", ">"):
            header = text[node.body : node.end].split()[0]
            if "+" in header:
                text = splices.replace(text, entry, node.text, Writer(quote_all=True), node.anchor)
            elif node.end == len(tree.text) and "-" not in header:
                text = splices.spliced(text, node.body + 1, node.body + 1, "-")
    yield text


def _attempt(before: Tree, text: str, edit: Edit, wanted: Any, writer: Writer) -> str:
    """The edit is made once the product's reader finds what is wanted, and no new fault."""
    faults = len(before.document.problems)
    for _ in range(_MOST_STEPS):
        tree, way = _read(text, edit), list[Entry]()
        text, is_done = _step(tree, edit, wanted, writer, way)
        if not is_done:
            continue
        for new in (text,) if before.text.endswith("\n") else (text.removesuffix("\n"), text):
            with suppress(_Astray):
                if len((after := _read(new, edit)).document.problems) > faults:
                    after = _read(anchors.without_idle_anchors(before, after), edit)
                if after.document.data == wanted and len(after.document.problems) <= faults:
                    return after.text
        if not (text := anchors.unshared(tree, edit, way, writer)):
            break
    raise _Astray


def _read(text: str, edit: Edit) -> Tree:
    try:
        return read_tree(text)
    except InputError as error:
        cause = error.problems[0].message
    # No other way of writing it would keep the limit.
    raise Refused.at(edit.path, cause) if cause.startswith("over the limit") else _Astray


def _step(
    tree: Tree, edit: Edit, wanted: Any, writer: Writer, way: list[Entry]
) -> tuple[str, bool]:
    """Make the edit (True), or else one change that clears the way to it (False).

    The entries that it passes are added to `way`.
    """
    text, node, path = tree.text, tree.root, edit.path
    for depth, part in enumerate(path):
        here, verb = path[:depth], edit.verb if depth == len(path) - 1 else "set"
        holder, now = way[-1] if way else None, value_at(tree.document.data, here)
        new = value_at(wanted, here)
        if isinstance(part, int) and not isinstance(new, list):
            continue
        if holder:
            is_empty = node.real.kind == "list" and not node.real.entries
            if now in (ABSENT, None) or (is_empty and "#" not in text[node.start : node.end]):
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
            if verb == "move":
                way.append(node.items[part])
                return splices.move(text, node, part, edit.to), True
            if part == len(node.items) or verb == "insert":
                return splices.add_item(text, node, part, new[part], writer), True
            entry = node.items[part]
        else:
            own = node.own(part)
            if verb == "remove":
                if (merge := node.own(MERGE)) and part in node.merged():
                    return anchors.write_out_merge(tree, merge, writer), False
                if own and sum(each.key == part for each in node.items) > 1:
                    return splices.remove(text, own, holder), False
            if own is None:
                return splices.add_key(text, node, part, new[part], writer), True
            if node.by_key().get(part, own) is not own:
                way.append(own)
                return splices.replace(text, own, new[part], writer), True
            entry = own
        way.append(entry)
        node = entry.value
        if verb == "remove":
            return splices.remove(text, entry, holder), True
    return splices.replace(text, way[-1], value_at(wanted, path), writer), True
