"""Redraws the picture of the studio, in Chromium: python -m docs.images.studio"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.support.browsers import chosen_tab
from tests.support.studio import Person, serving

HERE = Path(__file__).parent
DONE = "!document.querySelector('[aria-busy=true], .working, .thumbnail:not(:has(img))')"
LOADED = "[...document.images].every((each) => each.complete)"

if __name__ == "__main__":
    with TemporaryDirectory() as name:
        folder = Path(name)
        spec = Path(shutil.copy(HERE.parent.parent / "book.yaml", folder))
        with serving(spec) as studio, chosen_tab(folder) as tab:
            person = Person(tab).open(studio.address)
            tab.resize(1360, 850)
            studio.settled()
            person.fill("Layout in view", "a4")
            person.wait("document.querySelector('.leaf')?.offsetWidth > 400")
            person.click("Gates", ".side")
            person.click("Puzzle 4")
            person.wait(f"{DONE} && {LOADED} && !document.activeElement.blur()")
            person.picture(shot := folder / "shot.png")
        with Image.open(shot) as image:
            image.convert("RGB").save(HERE / "studio.png", optimize=True)
