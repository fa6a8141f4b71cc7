"""What all puzzles of links share: solving, grading, explaining and composing."""
