"""Words, set in lines and columns."""
