"""From the keys of one part to its plan: its recipes, and the filters in force for each."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from puzzlebook._formats.document import Places
from puzzlebook._kinds.generator import AnyRecipe, Recipe, RecipeError
from puzzlebook._kinds.kind import Kind
from puzzlebook._kinds.registry import KINDS, kind_named
from puzzlebook._model.values import Size
from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.pictures import AUTO
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, LEVELS, Level
from puzzlebook._shapes.sources import Shape, ShapeError, Typed
from puzzlebook._spec.keys.section import Filters, SectionKeys
from puzzlebook._spec.plan import Address, Inherited, Limits, Part, UserText

SOLUTION_LIMITS = ("min_solutions", "max_solutions")
HEADING_KEYS = ("title", "intro")
_TRIAL_SIDE = 24
_CHILD_SIDE = 4
"""Of an easy board for children. Each level above has one more."""
Rotations = list[list[AnyRecipe]]
"""For each shape, each size at each level, easiest first."""


class PartKeys(NamedTuple):
    """Those that reach a part from its section, its group and its own lines, each valid alone."""

    keys: SectionKeys
    options: Mapping[str, Any]
    """The values of the keys that only some kinds take."""
    typed: Mapping[str, Any]
    places: Places
    inherited: Inherited

    def planned(self, address: Address, rotations: Rotations) -> Part:
        keys = self.keys
        recipes = tuple(dict.fromkeys(recipe for each in rotations for recipe in each))
        limits: dict[AnyRecipe | str, Limits] = {each: self.limits(each) for each in recipes}
        if keys.source:
            limits = {kind: _in_force(self.stated_filters(kind)) for kind in KINDS}
        return Part(
            address=address,
            places=self.places,
            kind=keys.kind,
            source=keys.source,
            count=None if keys.source and "count" not in self.typed else keys.count,
            names=keys.name,
            by=keys.by,
            hints=keys.hints,
            tasks=keys.task,
            pictures=AUTO * self.inherited.for_children if keys.pictures is None else keys.pictures,
            sizes=keys.size if keys.source else tuple(self.sizes(None)),
            levels=keys.level,
            grid=keys.grid,
            shapes=keys.shape,
            order=keys.order if "order" in self.typed else None,
            skip=keys.skip,
            recipes=recipes,
            wanted=tuple(_in_turn(rotations, keys.count)),
            limits=limits,
            settings=self._settings(),
            typed={key: value for key, value in self.typed.items() if key not in HEADING_KEYS},
            texts=tuple(self._texts()),
            inherited=self.inherited,
        )

    def rotations(self) -> Rotations:
        """Raises RecipeError for what its kind or board cannot have."""
        if self.keys.kind is None or self.keys.source is not None:
            return []
        kind = kind_named(self.keys.kind)
        recipes = (dict.fromkeys(self._recipes(kind, shape)) for shape in self.keys.shape or [None])
        return [sorted(each, key=lambda r: LEVELS.index(r.level or "easy")) for each in recipes]

    def _recipes(self, kind: Kind, shape: Shape | None) -> Iterator[AnyRecipe]:
        suited = self._level_sizes(shape)
        for size in self.sizes(shape):
            kind.generator.check_size(plain := self.recipe(kind, size), shaped=shape is not None)
            if shape is not None:
                board = self._fitted(shape, kind, size)
                holes = tuple(sorted(board.holes))
                plain = replace(plain, rows=board.rows, cols=board.cols, shape=holes)
            levels = [level for level in suited if suited[level] == size] or self._levels()
            for level in levels or kind.generator.default_levels(plain):
                yield kind.generator.checked(replace(plain, level=level))

    def recipe(self, kind: Kind, size: Size) -> AnyRecipe:
        """On a whole board and at no level, as yet unchecked."""
        own = {key: at for key, at in self.options.items() if key in kind.options.model_fields}
        own = self._for_beginners(kind) | own
        return Recipe(
            kind=kind.name,
            rows=size.rows,
            cols=size.cols,
            options=kind.options.model_construct(**own),
            grid=self.keys.grid,
            symmetry=self.keys.symmetry,
            effort=self.keys.effort,
        )

    def sizes(self, shape: Shape | None) -> list[Size]:
        """Each once, smallest first."""
        if isinstance(shape, Typed):
            return [Size(shape.cols, shape.rows)]
        sizes = self.keys.size or list(self._level_sizes(shape).values())
        sizes = sizes or [kind_named(self.keys.kind or "").default_size(self.options)]
        return sorted(dict.fromkeys(sizes), key=lambda size: size.cols * size.rows)

    def limits(self, recipe: AnyRecipe) -> Limits:
        """The part's over the book's over the kind's defaults."""
        stated = self.stated_filters(recipe.kind)
        values = recipe.generator.default_filters(recipe, stated) | stated
        for key, needed in recipe.generator.needed_filters(recipe).items():
            tighter = min if key.startswith("max_") else max
            values[key] = needed if values.get(key) is None else tighter(needed, values[key])
        return _in_force(values)

    def stated_filters(self, kind: str | None) -> dict[str, Any]:
        """Those written in the spec. The book's solution counts reach only kinds with several."""
        stated = dict(self.inherited.filters)
        if kind is None or not kind_named(kind).several_solutions:
            stated = {key: value for key, value in stated.items() if key not in SOLUTION_LIMITS}
        return stated | self.keys.filters.stated()

    def _levels(self) -> tuple[Level, ...]:
        """Those asked for. A child's puzzles are otherwise easy, at any size."""
        return self.keys.level or (("easy",) if self.inherited.for_children else ())

    def _for_beginners(self, kind: Kind) -> dict[str, Any]:
        is_easy = self.inherited.for_children and set(self.keys.level) <= {"easy"}
        return dict(kind.child_options) if is_easy else {}

    def _level_sizes(self, shape: Shape | None) -> dict[Level, Size]:
        """The board for each of its levels, where the kind is left to choose by the level."""
        if self.keys.size or isinstance(shape, Typed):
            return {}
        kind = kind_named(self.keys.kind or "")
        if (sizes := kind.level_sizes()) and shape:
            # A faulty shape is reported when it is fitted to its own size.
            with suppress(RecipeError):
                board = self._fitted(shape, kind, Size(_TRIAL_SIDE, _TRIAL_SIDE))
                sizes = kind.level_sizes(len(board.cells) / _TRIAL_SIDE**2)
        levels = self._levels() or (*sizes,)
        # A shape or a motif needs its room.
        may_shrink = self.inherited.for_children and not (sizes or shape)
        if may_shrink and kind.default_size(self.options) == kind.default_size({}):
            sides = enumerate(DEDUCTION_LEVELS, max(_CHILD_SIDE, kind.smallest_side))
            sizes = {level: Size(side, side) for side, level in sides}
        return {level: sizes[level] for level in levels if level in sizes}

    def _fitted(self, shape: Shape, kind: Kind, size: Size) -> Board:
        from puzzlebook._shapes.boards import shaped_board

        try:
            return shaped_board(shape, kind, self.keys.grid, size.rows, size.cols)
        except ShapeError as error:
            raise RecipeError("shape", str(error)) from None

    def _settings(self) -> dict[str, object]:
        keys = ("effort", "symmetry", *self.options)
        kept = {key: self.typed[key] for key in keys if key in self.typed}
        kept = (self._for_beginners(KINDS[self.keys.kind]) if self.keys.kind else {}) | kept
        stated = self.stated_filters(self.keys.kind).items()
        filters = {key: "none" if at is None else at for key, at in stated}
        return kept | {"filters": filters} if filters else kept

    def _texts(self) -> Iterator[UserText]:
        words = {"name": self.keys.name, "by": self.keys.by or (), "task": self.keys.task}
        for key, value in {**words, **self.options}.items():
            for text in _strings(value):
                yield UserText(key, text, self.places.problem(key, ""), key in self.options)


def _in_turn(rotations: Rotations, count: int) -> Iterator[AnyRecipe]:
    """Shapes take turns, and so do sizes and levels."""
    for place in range(count if rotations else 0):
        turn, shape = divmod(place, len(rotations))
        # Each shape starts one further on, or a short section would be all at its first level.
        yield rotations[shape][(turn + shape) % len(rotations[shape])]


def _in_force(values: Mapping[str, Any]) -> Limits:
    return {key: values[key] for key in Filters.model_fields if values.get(key) is not None}


def _strings(value: object) -> list[str]:
    if isinstance(value, list | tuple):
        return [text for item in value for text in _strings(item)]
    return [value] if isinstance(value, str) else []
