"""Redraws the manual's pictures of pages: python -m docs.images.make"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
import yaml
from PIL import Image

import puzzlebook
from tests.support.cli import puzzlebook as command

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
GAP, BACKGROUND = 14, (208, 208, 208)
NAMES = ("Ada Ng", "Sam Lee", "Noor Khan", "Leo Marsh", "Ivy Okafor", "Tom Novak")
CLASS = [
    {"name": n, "group": g} for n, g in zip(NAMES, ("Otters", "Foxes", "Owls") * 2, strict=True)
]
ZIP = 32
"""The page of the tablet preset's puzzle 16."""
KINDS = [
    {"kind": "gated", "method": "composed", "size": 6},
    *({"kind": kind, "size": 6} for kind in ("zip", "hidato", "numbrix", "numberlink")),
    *({"kind": kind, "size": 6} for kind in ("masyu", "slitherlink", "maze")),
]


def save(name, image, colours):
    fewer = image.convert("RGB").quantize(
        colours, Image.Quantize.MAXCOVERAGE, 1, dither=Image.Dither.NONE
    )
    fewer.save(HERE / f"{name}.png", optimize=True)


def strip(images, height=440, background=BACKGROUND):
    sizes = [(round(image.width * height / image.height), height) for image in images]
    width = sum(width + GAP for width, _ in sizes) + GAP
    whole, x = Image.new("RGB", (width, height + 2 * GAP), background), GAP
    for image, size in zip(images, sizes, strict=True):
        whole.paste(image.convert("RGB").resize(size, Image.Resampling.LANCZOS), (x, GAP))
        x += size[0] + GAP
    return whole


def spec_in(folder, start, **keys):
    """A spec in a new folder: a preset, an example's folder or nothing, with `keys` changed."""
    spec = folder / str(len(list(folder.iterdir()))) / "book.yaml"
    if isinstance(start, Path):
        shutil.copytree(start, spec.parent)
    else:
        spec.parent.mkdir()
        command("init", start, "-o", spec) if start else spec.write_text("{}")
    changed = yaml.safe_load(spec.read_bytes()) | {"seed": 1} | keys
    spec.write_text(yaml.safe_dump(changed, sort_keys=False))
    return spec


def built(folder, start, **keys):
    return [pypdfium2.PdfDocument(p) for p in puzzlebook.build(spec_in(folder, start, **keys)).pdfs]


def pages(pdf, *wanted):
    """Each is a page's number, or words: the first page after the one before that has them."""
    found, at = [], 0
    for each in wanted:
        later = (
            n + 1 for n in range(at, len(pdf)) if each in pdf[n].get_textpage().get_text_range()
        )
        at = next(later) if isinstance(each, str) else each if each > 0 else len(pdf) + each + 1
        found.append(pdf[at - 1].render(scale=2.5).to_pil())
    return found


def kinds(folder):
    sections = [keys | {"count": 1, "level": "easy"} for keys in KINDS]
    spec = spec_in(folder, None, title="Kinds", sections=sections)
    assert command("export", spec, "--format", "png").status == 0
    boards = [Image.open(path) for path in sorted(spec.parent.glob("output/*-solution.png"))]
    rows = [strip(row, 220, "white") for row in (boards[:4], boards[4:])]
    whole = Image.new("RGB", (max(row.width for row in rows), 2 * rows[0].height), "white")
    for place, row in enumerate(rows):
        whole.paste(row, (0, place * row.height))
    return whole


def main(folder):
    sections = [
        {"kind": "zip", "count": 4, "size": "6x8", "level": "medium"},
        {"kind": "numberlink", "count": 4, "size": "7x9"},
    ]
    move = {"layouts": "remarkable-paper-pro-move", "sections": sections}
    themed = [built(folder, "tablet", theme=t, **move)[0] for t in ("bold", "playful", "classic")]
    save("themes", strip([page for pdf in themed for page in pages(pdf, 1, -6)]), 192)

    (tablet,) = built(folder, "tablet")
    save("tablet", strip(pages(tablet, 1, 2, ZIP, "Hints for 16", "Solution 16"), 400), 16)
    (year,) = built(folder, "year")
    save("calendar", strip(pages(year, 1, 2, "February 2027", "14 February"), 400), 16)

    sheets, key = built(folder, "classroom", pupils=CLASS)
    week = pages(sheets, 1, len(CLASS) + 2, -1)
    save("worksheet", strip(week + pages(key, 1)), 16)

    inside, cover = built(folder, ROOT / "examples/paperback", isbn="978-0-306-40615-7")
    chapter = pages(inside, 21, 23)
    save("paperback", strip(pages(cover, 1) + chapter + pages(inside, -5), 400), 64)

    (children,) = built(folder, "children")
    save("children", strip(pages(children, 1, 3, 4, "Make a wish")), 192)

    sample = [*pages(themed[0], 1), *pages(tablet, ZIP), *pages(children, 9), week[1], chapter[1]]
    save("pages", strip(sample, 400), 192)
    save("kinds", kinds(folder), 64)


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        main(Path(name))
