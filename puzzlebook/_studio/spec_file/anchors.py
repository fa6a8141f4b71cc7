"""Parting what anchors, aliases and merges share. Every place reads as it did before."""

from collections import Counter
from collections.abc import Iterable

from puzzlebook._studio.spec_file import splices
from puzzlebook._studio.spec_file.edits import Edit
from puzzlebook._studio.spec_file.rows import Rows
from puzzlebook._studio.spec_file.tree import MERGE, Entry, Node, Tree, column
from puzzlebook._studio.spec_file.writing import Writer


def own_value(text: str, entry: Entry, writer: Writer) -> str:
    """In place of an alias, something that can be edited. A map still inherits its keys."""
    target = entry.value.real
    if target.kind != "map":
        return splices.copy(text, entry, writer)
    merge = f"{MERGE}: *{target.anchor}"
    if not entry.parent.is_block or target.style:
        return splices.retype(text, entry, f"{{{merge}}}")
    if entry.parent.kind == "list":
        return splices.retype(text, entry, merge)
    margin = " " * (column(text, entry.start) + writer.step)
    return splices.spliced(text, entry.mark, entry.value.end, f"\n{margin}{merge}")


def write_out_merge(tree: Tree, merge: Entry, writer: Writer) -> str:
    """Put the keys that a `<<` brings in its place, or take a step towards that."""
    text, node = tree.text, merge.parent
    inner = (each for each in tree.anchored() if merge.value.holds(each))
    if shared := used(tree, inner, merge.value):
        return hand_over(tree, shared[0], writer)
    own, keys = {entry.key for entry in node.items}, node.by_key()
    brought = {key: entry.value.data() for key, entry in keys.items() if key not in own}
    if not brought:
        return splices.remove(text, merge, None)
    # A key without a value would be there twice.
    if blanks := [entry for entry in node.entries if entry.key in brought]:
        return splices.remove(text, blanks[0], None)
    rows, index = Rows(text, node), node.entries.index(merge)
    for key, value in reversed(brought.items()):
        typed = writer.key(key, value, rows.indent) if node.is_block else writer.pair(key, value)
        rows.insert(index + 1, typed)
    rows.remove(index)
    return rows.text()


def hand_over(tree: Tree, node: Node, writer: Writer) -> str:
    """Give an anchor, and a copy of its value, to its first alias. The others then follow that."""
    first, *others = (entry for entry in tree.aliases() if entry.value.target is node)
    if first.key == MERGE and not others:
        return write_out_merge(tree, first, writer)
    text = splices.copy(tree.text, first, writer, node.anchor if others else "")
    return splices.without_anchor(text, node)


def unshared(tree: Tree, edit: Edit, way: list[Entry], writer: Writer) -> str:
    """Part one more thing that an edit along this way shares with others. Empty if none is left."""
    passed = [entry.value for entry in way]
    last = passed[-1] if passed else tree.root
    inner = [node for node in tree.anchored() if last.holds(node)]
    if edit.verb != "move":
        is_adding = edit.verb == "insert" or not passed
        shared = used(tree, passed) + used(tree, [] if is_adding else inner, last)
        return hand_over(tree, shared[0], writer) if shared else ""
    shared, beyond = used(tree, passed[:-1]), way[-1].parent.items[edit.to].value
    for alias in tree.aliases():
        target = alias.value.real
        if target in inner and last.end <= alias.value.start < beyond.end:
            shared.append(target)
        elif last.holds(alias.value) and beyond.start <= target.start < last.start:
            return _write_out(tree, alias, writer)
    if shared:
        return hand_over(tree, shared[0], writer)
    # Where a name is used for two anchors, a move changes which of them an alias means.
    names = Counter(node.anchor for node in tree.anchored())
    twice = [alias for alias in tree.aliases() if names[alias.value.real.anchor] > 1]
    return _write_out(tree, twice[0], writer) if twice else ""


def _write_out(tree: Tree, alias: Entry, writer: Writer) -> str:
    if alias.key == MERGE:
        return write_out_merge(tree, alias, writer)
    return splices.copy(tree.text, alias, writer)


def used(tree: Tree, nodes: Iterable[Node], outside: Node | None = None) -> list[Node]:
    """Those that an alias refers to."""
    aliases = (entry.value for entry in tree.aliases())
    targets = {alias.target for alias in aliases if not (outside and outside.holds(alias))}
    return [node for node in nodes if node in targets]


def without_idle_anchors(before: Tree, after: Tree) -> str:
    """The reader takes an anchor without an alias, on a text, for a mistyped `&`."""
    names = {node.anchor for node in used(before, before.anchored())}
    text, in_use = after.text, used(after, after.anchored())
    for node in reversed(after.anchored()):
        if node.kind == "scalar" and node.anchor in names and node not in in_use:
            text = splices.without_anchor(text, node)
    return text
