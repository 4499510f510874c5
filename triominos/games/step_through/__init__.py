"""A game, stop by stop, for a teacher to show."""
