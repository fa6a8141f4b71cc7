"""Hints, worked examples and lessons, and the sentences that tell them."""
