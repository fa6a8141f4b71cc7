"""The manual's pages, and a reader who does what their examples show."""

import contextlib
import io
import re
import shlex
import shutil
import tomllib
from pathlib import Path

import click
import reportlab
import yaml
from PIL import Image

from puzzlebook import _cli
from tests.support.cli import puzzlebook

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^ *```(.*)\n((?s:.*?))^ *```$", re.M)
PICTURES = {
    "rex.png": (90, 90),
    "map.png": (600, 400),
    "front.png": (1838, 2775),
    "back.png": (1838, 2775),
}
FONTS = {"Mine-Regular.ttf": "Vera.ttf", "Mine-Bold.ttf": "VeraBd.ttf"}
INSTALLING = ("python3 -m venv ~/puzzlebook-env", "source ~/puzzlebook-env/bin/activate")


def prose(page):
    return BLOCK.sub("", page.read_text("utf-8"))


def holds(text, quoted):
    """True if the text has the quoted words, however they are wrapped. `…` stands for any."""
    parts = (re.escape(" ".join(part.split())) for part in quoted.split("…"))
    return bool(re.search(".*".join(parts), " ".join(text.split())))


def parse(arguments):
    """Raises an error unless the command line takes these arguments."""
    group = next(each for each in vars(_cli).values() if isinstance(each, click.Group))
    command = group.get_command(click.Context(group), arguments[0])
    command.make_context(arguments[0], arguments[1:])


class Reader:
    """Follows a page in the current folder. Every spec that it comes to is built."""

    def __init__(self):
        self.spec, self.is_built = Path("book.yaml"), True
        self.shown = set()
        """The keys that examples have set since the last build."""

    def follow(self, page):
        blocks = BLOCK.findall(page.read_text("utf-8"))
        for place, (heading, text) in enumerate(blocks):
            language, _, name = heading.partition(" ")
            if named := language == "yaml" and re.match(r"# (\w+/\S+)\n", text):
                name = named[1]
            if name:
                users = "".join(later for _, later in blocks[place + 1 :]) + self.text()
                assert Path(name).stem in users, f"nothing uses {name}"
                self.save(name, text)
            else:
                assert hasattr(self, f"on_{language}"), f"nothing runs this block:\n{text}"
                getattr(self, f"on_{language}")(text)
        self.build()

    def save(self, name, text):
        (path := Path(name)).parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
        for prop in filter(text.__contains__, PICTURES):
            Image.new("L", PICTURES[prop], "grey").save(path.parent / prop)
        for prop in filter(text.__contains__, FONTS):
            shutil.copy(Path(reportlab.__file__).parent / "fonts" / FONTS[prop], path.parent / prop)

    def change(self, keys):
        self.save(self.spec, yaml.safe_dump(self.keys() | keys, sort_keys=False))
        self.is_built = False

    def text(self):
        return self.spec.read_text("utf-8") if self.spec.exists() else ""

    def keys(self):
        return yaml.safe_load(self.text())

    def build(self):
        if not self.is_built:
            self.run(f"puzzlebook build {self.spec}")

    def on_yaml(self, text):
        is_whole, keys = text.startswith("# book.yaml\n"), yaml.safe_load(text)
        # Keys that only add to the spec are built along with it.
        if not self.is_built and (is_whole or keys.keys() & self.shown):
            self.build()
        self.shown = keys.keys() | (set() if self.is_built else self.shown)
        if is_whole:
            self.spec, self.is_built = Path("book.yaml"), False
            self.save(self.spec, text)
        else:
            self.change(keys)

    def on_sh(self, text):
        for line in text.splitlines():
            self.run(line)

    def on_console(self, text):
        command, shown = text.removeprefix("$ ").split("\n", 1)
        printed = self.run(command)
        assert holds(printed, shown), printed

    def on_python(self, text):
        with contextlib.redirect_stdout(printed := io.StringIO()):
            exec(text, {"__name__": "__main__"})
        assert printed.getvalue()

    def on_grid(self, text):
        """test_manual_puzzles.py solves it."""

    on_json = on_grid

    def run(self, line):
        match shlex.split(line):
            case ["puzzlebook", *arguments] if arguments[0] == "studio":
                parse(arguments)
            case ["puzzlebook", *arguments, ">", name]:
                self.save(name, self.command(arguments).out)
            case ["puzzlebook", *arguments]:
                _, out, err = self.command(arguments)
                return err + out
            case ["cp", old, new]:
                self.spec = Path(shutil.copy(old, new))
            case ["mkdir", name]:
                Path(name).mkdir()
            case ["cd", name]:
                assert Path(name).is_dir()
            case ["make", target]:
                assert f"\n{target}:" in (ROOT / "Makefile").read_text("utf-8")
            case ["python", "-m", module]:
                script = (ROOT / module.replace(".", "/")).with_suffix(".py")
                assert '__name__ == "__main__"' in script.read_text("utf-8")
            case ["pip", "install", *names]:
                project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
                assert {*names} <= {".", "git+URL", *project["optional-dependencies"]["test"]}
            case _:
                assert line in INSTALLING, f"nothing runs this command: {line}"
        return ""

    def command(self, arguments):
        outcome = puzzlebook(*arguments, *["--jobs", "1"] * (arguments[0] == "build"))
        assert outcome.status == 0, f"{arguments}: {outcome.err}"
        if arguments[0] == "build":
            self.is_built = True
        if arguments[0] == "init":
            self.cut_down_preset()
        return outcome

    def cut_down_preset(self):
        """Whole presets are slow, and other tests build them."""
        section = self.keys()["sections"][0]
        few = {"mix": section["mix"][:3]} if "mix" in section else {"count": 3, "effort": "quick"}
        self.change({"sections": [section | few]})
        self.shown = set()
