"""Covers, and the pages that carry a book's title."""
