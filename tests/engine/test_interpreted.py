import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import puzzlebook
from puzzlebook._engine import COMPILED

PACKAGE = Path(puzzlebook.__file__).parent
LOOPS = ("masyu", "slitherlink")
SCRIPT = """
import sys
from puzzlebook import generate
from puzzlebook._engine import COMPILED
from puzzlebook._formats.jsonl import dumps
from puzzlebook._kinds.registry import solver_of

print(COMPILED)
for grid in sys.argv[2:]:
    puzzles = generate(sys.argv[1], size="6x5", level="medium", count=1, grid=grid, jobs=1)
    print(dumps(puzzles), [solver_of(puzzle).steps(puzzle) for puzzle in puzzles])
"""


@pytest.fixture(scope="module")
def source_only(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    shutil.copytree(PACKAGE, folder / "puzzlebook", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    return folder


def output(folder, kind, cache):
    environment = os.environ | {"PUZZLEBOOK_CACHE": str(cache)}
    command = [sys.executable, "-c", SCRIPT, kind, "square", *["hex"] * (kind not in LOOPS)]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True).split("\n", 1)


@pytest.mark.skipif(not COMPILED, reason="there is no compiled engine to compare with")
@pytest.mark.parametrize("kind", ["gated", "zip", "hidato", "numberlink", *LOOPS])
def test_the_source_gives_the_same_puzzles_as_the_compiled_engine(kind, source_only, tmp_path):
    compiled, fast = output(PACKAGE.parent, kind, tmp_path / "compiled")
    interpreted, slow = output(source_only, kind, tmp_path / "interpreted")
    assert (compiled, interpreted) == ("True", "False")
    assert slow == fast and kind in fast
