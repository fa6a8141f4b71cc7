"""Which pictures stand for a puzzle's clues, and what sentences call them.

A picture is a built-in name, or a data address that holds the user's own file. So a puzzle file
needs no other file, and an edition keeps its pictures.
"""

import re
from base64 import b64decode, b64encode
from collections import ChainMap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import quote, unquote

from puzzlebook._phrases import say, variant_of
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook.errors import InputError

_STORIES = (
    {"cat": "1f408", "fish": "1f41f"},
    {"rabbit": "1f407", "carrot": "1f955"},
    {"rocket": "1f680", "planet": "1fa90"},
    {"bee": "1f41d", "flower": "1f33b"},
    {"dog": "1f415", "ball": "26bd"},
    {"monkey": "1f412", "banana": "1f34c"},
    {"car": "1f697", "house": "1f3e0"},
    {"mouse": "1f401", "cheese": "1f9c0"},
    {"boat": "26f5", "island": "1f3dd"},
    {"horse": "1f40e", "apple": "1f34e"},
    {"owl": "1f989", "tree": "1f333"},
    {"unicorn": "1f984", "rainbow": "1f308"},
    {"snail": "1f40c", "strawberry": "1f353"},
    {"dragon": "1f409", "castle": "1f3f0"},
    {"penguin": "1f427", "snowman": "26c4"},
    {"bear": "1f43b", "honey": "1f36f"},
    {"crab": "1f980", "shell": "1f41a"},
    {"dinosaur": "1f995", "leaf": "1f343"},
    {"frog": "1f438", "crown": "1f451"},
    {"hedgehog": "1f994", "mushroom": "1f344"},
    {"butterfly": "1f98b", "star": "2b50"},
)
"""Who sets out and what they look for, each with the name of its file in Twemoji."""
BUILT_IN = {name: code for story in _STORIES for name, code in story.items()}
_UNALIKE = (
    *("cat", "rocket", "frog", "apple", "butterfly", "star", "car", "fish", "tree", "penguin"),
    *("banana", "house", "crab", "ball", "carrot", "owl", "boat", "mushroom", "bee", "crown"),
)
"""No two have a like outline, so that pairs can be told apart without colour."""
AUTO = ("auto",)
_OWN = re.compile(
    r"data:image/(png|jpeg|svg\+xml);name=([\w%.~-]*);base64,((?:[\w+/=]{4})++)", re.A
)


class OwnPicture(NamedTuple):
    form: str
    name: str
    data: bytes

    @property
    def address(self) -> str:
        name = quote(self.name, safe="")
        return f"data:image/{self.form};name={name};base64,{b64encode(self.data).decode()}"


def own_picture(picture: str) -> OwnPicture | None:
    found = _OWN.fullmatch(picture)
    return found and OwnPicture(found[1], unquote(found[2]), b64decode(found[3]))


def pictured_values(puzzle: Puzzle) -> list[int]:
    """The values of the clues that pictures may stand for, in the order of `pictures`."""
    values = sorted(set(puzzle.clues.values()))
    return {"ends": values[:1] + values[-1:], "pairs": values, None: []}[puzzle.traits.pictured]


def pictures_by_value(puzzle: Puzzle) -> dict[int, str]:
    values = pictured_values(puzzle) if puzzle.pictures else ()
    return dict(zip(values, puzzle.pictures, strict=False))


def with_pictures(puzzle: Puzzle, chosen: Sequence[str], turn: int = 0) -> Puzzle:
    """Puzzles take the chosen pictures in turn. Built-in ones make up for too few."""
    count = len(pictured_values(puzzle))
    if not (chosen and count):
        return puzzle
    if chosen == AUTO:
        chosen = tuple(BUILT_IN) if puzzle.traits.pictured == "ends" else _UNALIKE
    start = turn * count % len(chosen)
    if puzzle.traits.pictured == "ends":
        return replace(puzzle, pictures=tuple(chosen[start : start + 2]))
    pictures = tuple(dict.fromkeys((*chosen[start:], *chosen[:start], *_UNALIKE, *BUILT_IN)))
    if len(pictures) < count:
        raise InputError(f"a puzzle has {count} pairs, and there are {len(pictures)} pictures")
    return replace(puzzle, pictures=pictures[:count])


def picture_name(picture: str, phrases: Mapping[str, str]) -> str:
    """In a form that no sentence needs to inflect."""
    if own := own_picture(picture):
        return say(phrases, "picture.own", name=own.name)
    return say(phrases, "picture.built-in", name=phrases[f"picture.{picture}"])


def phrases_for(puzzle: Puzzle, phrases: Mapping[str, str]) -> Mapping[str, str]:
    """With the sentences that speak of pictures, if it has any."""
    if not puzzle.pictures:
        return phrases
    return ChainMap(variant_of(phrases, "pictured"), phrases)  # type: ignore[arg-type]


def needs_credit(puzzles: Iterable[Puzzle]) -> bool:
    return any(picture in BUILT_IN for puzzle in puzzles for picture in puzzle.pictures)
