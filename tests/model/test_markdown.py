"""Markdown as editors save it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlebook._model.markdown.passages import MarkdownError
from puzzlebook._model.markdown.reader import read_markdown
from puzzlebook._model.prose import Prose


def outline(text, language="en"):
    """The passages between bars, each with its markers, and its effects as tags."""

    def shown(passage):
        words = "".join(
            f"<{'+'.join(sorted(span.effects))} {span.text}>" if span.effects else span.text
            for span in passage.spans
        )
        markers = [each.marker for each in passage.nesting]
        form = [passage.form] * (passage.form != "text")
        return " ".join(filter(None, [*markers, *form, passage.align, words]))

    return "|".join(map(shown, read_markdown(text, language)))


@pytest.mark.parametrize(
    "text",
    [
        "---\ntags: [book, secret]\ncreated: 2026-03-14\n---\n\nGo on.",
        "\n---\r\n# secret\r\ntitle: a\r\n\r\nb: c\r\n...\r\nGo on.",
        "---\n---\nGo on.",
        "---\nüber (x):secret\n---\nGo on.",
        "Go on.\n\n---\ntags:\n  - secret\ncreated: 1\n---\n",
        '+++\ntitle = "secret"\n+++\nGo on.',
        "% Title\n% Author\n\nGo on.",
        "Go <!-- secret --> on<!--secret-->.",
        "Go on. <!-- secret\n\n# secret\n-->",
        "<!--\n```\nsecret\n-->\nGo on.",
        "Go on.\n\n    <!-- secret -->",
        "Go %%secret%% on. %%a%% %%b%%",
        "%%\nsecret\n\n- secret\n%%\nGo on.",
        "Go %% it's `secret %% on.",
        "Go on.\n[//]: # (secret)\n\n[comment]: <> (secret)",
        "Go {>>secret<<}on.",
        "<style>\np { color: red }\n\n</style>\nGo on.",
        'Go <span style="display: none">secret ![](a.png)</span>on.',
        "<div hidden>\n\n- secret\n\n</div>\n\nGo on.",
        "::: {.content-hidden}\nsecret\n:::\n\nGo on.",
        '[secret]{.comment-start id="0" author="Jo"}Go on.[]{.comment-end id="0"}',
        "[TOC]\n\nGo on. ^a1b2c3",
        "```{=html}\n<!-- -->\n```\nGo `<!-- -->`{=html}on.",
    ],
)
def test_front_matter_and_comments_never_print(text):
    assert outline(text) == "Go on."


@pytest.mark.parametrize(
    "text",
    [
        "x<y and y>z, a<b and c>d, 1 < 2 > 0, <3, <your name>",
        "R&D, AT&T; 5 * 3 * 2, 5*3*2, 2**3, f***, a_b_c, 100% or 5 % 2",
        "$5 and $10, $5-$10, 5$/10$, $$ or $$$, from $5 to 10$",
        "~5 to ~10, ~a or ~b, 2^3 and 2^4, 3^2+4^2, ^_^, a == b == c, a==b or c==d",
        "a[1][2], [[1, 2], [3, 4]], [[7]], [sic], {1, 2}, {x=1}, Wow![1]",
        "#100 and #fun at 10:30:15, C:\\Users\\me, a | b, 1 + 1",
        "#1",
        "==> this way <==",
    ],
)
def test_plain_text_stays_text(text):
    assert outline(text) == text


@pytest.mark.parametrize(
    "mark",
    [
        '<div style="page-break-after: always;"></div>',
        "<div STYLE='break-before:page'/>",
        '<div class="page"/>',
        '<p style="page-break-before: always">',
        '<hr class="pagebreak">',
        '<br style="page-break-after: always">',
        "\\newpage",
        "\\pagebreak{}",
        "<!-- pagebreak -->",
        "{{< pagebreak >}}",
        "+++",
        "\f",
        '```{=openxml}\n<w:p><w:r><w:br w:type="page"/></w:r></w:p>\n```',
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_page_breaks(mark, gap):
    assert outline(f"a{gap}{mark}{gap}b") == "a|page-break|b"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("---\n\nA rule\n\n---", "rule|A rule|rule"),
        ("# A\n\nTime: 5\nLevel: 2", "heading A|Time: 5 Level: 2"),
        ("# A\n\nTime: 5\nCreated\\: 2026", "heading A|Time: 5 Created: 2026"),
        ("`<!-- a -->` \\%% b", "<code <!-- a -->> %% b"),
        ("```\n%% <b>\n  <!--\n```", "code <code %% <b>\n  <!-->"),
        (
            "a[^x] b^[It's *so*] c[^x]\n\n[^x]: X\n\n    Y",
            "a<sup 1> b<sup 2> c<sup 1>|1 X|1 Y|2 It’s <em so>",
        ),
        ("a[^2][^1]\n\n[^1]: one\n[^2]: two", "a<sup 1><sup ,2>|1 two|2 one"),
        ("<b>a</b><I>b</I><br/>c <kbd>d</kbd>", "<strong a><em b>\nc <code d>"),
        ("~~a~~ ==b *c*== ~d e~ <u>f</u>", "<s a> <mark b ><em+mark c> <u d e> <u f>"),
        ("H~2~O, x^2^, 1<sup>st</sup>", "H<sub 2>O, x<sup 2>, 1<sup st>"),
        ("[a]{.underline} [b]{.smallcaps} c\\ d it\\'s", "<u a> b c\u00a0d it’s"),
        ("**Note: **go", "<strong Note: >go"),
        ("# One {#one .unnumbered}\n## **Two** {#2.-two}", "heading One|heading <strong Two>"),
        ("- [ ] a\n- [x] b", "☐ a|☑ b"),
        (
            "> [!tip]- Look *here*\n> a\n\n> [!NOTE]\n> b",
            "> <strong Look ><em+strong here>|> a|> <strong Note>|> b",
        ),
        ("<aside>\nA tip\n\n</aside>", "> A tip"),
        ("<details><summary>a</summary>\n\nb\n</details>", "<strong a>|b"),
        ("<ol start=3><li>a<li>b</ol>c", "3. a|4. b|c"),
        (
            '<p align="center">a</p>\n\n<center>\n\n# b\n\n</center>\n\nc',
            "centre a|heading centre b|c",
        ),
        ("it`s\n- <!-- secret -->a`b", "it`s|• a`b"),
        ("a)  x\nb)  y", "a)  x\nb)  y"),
        ("::a:: ~~b ~~c\\", "<mark a> <s b >c"),
        ("![a [b]](x y.png)", "picture"),
        ("Term\n: meaning", "<strong Term>|meaning"),
        ("::: note\na\n:::", "a"),
        ("| one\n| two", "one\ntwo"),
        ("[[Tips]], [[Tips|these]], [[Tips#Corners]]", "Tips, these, Tips: Corners"),
        ("[a](Tips%2012ab.md) [b](My tips.md) [c](bear://x/y) [d](#d)", "a b c d"),
        ('<a href="https://a.org">us</a><a id="x"></a>', "us (https://a.org)"),
        (
            '<figure>\n\n    <img src="a.png">\n\n<figcaption>A</figcaption></figure>',
            "picture|caption A",
        ),
        ("\\<b> &lt;i&gt; \\#tag", "<b> <i> #tag"),
    ],
)
def test_what_editors_add_is_understood(text, expected):
    assert outline(text) == expected


@pytest.mark.parametrize(
    "printed",
    [
        "the ’80s, on my parents’ table",
        "rock ’n’ roll and fish’n’chips",
        "’Tis the class of ’99 at my parents’",
        "get ’em at the boys’ club, ’cause it’s late",
        "the letter ‘n’ and ‘s’, clue ‘12’, ‘20 questions’, ‘cause and effect’",
        "“She said ‘go’, in ’05.”",
        "“A speech that runs on",
    ],
)
def test_apostrophes_are_not_opening_quotes(printed):
    assert outline(printed.translate(str.maketrans("‘’“”", "''\"\""))) == printed


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Is a<b>c? *Try* {{it}} :smile:", "Is a<b>c? Try {{it}} :smile:"),
        ("50%% off, $n + 1$[^1]", "50%% off, $n + 1$[^1]"),
        ("```mermaid\na\n```", "a"),
        ("Still <!-- secret --> <i>hidden</i>", "Still hidden"),
    ],
)
def test_an_editions_intro_prints_though_its_markup_is_now_refused(text, printed, tmp_path):
    for stored in (text, {"text": text, "folder": "."}):
        assert [each.text for each in Prose.restored(stored, tmp_path).passages()] == [printed]


def test_a_stored_intro_has_no_notes_and_prints_the_same(tmp_path):
    text = "---\na: secret\n---\nGo %%secret%% on. `<!-- x -->`\n\n![](data:image/png;base64,QUJD)"
    stored = Prose(text, True, tmp_path).stored(tmp_path)
    again = Prose.restored(stored, tmp_path)
    assert "secret" not in stored and again.stored(tmp_path) == stored
    assert outline(again.text) == outline(text)
    assert again.passages()[-1].figure.data == b"ABC"


def test_apostrophes_in_other_languages():
    assert outline("So 'ne Sache, wie geht's, 'gut'", "de") == "So ’ne Sache, wie geht’s, ‚gut‘"
    assert outline("'s Avonds in 't 'huis'", "nl") == "’s Avonds in ’t ‘huis’"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<!-- secret", "never closed"),
        ("%% secret", "never closed"),
        ("<!— secret —>", "markup"),
        ("{::comment}secret{:/comment}", "markup"),
        ("<b>bold", "never closed"),
        ("**bold", "never closed"),
        ("</b>", "never opened"),
        ("a[^1]", "footnote that is not in this text"),
        ("[^1]: lost", "nothing refers"),
        ("![][image1]", "names no picture"),
        ("[words][missing]", "link that is not in this text"),
        ("![[Another note]]", "no picture"),
        ("![](a.png){width=wide}", "a length such as"),
        ("![](data:image/png;utf8,x)", "embedded picture"),
        ('<img src="https://a.org/a.png">', "nothing is fetched"),
        ('<img src="a.png', "markup"),
        ("<table><tr><td>a", "a table"),
        ("+---+---+", "a table"),
        ('<iframe src="a"></iframe>', "markup"),
        ('<Chart of="x"/>', "markup"),
        ("$n \\times n$", "formula"),
        ("$$\nx\n$$", "formula"),
        ("\\vspace{1cm}", "markup"),
        ("{{date}}", "markup"),
        ("{++new++}", "markup"),
        ("status:: draft", "markup"),
        ("a :smile:", "markup"),
        ("[@smith2020, p. 3]", "citation"),
        ("```mermaid\na\n```", "only your editor"),
    ],
)
def test_other_markup_is_an_error_at_its_line_in_the_file(text, cause):
    before = "---\na: b\n---\nOne <!--\n\n--> two\n" + "\n" * text.startswith(("[^", "$$"))
    with pytest.raises(MarkdownError, match=cause) as caught:
        read_markdown(before + text)
    assert caught.value.line == before.count("\n") + 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("---\ntags: secret\n\n# Title", "front matter is never closed"),
        ("---\n\nNote: go slowly.\n\nThen go on.\n\n---\n\nEnd", "is not front matter"),
        ("# Title\n\nMood: secret\nCreated: March 3, 2026 10:12 AM\n\nGo on.", "Notion"),
        ("#book/draft #to do#", "a tag or a heading"),
        ("[^1]: a\n[^1]: b\n\nc[^1]", "given twice"),
        ("Size    Time\n------- -----\n5       2", "a table"),
    ],
)
def test_what_is_ambiguous_is_not_guessed(text, cause):
    with pytest.raises(MarkdownError, match=cause):
        read_markdown(text)


@pytest.mark.parametrize(
    "text",
    [
        "![](art/old map (1).png)",
        "![a](<art/old map (1).png> 'A')",
        '![a](art/old%20map%20\\(1\\).png "A")',
        "![](art\\old map (1).png)",
        "![](/art/old%20map%20%281%29.png?raw=true)",
        "![](file://{folder}/art/old%20map%20(1).png)",
        "[![a](art/old map (1).png)](https://a.org)",
        "![a][1]\n\n[1]: <art/old map (1).png>",
        "![[old map (1).png|A map]]",
        "<IMG alt='a > b'\n  SRC='art/old map (1).png'>",
    ],
)
def test_each_way_of_naming_a_picture(tmp_path, text):
    (file := tmp_path / "art/old map (1).png").parent.mkdir()
    file.touch()
    assert Prose(text.format(folder=tmp_path), True, tmp_path).pictures == [file]


def test_a_picture_is_found_anywhere_in_its_vault_but_never_guessed(tmp_path):
    for name in (
        ".obsidian/app.json",
        ".trash/a.png",
        "files/a.png",
        "x/b.png",
        "y/b.png",
        "notes/n.md",
    ):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).touch()
    prose = Prose("![[a.png]] ![[b.png]]", True, tmp_path / "notes")
    first, second = (passage.figure for passage in prose.passages())
    assert prose.source_of(first) == tmp_path / "files/a.png"
    with pytest.raises(ValueError, match=r"may be x/b\.png or y/b\.png"):
        prose.source_of(second)


@pytest.mark.parametrize("form", ["![][i]\n\n[i]: <{}>", "![]({})", '<img src="{}">'])
def test_an_embedded_picture_is_no_part_of_a_paragraphs_length(form):
    prose = Prose(form.format("data:image/png;base64," + "YWJj" * 10_000), True)
    (passage,) = prose.passages()
    assert prose.source_of(passage.figure) == b"abc" * 10_000
    assert prose.files == []


PARTS = [
    *"ab *_`#>-[]()\\\n=~^$:|'\"",
    *("\n\n", "    ", "1. ", "%%", "<!--", "-->", "[^1]", "[^1]: ", "^[", "![", "](a.png)", "**"),
    *("<div>", "</div>", "<li>", "</li>", "</ul>", "</blockquote>", "<b>", "</b>", "{.u}", ":::"),
]


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from(PARTS), max_size=30).map("".join))
def test_any_text_is_read_or_refused_at_one_of_its_lines(text):
    try:
        lines = [passage.line for passage in read_markdown(text)]
    except MarkdownError as error:
        lines = [error.line]
    assert all(1 <= line <= text.count("\n") + 1 for line in lines)
