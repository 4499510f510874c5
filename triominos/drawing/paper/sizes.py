"""Sheets of paper, in millimetres."""

# Width and height.
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
