"""The checker of single tiles, which keeps the score of a game with real ones."""
