"""Masyu: one loop through white and black circles."""
