"""Reads a finished PDF and tests it against a layout's rules."""

from puzzlebook._preflight.checking import Part, check_pdf, page_count
from puzzlebook._preflight.faults import Fault, report

__all__ = ["Fault", "Part", "check_pdf", "page_count", "report"]
