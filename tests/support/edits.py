"""Edits of a spec's text, in the form in which it was saved."""

from functools import partial

from puzzlebook._studio.spec_file import editing
from puzzlebook._studio.spec_file.edits import Edit
from puzzlebook._studio.spec_file.encoding import plain, with_line_ends

Set, Remove, Insert = (partial(Edit, verb) for verb in ("set", "remove", "insert"))


def Move(path, to):
    return Edit("move", path, to=to)


def edited(text, edit):
    return with_line_ends(editing.edited(plain(text), edit), text)
