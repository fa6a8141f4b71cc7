"""ISBNs, with or without hyphens."""

import re


def isbn_fault(text: str) -> str | None:
    digits = _digits(text)
    if not re.fullmatch(r"97[89][0-9]{10}|[0-9]{9}[0-9X]", digits):
        return "an ISBN has 13 digits and starts with 978 or 979, or has 10 digits"
    due = _ean_check(digits[:12]) if len(digits) == 13 else _isbn10_check(digits[:9])
    return None if digits[-1] == due else f"a digit is mistyped, as the last would have to be {due}"


def ean13(text: str) -> str:
    """The 13 digits of a valid ISBN's barcode."""
    digits = _digits(text)
    return digits if len(digits) == 13 else f"978{digits[:9]}{_ean_check(f'978{digits[:9]}')}"


def _digits(text: str) -> str:
    return re.sub(r"^ISBN(?:-1[03](?=[: ]))?:?|[\s\-‐‑–]", "", text.upper())


def _ean_check(digits: str) -> str:
    return str(-sum(int(digit) * (3 if i % 2 else 1) for i, digit in enumerate(digits)) % 10)


def _isbn10_check(digits: str) -> str:
    return "0123456789X"[sum(i * int(digit) for i, digit in enumerate(digits, 1)) % 11]
