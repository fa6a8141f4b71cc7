"""Which columns hold the names, where the header or the content leaves one reading.

A column of whole names wins if it holds the parts that other columns have. Otherwise the parts
are joined, and a plain heading wins over a legal or a preferred one.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

from puzzlebook._formats.class_lists.headings import (
    FAMILY_FIRST,
    PUPIL,
    heading,
    is_also_a_name,
    is_sum,
    is_title,
    may_head_a_name,
    says,
    words_of,
)
from puzzlebook._formats.class_lists.names import as_printed, is_wordy, mostly
from puzzlebook._formats.class_lists.tables import Row
from puzzlebook._messages import listed, quoted

_HAN_OR_HANGUL = re.compile("[\u3040-\u9fff\uac00-\ud7af]")
_SAMPLE = 50
_SEXES = frozenset({"f", "m", "w", "female", "male", "girl", "boy"})


class UnclearError(Exception):
    """Why there is no one reading, and the columns of a likely one."""

    def __init__(self, cause: str, likely: Sequence[int] = ()) -> None:
        super().__init__(cause)
        self.likely = tuple(likely)


class Columns:
    def __init__(self, header: Row, rows: Sequence[Row]) -> None:
        self.header, self.label = header, header.label
        self.roles = defaultdict(str, enumerate(heading(cell).role for cell in header.cells))
        self.rows = [row for row in rows if not is_sum(row.first)] or rows
        used = sorted({column for row in self.rows for column in row.filled})
        self.values = {c: [row.cell(c) for row in self.rows if row.cell(c)] for c in used}
        self.wordy = [c for c in used if mostly(map(is_wordy, self.values[c][:_SAMPLE]))]

    def names(self) -> list[int]:
        """In printed order."""
        by_role = self._by_role()
        if not by_role:
            return self._by_content()
        rivals: list[list[int]] = []
        columns = self._joined(by_role, rivals)
        for some in rivals:
            self._check_alike(some, "the name", columns)
        if len(columns) == 1 and not self._is_whole(columns[0]):
            self._check_for_the_rest(columns[0])
        return columns

    def group(self) -> int | None:
        found = [column for column, role in self.roles.items() if role == "group"]
        plain = [column for column in found if len(words_of(self.header.cell(column))) == 1]
        found = [column for column in plain or found if column in self.values]
        self._check_alike(found, "the group", found[:1])
        return found[0] if found else None

    def _by_role(self) -> dict[str, list[int]]:
        headed = [c for c, cell in enumerate(self.header.cells) if heading(cell).is_name]
        # `Student` may head numbers. With no better column, its rows are reported.
        by_role: dict[str, list[int]] = {}
        for column in [c for c in headed if c in self.wordy] or headed:
            by_role.setdefault(self.roles[column], []).append(column)
        return by_role if by_role.keys() - {"middle", "prefix"} else {}

    def _joined(self, by_role: dict[str, list[int]], rivals: list[list[int]]) -> list[int]:
        """With the first column for each part. `rivals` gets all those that it was taken from."""

        def pick(*roles: str) -> list[int]:
            found = [by_role[role] for role in roles if role in by_role]
            plain = [[c for c in some if not self._is_version(c)] or some for some in found]
            rivals.extend(plain)
            return [some[0] for some in plain]

        family = pick("prefix", "last", "second last") if "last" in by_role else []
        for whole in pick("full") + pick("name"):
            parts = by_role.get("last") or by_role.get("first", [])
            if not parts or any(self._holds(whole, part) for part in parts):
                return [whole]
        given = pick("first")
        if not given and "name" not in by_role:
            given = pick("familiar")
        if not (given and family) and "full" in by_role:
            return pick("full")
        # Beside a surname, `Name` is the first name, and beside a first name the surname.
        if "name" in by_role and not (given and family):
            name = pick("name")
            if given and self._is_version(given[0]) and self._is_whole(name[0]):
                return name
            given, family = (given, pick("prefix") + name) if given else (name, family)
        is_eastern = mostly(_HAN_OR_HANGUL.match(v) for c in family for v in self.values.get(c, ()))
        if is_eastern or any(says(self.header.cell(c), FAMILY_FIRST) for c in family):
            return family + given
        return given + family or pick("second last")

    def _check_alike(self, columns: list[int], what: str, likely: list[int]) -> None:
        if any(self.values.get(column) != self.values.get(columns[0]) for column in columns):
            raise UnclearError(f"{listed(map(self.label, columns))} may each be {what}", likely)

    def _check_for_the_rest(self, column: int) -> None:
        """A lone first name or surname is taken only if no other column may complete it."""
        is_surname = self.roles[column] == "last"
        for other in self.wordy:
            cell, is_sparse = self.header.cell(other), 2 * len(self.values[other]) < len(self.rows)
            if other == column or self.roles[other] or is_sparse:
                continue
            is_beside = abs(other - column) == 1 and not self._repeats(other)
            if may_head_a_name(cell) or (is_beside and (is_surname or not cell)):
                cause = f"{self.label(column)} has only a part of each name"
                likely = [other, column] if is_surname else [column, other]
                raise UnclearError(f"{cause}, and {self.label(other)} may have the rest", likely)

    def _by_content(self) -> list[int]:
        """A name is one column or two."""
        columns = [c for c in self.wordy if not self.roles[c]]
        if not columns:
            raise UnclearError("no column holds names")
        columns = [column for column in columns if not self._is_labels(column)] or columns
        rest = [column for column in columns if not self._is_sexes(column)]
        if len(rest) > 1 or (rest and self._is_whole(rest[0])):
            columns = rest
        if self.header.cells:
            top = self.header.cell(columns[0])
            may_be_a_pupil = " " in top and not may_head_a_name(top)
            if len(columns) > 1 or may_be_a_pupil or not self._is_whole(columns[0]):
                raise UnclearError("the header does not say which columns hold names", columns[:2])
            return columns
        if len(columns) > 2:
            cause = f"there are {len(columns)} columns of words, and no header says which is which"
            raise UnclearError(cause, columns[:2])
        if columns[1:]:
            self._check_pair(*columns)
        return columns

    def _check_pair(self, first: int, second: int) -> None:
        if is_also_a_name(top := self.rows[0].cell(first)):
            raise UnclearError(f"{quoted(top)} may be a header or a name", [first, second])
        if len(self.rows) == 1 and self._is_whole(first) and self._is_whole(second):
            raise UnclearError("this row may be one pupil or two; give each a row", [first, second])
        for column, other in ((second, first), (first, second)):
            is_lower = [mostly(map(str.islower, self.values[c])) for c in (column, other)]
            if self._repeats(column) or self._is_sexes(column):
                some = listed(map(quoted, list(dict.fromkeys(self.values[column]))[:3]), "and")
                cause = f"repeats {some}, and may be groups or surnames"
            elif self._is_whole(other) and not self._is_whole(column):
                cause = "stands beside whole names, and may be a part of them or not"
            elif is_lower == [True, False]:
                cause = "has no capitals, and may be logins or names"
            else:
                continue
            raise UnclearError(f"there is no header; {self.label(column)} {cause}", [other])

    def _is_labels(self, column: int) -> bool:
        return mostly(is_title(v) or says(v, PUPIL) for v in self.values[column][:_SAMPLE])

    def _is_sexes(self, column: int) -> bool:
        values = set(map(str.casefold, self.values[column]))
        return len(values) > 1 and values <= _SEXES

    def _is_version(self, column: int) -> bool:
        return heading(self.header.cell(column)).is_version

    def _is_whole(self, column: int) -> bool:
        return mostly(len(as_printed([v]).split()) > 1 for v in self.values.get(column, ()))

    def _repeats(self, column: int) -> bool:
        values = self.values[column]
        return len(values) > 3 and 2 * len(set(values)) <= len(values)

    def _holds(self, whole: int, part: int) -> bool:
        """Whether one column's names have the other's in them, and more."""
        pairs = ((row.cell(whole), row.cell(part)) for row in self.rows if row.cell(part))
        return mostly(
            (set(words_of(less)) < set(words_of(more)) and re.search(r"[\s,]", more))
            or (_HAN_OR_HANGUL.match(less) and less in more and less != more)
            for more, less in pairs
        )
