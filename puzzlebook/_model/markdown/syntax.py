"""The parser: CommonMark, and what editors add to its blocks."""

import re
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from puzzlebook._messages import quoted
from puzzlebook._model.markdown import additions, punctuation
from puzzlebook._model.markdown.passages import MarkdownError

MOST_IN_A_PARAGRAPH = 20_000
"""Characters. Matching quotes and brackets takes time that grows faster than their number."""

_LETTERED = r" *\(?(?:[a-zA-Z]|[ivx]+)[.)] "


@cache
def parser(language: str, *, with_additions: bool = True) -> Any:
    options = {"html": False, "typographer": True, "quotes": punctuation.quotes_of(language)}
    # Tables are read only to be refused: otherwise their rows would run together.
    made: Any = MarkdownIt("commonmark", options).enable(["smartquotes", "table"])
    # No address is followed, so none is unsafe, and each is printed as it was typed.
    made.validateLink, made.normalizeLink = lambda _: True, lambda address: address
    made.core.ruler.after("block", "check", _check_blocks)
    if with_additions:
        made.enable("strikethrough").use(footnote_plugin, move_to_end=False).use(deflist_plugin)
        made.inline.ruler.before("newline", "additions", additions.read_addition)
        made.inline.ruler.after("footnote_ref", "leftovers", additions.read_leftover)
        made.core.ruler.after("check", "prepare", _prepare_blocks)
        made.core.ruler.after("inline", "notes_in_place", _notes_in_place)
        made.core.ruler.before("smartquotes", "loose_bold", _loose_bold)
    made.core.ruler.before("smartquotes", "before_quotes", punctuation.before_quotes)
    made.core.ruler.after("smartquotes", "after_quotes", punctuation.after_quotes)
    return made


def code_lines(text: str) -> set[int]:
    """Those of code blocks, from 0. An indented comment is none: HTML is often indented."""
    tokens: list[Any] = []
    parser("en").block.parse(text, parser("en"), {}, tokens)
    return {
        line
        for token in tokens
        if token.type == "fence"
        or (token.type == "code_block" and not token.content.lstrip().startswith(("<", "%%")))
        for line in range(*token.map)
    }


def _check_blocks(state: Any) -> None:
    """Refuses tables, and what would be slow to read further."""
    for token in state.tokens:
        if token.type == "table_open":
            raise MarkdownError(additions.TABLE, state.env["lines"][token.map[0]])
        if token.type == "inline" and len(token.content) > MOST_IN_A_PARAGRAPH:
            reason = f"a paragraph may have up to {MOST_IN_A_PARAGRAPH:,} characters"
            raise MarkdownError(reason, state.env["lines"][token.map[0] if token.map else 0])


def _prepare_blocks(state: Any) -> None:
    """Takes off the marks of whole blocks, or refuses them."""
    typed, lines = state.src.split("\n"), state.env["lines"]
    for before, token in zip([None, *state.tokens], state.tokens, strict=False):
        first = token.map[0] if token.map else 0
        # Pandoc rules its tables with a run of dashes for each column.
        if token.type == "hr" and re.search(r"-{4,} +-{4,}", typed[first]):
            raise MarkdownError(additions.TABLE, lines[first])
        if token.type != "inline":
            continue
        if before and before.type == "heading_open":
            token.content = re.sub(rf"(?<![)\]]){additions.BRACES}$", "", token.content).rstrip()
        elif re.fullmatch(r"(?:\|(?: [^|\n]*)?(?:\n|$)){2,}", token.content):  # Pandoc's verse.
            token.content = "\\\n".join(line[1:].strip() for line in token.content.split("\n"))
        elif re.match(_LETTERED, token.content):  # Each item of Pandoc's list keeps its own line.
            token.content = re.sub(rf"(?<!\\)\n(?={_LETTERED})", "  \n", token.content)


def _notes_in_place(state: Any) -> None:
    """Makes a footnote that is written as ^[this] like any other."""
    for key, note in state.env.get("footnotes", {}).get("list", {}).items():
        if "tokens" in note:
            note["label"] = f" {key}"
            state.tokens += [
                Token("footnote_reference_open", "", 1, meta=note),
                Token("inline", "", 0, children=note["tokens"], content=note["content"]),
                Token("footnote_reference_close", "", -1),
            ]


def _loose_bold(state: Any) -> None:
    """Google Docs and Notion write `**Note: **text`, which in CommonMark is not bold."""
    for token in state.tokens:
        if token.children and "**" in token.content:
            token.children = [each for child in token.children for each in _with_bold(child)]


def _with_bold(text: Any) -> list[Any]:
    if text.type != "text":
        return [text]
    tokens = []
    pairs = r"(?<![A-Za-z\d*])\*\*(?! [^*]* \*\*)([^*]*\w[^*]*)\*\*(?!\*)"
    for n, part in enumerate(re.split(pairs, text.content)):
        words = text.copy(content=part)
        if n % 2:
            tokens += [Token("bold_open", "strong", 1), words, Token("bold_close", "strong", -1)]
        elif found := re.search(r"(?<!\S)\*\*[^\W\d]\w*", part):
            reason = f"the bold text at {quoted(found[0])} is never closed with **"
            tokens.append(text.copy(type="refused", content=reason))
        else:
            tokens.append(words)
    return tokens
