"""The game that children play by tapping."""
