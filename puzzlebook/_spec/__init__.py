"""book.yaml and layout files: their keys, and errors with their line."""
