"""Getting better: puzzles, drills from one's own mistakes, leaks and a grade."""
