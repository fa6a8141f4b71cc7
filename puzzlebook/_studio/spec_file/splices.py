"""The smallest changes to a spec's text. Each gives the whole new text, unchecked."""

import re
from typing import Any

from puzzlebook._studio.spec_file.rows import Rows
from puzzlebook._studio.spec_file.tree import Entry, Node, column, line_end, line_start
from puzzlebook._studio.spec_file.writing import Writer

_COMMENT = re.compile(r"[^\S\n]+#.*")


def spliced(text: str, start: int, end: int, typed: str) -> str:
    return text[:start] + typed + text[end:]


def replace(
    text: str, entry: Entry, value: Any, writer: Writer, anchor: str = "", style: str = ""
) -> str:
    """Give an entry a new value, in the style of the old one."""
    old = entry.value
    style = style or ("-" if old.is_block and old.kind == "list" else old.style)
    if not entry.parent.is_block:
        return retype(text, entry, f"&{anchor} " * bool(anchor) + writer.inline(value, True, style))
    indent = column(text, entry.start)
    if entry.parent.kind == "map":
        typed = writer.after_key(value, indent, style)
    else:
        typed = writer.after_dash(value, indent, style)
        if anchor and value and not isinstance(value, str) and typed[1] not in "[{":
            typed = "\n" + " " * (indent + 1) + typed
    return _after_mark(text, entry, f" &{anchor}" * bool(anchor) + typed)


def copy(text: str, alias: Entry, writer: Writer, anchor: str = "") -> str:
    """Put in an alias's place what it stands for, typed as it is there if that can stand here."""
    node = alias.value.real
    inner = [entry.value for entry in node.walk()]
    is_tied = any(each.anchor or each.target or each.style in ("|", ">") for each in inner)
    if is_tied or not (node.is_block and alias.parent.is_block and alias.parent.kind == "map"):
        return replace(text, alias, node.data(), writer, anchor, node.style)
    step = writer.dash_step if node.kind == "list" else writer.step
    margin, old_margin = column(text, alias.start) + step, column(text, node.body)
    typed = "\n" + text[node.body : line_end(text, node.end)]
    typed = re.sub(rf"\n {{0,{old_margin}}}(?=.)", "\n" + " " * margin, typed)
    return _after_mark(text, alias, f" &{anchor}" * bool(anchor) + typed)


def retype(text: str, entry: Entry, typed: str) -> str:
    """Put one line of YAML in place of an entry's value."""
    old = entry.value
    if entry.parent.is_block:
        return _after_mark(text, entry, " " + typed)
    if old.start == old.end:
        typed = (" " if text[entry.mark - 1] == ":" else ": ") + typed
    return spliced(text, old.start, old.end, typed)


def _after_mark(text: str, entry: Entry, typed: str) -> str:
    """The comment beside the key stays there, as do any between the key and the old value."""
    old = entry.value
    first, newline, rest = typed.partition("\n")
    end, marks_line_end = line_end(text, old.end), line_end(text, entry.mark)
    is_long = old.is_block or old.style in ("|", ">")
    if not is_long and old.start < min(old.end, marks_line_end) and not newline:
        return spliced(text, old.start, old.end, typed.lstrip(" "))
    beside, between = "" if is_long else text[old.end : end], ""
    if old.body > marks_line_end or old.style in ("|", ">"):
        comment = _COMMENT.search(text, entry.mark, marks_line_end)
        beside = (comment[0] if comment else "") + beside
        between = text[marks_line_end : max(marks_line_end, line_start(text, old.body) - 1)]
        between = "".join(re.findall(r"\n[^\S\n]*#.*", between))
    if re.fullmatch(r".* [|>]-?", first):
        return spliced(text, entry.mark, end, first + beside + newline + rest + between)
    return spliced(text, entry.mark, end, first + beside + between + newline + rest)


