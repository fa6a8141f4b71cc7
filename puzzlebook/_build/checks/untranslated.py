"""Names the phrases that are printed, and that the user's translation lacks.

No list says what is printed. Each missing phrase is a `gap`, which is looked for in the result.
"""

from collections.abc import Iterable, Iterator

from puzzlebook._kinds.registry import marks_of, shipped_phrases
from puzzlebook._layout.boxes import Diagram
from puzzlebook._layout.documents import Document
from puzzlebook._limits import REPORTED_PROBLEMS
from puzzlebook._messages import quoted
from puzzlebook._phrases import GAP, is_shipped
from puzzlebook._spec.phrase_files import SAME
from puzzlebook._spec.plan import Plan
from puzzlebook.errors import InputError


def check_translated(plan: Plan, texts: Iterable[str], where: str) -> None:
    if is_shipped(plan.book.language):
        return
    english = list(shipped_phrases("en").items())
    numbers = sorted({int(number) for text in texts for number in GAP.findall(text)})
    missing = [english[number] for number in numbers if number < len(english)]
    problems = [
        plan.problem(("phrases", key), f"{key}: {where} prints {quoted(text)}; translate it")
        for key, text in missing[:REPORTED_PROBLEMS]
    ]
    if rest := ", ".join(key for key, _ in missing[REPORTED_PROBLEMS:]):
        problems.append(plan.problem("phrases", f"phrases: {where} also needs {rest}"))
    if problems:
        advice = f"phrases: where your language uses the English word, write `{SAME}` in the file"
        raise InputError(*problems, plan.problem("phrases", advice))


def printed_texts(plan: Plan, documents: Iterable[Document]) -> Iterator[str]:
    for page in (page for document in documents for page in document.pages()):
        yield repr(page.bookmarks)
        for box in page.boxes:
            if isinstance(box, Diagram):
                yield repr(marks_of(box.puzzle, plan.book.phrases))
            else:
                yield getattr(box, "text", "")
