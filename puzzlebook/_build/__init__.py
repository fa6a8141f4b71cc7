"""From a spec to a book's files."""
