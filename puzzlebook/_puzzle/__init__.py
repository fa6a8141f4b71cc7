"""A puzzle and its answers, whatever its kind."""
