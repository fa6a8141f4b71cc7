"""What reading other people's PDFs with pypdf needs."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from typing import Any

import pypdfium2
from pypdf.errors import PyPdfError
from pypdf.generic import DictionaryObject

# pypdf reads lazily, and lets the built-in errors through when an object has the wrong form.
_WRONG_FORM = (AttributeError, LookupError, TypeError, ValueError)
DAMAGE = (PyPdfError, pypdfium2.PdfiumError, NotImplementedError, RecursionError, *_WRONG_FORM)


def entry(holder: Any, key: str, default: Any = None) -> Any:
    """A dictionary's value, with any reference followed."""
    return holder[key] if isinstance(holder, DictionaryObject) and key in holder else default


@contextmanager
def pypdf_warnings() -> Iterator[list[logging.LogRecord]]:
    """Collects pypdf's warnings, its only sign of much damage, in place of printing them."""
    logger, handler = logging.getLogger("pypdf"), BufferingHandler(capacity=sys.maxsize)
    logger.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logger.removeHandler(handler)
