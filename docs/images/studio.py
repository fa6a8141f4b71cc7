"""Redraws the pictures of the studio and the web page, in Chromium: python -m docs.images.studio"""

import io
import shutil
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

import puzzlebook
from docs.images.make import CLASS, ROOT, save, spec_in, strip
from tests.support.browsers import chosen_tab
from tests.support.cli import puzzlebook as command
from tests.support.player import Player
from tests.support.studio import Person, serving

DONE = "!document.querySelector('[aria-busy=true], .working, .thumbnail:not(:has(img))')"
LOADED = "[...document.images].every((each) => each.complete)"


def screen(tab, folder):
    Person(tab).picture(shot := folder / "shot.png")
    return Image.open(io.BytesIO(shot.read_bytes()))


@contextmanager
def picturing(name, tab, spec, height=760):
    """Gives a person at the studio, and saves what they see once they are done."""
    with serving(spec) as studio:
        person = Person(tab).open(studio.address)
        tab.resize(1280, height)
        studio.settled()
        yield person
        studio.settled()
        person.wait(f"{DONE} && {LOADED} && !document.activeElement.blur()")
        save(name, screen(tab, spec.parent), 256)


def studio_pictures(tab, folder):
    (empty := folder / "my-book").mkdir()
    with picturing("studio-start", tab, empty / "book.yaml") as person:
        person.wait("document.images.length >= 12")
    with picturing("studio", tab, Path(shutil.copy(ROOT / "book.yaml", folder)), 820) as person:
        person.fill("Layout in view", "a4")
        person.wait("document.querySelector('.leaf')?.offsetWidth > 400")
        person.click("Gates", ".side")
        person.click("Puzzle 4")
    with picturing("studio-filters", tab, folder / "book.yaml", 820) as person:
        person.click("Filters")
        person.click("Wild Gates", ".side")
        person.wait("document.querySelectorAll('main .boards :is(img, svg)').length > 8")
    with picturing("studio-tablet", tab, spec_in(folder, "tablet")) as person:
        person.fill("Layout in view", "")
        person.sees("What will it be read on?")
    with picturing("studio-class", tab, spec_in(folder, "classroom", pupils=CLASS), 640) as person:
        person.click("Class")
        person.sees("Print a lost sheet")
    with picturing("studio-paperback", tab, spec_in(folder, "paperback")) as person:
        person.click("Finishing")
        person.click("Build the files")
        person.sees("Passed the print check")
    with picturing("studio-children", tab, spec_in(folder, "children"), 820) as person:
        person.click("First steps", ".side")
        person.click("", ".side [data-key='0'].fold")
        person.click("More", ".side .fold")
        person.sees("What to do, in a line")
        person.click("Go to page 3")
        person.on(
            "What to do, in a line", "it.scrollIntoView(); it.closest('.side').scrollBy(0, -40)"
        )


def web_picture(tab, folder):
    sections = [{"kind": k, "count": 6, "size": 6} for k in ("zip", "hidato", "masyu")]
    spec = spec_in(folder, None, title="One Line", hints=True, sections=sections)
    puzzles = puzzlebook.build(spec).puzzles
    assert command("web", spec).status == 0
    player = Player(tab).visit((spec.parent / "output/index.html").as_uri())
    screens = [screen(tab, folder)]
    for puzzle in puzzles[::6]:
        player.open(puzzle)
        player.drag(*puzzle.solution[0][:12])
        screens.append(screen(tab, folder))
    save("web", strip(screens, 520), 128)


if __name__ == "__main__":
    with TemporaryDirectory() as name, chosen_tab(Path(name)) as tab:
        (books := Path(name) / "books").mkdir()
        studio_pictures(tab, books)
        web_picture(tab, books)
