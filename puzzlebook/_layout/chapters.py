"""The old name of `flow`."""

from puzzlebook._layout.flow import chapter, chapter_height, heading_block, under

__all__ = ["chapter", "chapter_height", "heading_block", "under"]
