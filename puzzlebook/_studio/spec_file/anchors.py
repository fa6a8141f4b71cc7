"""Parting what anchors, aliases and merges share. Every place reads as it did before."""

from collections.abc import Iterable

from puzzlebook._studio.spec_file import splices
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
    rows, index = Rows(text, node), node.entries.index(merge)
    own = {entry.key for entry in node.items}
    brought = [(key, entry.value.data()) for key, (entry, _) in node.by_key().items()]
    typed = [
        writer.key(key, value, rows.indent) if node.is_block else writer.pair(key, value)
        for key, value in brought
        if key not in own
    ]
    if not typed:
        return splices.remove(text, merge, None)
    for line in reversed(typed):
        rows.insert(index + 1, line)
    rows.remove(index)
    # A key without a value would now be there twice.
    blanks = [e for e in node.entries if e.key not in own and e.key in dict(brought)]
    if blanks:
        return splices.remove(text, blanks[0], None)
    return rows.text()


def hand_over(tree: Tree, node: Node, writer: Writer) -> str:
    """Give an anchor, and a copy of its value, to its first alias. The others then follow that."""
    first, *others = (entry for entry in tree.aliases() if entry.value.target is node)
    if first.key == MERGE and not others:
        return write_out_merge(tree, first, writer)
    anchor = node.anchor if others else ""
    text = splices.copy(tree.text, first, writer, anchor)
    return splices.without_anchor(text, node)


def write_out(tree: Tree, alias: Entry, writer: Writer) -> str:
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
