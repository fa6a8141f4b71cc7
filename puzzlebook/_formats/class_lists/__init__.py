"""A class list, in three steps: `tables` of rows, a `reading` of one, and its `pupils`."""
