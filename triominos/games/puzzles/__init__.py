"""Five kinds of puzzle, their solver, their screen and their pages."""
