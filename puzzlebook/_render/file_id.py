"""A PDF's /ID, by which viewers remember the page that was open."""

import re
from hashlib import shake_128

_ID = re.compile(rb"/ID\s*\[\s*<(\w+)>\s*<\w+>")


def with_own_id(data: bytes) -> bytes:
    """With an ID made from its content: ReportLab gives every book one ID, and pypdf any."""
    start = data.rindex(b"trailer")
    found = _ID.search(data, start)
    assert found, "both libraries write an ID"
    digest = shake_128(data[:start]).hexdigest(len(found[1]) // 2)
    return data[:start] + data[start:].replace(found[1], digest.encode())
