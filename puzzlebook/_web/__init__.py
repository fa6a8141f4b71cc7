"""The book as one playable page."""
