"""Slitherlink: one loop on the grid points, with as many sides at a square as its number."""