def add_key(text: str, node: Node, key: str, value: Any, writer: Writer) -> str:
    if not node.entries:
        return spliced(text, node.body + 1, node.body + 1, writer.pair(key, value))
    rows, index = Rows(text, node), len(node.entries)
    typed = writer.key(key, value, rows.indent) if node.is_block else writer.pair(key, value)
    if node.is_block and rows.indent == 0 and not isinstance(value, dict | list):
        # The book's own keys stand together, above the long list of sections.
        leaves = [n for n, entry in enumerate(node.entries) if entry.value.kind == "scalar"]
        index = leaves[-1] + 1 if leaves else index
    rows.insert(index, typed)
    return rows.text()


def add_item(text: str, node: Node, index: int, value: Any, writer: Writer) -> str:
    if not node.entries:
        return spliced(text, node.body + 1, node.body + 1, writer.inline(value))
    rows, items = Rows(text, node), node.items
    near = items[max(0, index - 1)] if items else node.entries[0]
    if node.is_block:
        gap = near.value.start - near.mark
        gap = gap if gap and not text[near.mark : near.value.start].strip(" ") else 1
        style = near.value.style if near.value.style == "{" else ""
        typed = "-" + writer.after_dash(value, rows.indent, style, gap)
    else:
        typed = writer.inline(value)
    rows.insert(node.entries.index(near) + (index > 0), typed)
    return rows.text()


def remove(text: str, entry: Entry, holder: Entry | None) -> str:
    """`holder` is the entry whose value it is taken from."""
    node = entry.parent
    if len(node.entries) > 1 or not node.is_block:
        rows = Rows(text, node)
        rows.remove(node.entries.index(entry))
        if len(node.entries) > 1 or rows.are_lines:
            return rows.text()
        end = entry.value.end if entry.comma is None else entry.comma + 1
        return spliced(text, entry.start, end, "")
    empty = "[]" if node.kind == "list" else "{}"
    if holder is None or text[line_start(text, entry.start) : entry.start].strip():
        return spliced(text, entry.start, line_end(text, node.end), empty)
    rows = Rows(text, node)
    rows.remove(0)
    at = node.anchor_at + 1 + len(node.anchor) if node.anchor else holder.mark
    return spliced(rows.text(), at, at, " " + empty)


def move(text: str, node: Node, index: int, to: int) -> str:
    rows = Rows(text, node)
    rows.move(node.entries.index(node.items[index]), node.entries.index(node.items[to]))
    return rows.text()


def enlist(text: str, entry: Entry, writer: Writer) -> str:
    """Make a list of a value that stood alone, keeping its text."""
    node = entry.value
    typed = text[node.start : node.end]
    if not node.is_block:
        if node.kind == "map" and entry.parent.is_block and "\n" not in typed:
            margin = " " * (column(text, entry.start) + writer.dash_step)
            return spliced(text, entry.mark, node.start, f"\n{margin}- ")
        if node.kind == "scalar" and not (node.style in ("'", '"') and "\n" not in typed):
            anchor = f"&{node.anchor} " * bool(node.anchor)
            return retype(text, entry, f"[{anchor}{writer.inline(node.data())}]")
        return spliced(text, node.start, node.end, f"[{typed}]")
    indent = column(text, node.body)
    end = line_end(text, node.end)
    below = re.compile(rf"(?:\n+ {{{indent},}}#.*)*").match(text, end)
    end = below.end() if below else end
    typed = re.sub(r"\n(?=.)", "\n  ", text[node.body : end])
    anchor = f"&{node.anchor}\n{' ' * (indent + 2)}" * bool(node.anchor)
    return without_anchor(spliced(text, node.body, end, f"- {anchor}{typed}"), node)


def without_anchor(text: str, node: Node) -> str:
    if not node.anchor:
        return text
    start, end = node.anchor_at, node.anchor_at + 1 + len(node.anchor)
    if text[start - 2 : start] == "- " and node.is_block and not text[end : node.body].strip():
        return spliced(text, start, node.body, "")
    if text[start - 1] == " ":
        is_first = not text[line_start(text, start) : start].strip()
        start -= not is_first
        end += is_first and text[end] == " "
    else:
        end += text[end] == " "
    return spliced(text, start, end, "")
