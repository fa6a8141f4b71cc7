"""book.yaml and layout files: their keys, the plan that they come to, and errors with their line.

`keys/` checks each value alone, and `planning` resolves them into a frozen `Plan`. Nothing else
reads the spec.
"""
