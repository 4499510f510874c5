"""The game to tap, and the computer players."""
