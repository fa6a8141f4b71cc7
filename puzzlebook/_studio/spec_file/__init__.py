"""A spec's file as the studio's only state: small edits to its text, saved safely.

`edits` says what an edit means for the data. `editing` makes it in the text, by `splices` at the
places that `tree` finds, and reads the result back as proof. `file` saves it, with undo and redo.
"""
