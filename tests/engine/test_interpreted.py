import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import puzzlebook
from puzzlebook._engine import COMPILED

PACKAGE = Path(puzzlebook.__file__).parent
KINDS = ("gated", "zip", "hidato", "numberlink")
CASES = [(kind, "hex") for kind in KINDS]
CASES += [(kind, "square") for kind in (*KINDS, "masyu", "slitherlink")]
SCRIPT = f"""
from puzzlebook import generate
from puzzlebook._engine import COMPILED
from puzzlebook._formats.jsonl import dumps
from puzzlebook._kinds.registry import solver_of

print(COMPILED)
for kind, grid in {CASES}:
    (puzzle,) = generate(kind, size="6x5", level="medium", count=1, grid=grid, jobs=1)
    print(dumps([puzzle]).strip(), solver_of(puzzle).steps(puzzle))
"""


def output(folder, cache):
    environment = os.environ | {"PUZZLEBOOK_CACHE": str(cache)}
    command = [sys.executable, "-c", SCRIPT]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True).splitlines()


@pytest.mark.skipif(not COMPILED, reason="there is no compiled engine to compare with")
def test_the_source_gives_the_same_puzzles_as_the_compiled_engine(tmp_path):
    source = tmp_path / "source"
    shutil.copytree(PACKAGE, source / "puzzlebook", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    compiled, *fast = output(PACKAGE.parent, tmp_path / "compiled")
    interpreted, *slow = output(source, tmp_path / "interpreted")
    assert (compiled, interpreted) == ("True", "False")
    assert slow == fast
    assert all(kind in line for (kind, _), line in zip(CASES, fast, strict=True))
