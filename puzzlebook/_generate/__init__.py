"""A section's puzzles, in one direction: candidates, filters, repeats, ranking."""
