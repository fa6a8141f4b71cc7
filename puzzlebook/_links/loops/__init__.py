"""Puzzles of one loop on a square lattice: of the centres of cells, or of grid points."""
