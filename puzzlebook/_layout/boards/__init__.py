"""The room that boards need, and their places on a page."""
