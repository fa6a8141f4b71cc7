"""Reads a finished PDF and tests it against a layout's rules."""

from puzzlebook.preflight.checking import Part, check_pdf, page_count
from puzzlebook.preflight.faults import Fault, report

__all__ = ["Fault", "Part", "check_pdf", "page_count", "report"]
