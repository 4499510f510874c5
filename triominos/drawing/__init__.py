"""Pictures as lists of shapes, the same for a screen and for paper."""
