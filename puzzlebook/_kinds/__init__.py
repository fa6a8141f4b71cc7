"""The kinds of puzzle. All that is particular to one lives in its family's folder."""

from puzzlebook._kinds.hidato.kind import Hidato, Numbrix
from puzzlebook._kinds.masyu.kind import Masyu
from puzzlebook._kinds.maze.kind import Maze
from puzzlebook._kinds.numberlink.kind import Numberlink
from puzzlebook._kinds.registry import register
from puzzlebook._kinds.slitherlink.kind import Slitherlink
from puzzlebook._kinds.zip.kind import Gated, Zip

register(Gated(), Zip(), Hidato(), Numbrix(), Numberlink(), Masyu(), Slitherlink(), Maze())
