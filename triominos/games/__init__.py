"""The things to play: the game, stepping through one, puzzles, the free table and the checker."""
