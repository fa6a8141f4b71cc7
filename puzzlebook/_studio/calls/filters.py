"""The Filters view. `tab` names the asker, whose newer question cancels its older."""

from collections.abc import Callable
from typing import Any

from puzzlebook._open_book import OpenBook
from puzzlebook._runtime.context import BuildContext
from puzzlebook._spec.plan import Part, Plan
from puzzlebook._studio.calls import query
from puzzlebook._studio.session import Session
from puzzlebook._studio.views import filters
from puzzlebook.errors import InputError


@query
def filters_parts(session: Session) -> object:
    return session.work(lambda book: filters.parts(book.plan))


@query
def filters_figures(session: Session, section: int, place: int, tab: str = "") -> object:
    return session.work(_sampling(filters.figures, section, place), f"figures {tab}")


@query
def filters_misses(session: Session, section: int, place: int, tab: str = "") -> object:
    return session.work(_sampling(filters.near_misses, section, place), f"misses {tab}")


@query
def filters_boards(session: Session, section: int, place: int) -> object:
    def draw(book: OpenBook) -> object:
        part = _part(book.plan, section, place)
        # A book that has just failed is not tried again.
        return [] if session.state["problems"] else filters.own_boards(book.plan, book.book(), part)

    return session.work(draw)


def _sampling(
    job: Callable[[Plan, BuildContext, Part], Any], section: int, place: int
) -> Callable[[OpenBook], Any]:
    return lambda book: book.write(
        lambda plan, _, context: job(plan, context, _part(plan, section, place)), None
    )


def _part(plan: Plan, section: int, place: int) -> Part:
    try:
        return plan.sections[section].parts[place]
    except (IndexError, TypeError):
        raise InputError("The book has no such section now.") from None
