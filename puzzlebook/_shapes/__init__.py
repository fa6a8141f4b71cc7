"""Boards in a shape: built in, typed as rows, or taken from a picture."""
