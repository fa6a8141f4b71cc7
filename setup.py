"""What pyproject.toml cannot say: compile the engine, and bundle the folders of data."""

import os
import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import CCompilerError, ExecError, PlatformError

LINKS = Path("puzzlebook/_links/engine")
FOLDERS = [*sorted(Path("puzzlebook/_kinds").glob("*/engine")), LINKS, Path("puzzlebook/_engine")]


def libraries() -> list[tuple[list[str], str]]:
    """One for each folder, so that they compile at once and a family's is loaded only if used.

    Nothing is inlined between libraries, so what builds on the link engine goes into its library.
    """
    found: dict[str, list[str]] = {}
    for folder in FOLDERS:
        for path in sorted(folder.glob("[!_]*.py")):
            home = LINKS if ".".join(LINKS.parts) in path.read_text("utf-8") else folder
            found.setdefault(".".join([*home.parts, "native"]), []).append(path.as_posix())
    return [(paths, name) for name, paths in found.items()]


ENGINES = libraries()
# pip asks twice for the metadata alone, and translating the engine takes seconds each time.
IS_FOR_METADATA = not {"egg_info", "dist_info"}.isdisjoint(sys.argv)


class CompileIfPossible(build_ext):
    """Without a working C compiler the engine's source is left to run interpreted."""

    def run(self) -> None:
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError, OSError) as error:
            print(f"The engine was not compiled and will be slow: {error}", file=sys.stderr)
            self.extensions = []

    def build_extensions(self) -> None:
        # Largest first, or one core would compile it alone at the end.
        self.extensions.sort(key=lambda each: -sum(map(os.path.getsize, each.sources)))
        self.parallel = True
        super().build_extensions()


class BundleFolders(build_py):
    """Users edit these folders, so they lie outside the package until it is built."""

    def run(self) -> None:
        super().run()
        for folder in ("layouts", "fonts", "themes"):
            self.copy_tree(folder, str(Path(self.build_lib, "puzzlebook", "_bundled", folder)))


setup(
    cmdclass={"build_ext": CompileIfPossible, "build_py": BundleFolders},
    ext_modules=[]
    if IS_FOR_METADATA or os.environ.get("PUZZLEBOOK_INTERPRETED")
    else mypycify(
        # The package's own __init__ leads to libraries that a build environment lacks.
        [
            "--config-file=",
            "--follow-imports=skip",
            # mypyc fails when it compiles one changed engine against another from its cache.
            f"--cache-dir={os.devnull}",
            *(path for paths, _ in ENGINES for path in paths),
        ],
        separate=ENGINES,
        debug_level="0",
    ),
)
