"""The studio: making a book while looking at it."""
