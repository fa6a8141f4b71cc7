"""The Finishing view: the jobs that write files, and their downloads."""

from dataclasses import replace
from io import BytesIO
from mimetypes import guess_type
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

from puzzlebook._build.outputs import Outputs
from puzzlebook._build.series import series_of
from puzzlebook._build.showing.listing import write_listing
from puzzlebook._build.showing.pictures import Export, spans_in, write_exports, write_previews
from puzzlebook._build.showing.reprinting import reprint
from puzzlebook._build.showing.web_page import write_web_page
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._model.values import MM
from puzzlebook._runtime.files import output_folder, write_files
from puzzlebook._studio.calls import Content, action, job, query
from puzzlebook._studio.describing import described, finished, problem_state
from puzzlebook._studio.session import FINISHING, Session
from puzzlebook.errors import InputError


@job
def finishing_build(session: Session) -> object:
    """Every tab is told of the files, in the state's `built`."""
    built = session.book.build()
    told = {
        "layouts": [finished(each, built) for each in session.book.plan.layouts],
        "puzzle_file": described(built.puzzle_file),
        "folder": str(built.puzzle_file.parent.absolute()),
        "notices": [problem_state(each, session.path) for each in session.book.notices],
    }
    session.publish_build(told, [built.puzzle_file, *built.pdfs])
    return session.state


@action
def finishing_stop(session: Session) -> None:
    session.worker.cancel(FINISHING)


@job
def finishing_web(session: Session) -> object:
    return session.book.write(write_web_page, None)[0].name


@job
def finishing_export(
    session: Session, form: str, puzzles: str, cell: float, dpi: int, grey: bool
) -> object:
    if form not in ("svg", "png", "pdf") or not (3 <= cell <= 100 and 20 <= dpi <= 2400):
        raise InputError("A cell is from 3 to 100 mm wide, and a picture has 20 to 2,400 dpi.")
    export = Export([form], spans_in(puzzles.strip() or "1-"), cell * MM, dpi, grey)
    return _packed(session, "puzzles.zip", session.book.write(write_exports, None, export))


@job
def finishing_pictures(session: Session, layout: str, pages: str) -> object:
    spans = spans_in(pages.strip() or "1-")
    plan = replace(session.book.plan, layouts=(_layout(session, layout),))
    with session.book.working() as context:
        return _packed(session, "pages.zip", write_previews(plan, None, context, spans, 150))


@job
def finishing_reprint(session: Session, layout: str, pupil: str, title: str) -> object:
    pupils, titles = ([name] if name else [] for name in (pupil, title))
    if session.book.plan.edition:
        paths = _reprint_aside(session, pupils, titles)
    else:
        paths = list(session.book.write(reprint, None, pupils, titles))
    return max(paths, key=lambda path: path.stem.endswith(f"-{layout}-reprint")).name


@job
def finishing_listing(session: Session) -> object:
    return _packed(session, "listing.zip", session.book.write(write_listing, None))


@job
def finishing_check(session: Session, layout: str, names: list[str], pages: int | None) -> object:
    """The preflight's result for each file. `pages` are those of the interior."""
    from puzzlebook._preflight import Fault, FileRole, check_pdf, report

    chosen, results = _layout(session, layout), []
    for pdf in list(map(session.folder.inside, names)):
        noted: list[Fault] = []
        role: FileRole | None = (
            "solutions" if pdf.stem.endswith(f"{chosen.name}-solutions") else None
        )
        faults = check_pdf(pdf, chosen, role=role, interior_pages=pages, notify=noted.append)
        results.append({"name": pdf.name, "faults": report(faults), "notices": report(noted)})
    return results


@query
def finishing_file(session: Session, name: str) -> Content:
    """One of the output folder's, or a set of them as one archive."""
    if name not in session.archives:
        return _download(session, name, output_file(session, name).read_bytes())
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path in session.archives[name]:
            archive.write(output_file(session, path.name), path.name)
    return _download(session, name, packed.getvalue())


def _download(session: Session, name: str, data: bytes) -> Content:
    """Named for its volume, so that on a tablet it cannot replace a book that was written in."""
    plan = session.book.plan
    volume = plan.book.volume or ((series := series_of(plan)) and series.number)
    # In front, since the print check tells a cover by the end of its name.
    name = f"volume-{volume}-{name}" if volume else name
    headers = {"Content-Disposition": f"attachment; filename*=utf-8''{quote(name)}"}
    return Content(data, guess_type(name)[0] or "application/octet-stream", headers)


def output_file(session: Session, name: str) -> Path:
    folder = output_folder(session.path, None).name
    if Path(name).name != name or not (path := session.folder.inside(f"{folder}/{name}")).is_file():
        raise InputError("That file is not in the output folder. Build the book again.")
    return path


def _reprint_aside(session: Session, pupils: list[str], titles: list[str]) -> list[Path]:
    """An earlier week is built elsewhere, so that the last build stays what was handed out."""
    outputs = Outputs(session.book.plan, None)
    with TemporaryDirectory() as aside:
        session.book.build(Path(aside))
        made = session.book.write(reprint, Path(aside), pupils, titles)
        files = {outputs.folder / path.name: path.read_bytes() for path in made}
    outputs.check(files)
    write_files(files)
    return list(files)


def _packed(session: Session, name: str, paths: list[Path]) -> str:
    session.archives[name] = paths
    return name


def _layout(session: Session, name: str) -> Layout:
    layouts = session.book.plan.layouts
    return next((each for each in layouts if each.name == name), layouts[0])
