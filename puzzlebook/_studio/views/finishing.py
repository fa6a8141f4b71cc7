"""The Finishing view: a build's files by layout, and what each needs on its way out."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from puzzlebook._build.building import Built, pdf_path
from puzzlebook._build.printing import ROLES
from puzzlebook._build.showing.listing_text import print_options
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._spec.plan import Plan


def layouts(plan: Plan, built: Built | None) -> list[dict[str, Any]]:
    found = []
    for layout in plan.layouts:
        pdfs = built.pdfs if built else {}
        paths = {r: pdf_path(built.puzzle_file, layout.name, e) for e, r in ROLES.items() if built}
        files = [
            described(path) | {"role": role, "pages": pdfs[path]}
            for role, path in paths.items()
            if path in pdfs
        ]
        found.append(
            {
                "name": layout.name,
                "description": layout.description or layout.name,
                "printer": layout.printer and layout.printer.name,
                "handed_out": layout.page_style.handed_out,
                "delivery": layout.delivery,
                "options": dict(print_options(layout, pdfs[paths["interior"]] if pdfs else 0)),
                "files": files,
            }
        )
    return found


def described(path: Path) -> dict[str, Any]:
    return {"name": path.name, "bytes": path.stat().st_size}


def checked(pdf: Path, layout: Layout, pages: int | None) -> dict[str, Any]:
    """The preflight's result. `pages` are those of the interior."""
    from puzzlebook._preflight import Fault, FileRole, check_pdf, report

    noted: list[Fault] = []
    role: FileRole | None = "solutions" if pdf.stem.endswith(f"{layout.name}-solutions") else None
    faults = check_pdf(pdf, layout, role=role, interior_pages=pages, notify=noted.append)
    return {"name": pdf.name, "faults": report(faults), "notices": report(noted)}


def zipped(paths: Sequence[Path]) -> bytes:
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path in paths:
            archive.write(path, path.name)
    return packed.getvalue()
