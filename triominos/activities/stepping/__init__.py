"""The screen on which a teacher steps through a game."""
