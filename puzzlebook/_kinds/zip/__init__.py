"""Gated paths and Zip: one line through every cell, passing the clues in order."""
