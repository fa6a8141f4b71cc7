"""Boards, puzzles and books as plain values, and the answer checker."""
