"""A game as a teacher steps through it: the stops, what is said at each, and ready games."""
