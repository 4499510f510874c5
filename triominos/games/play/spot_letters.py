"""Letters for the free spots."""

from triominos.rules import Spot, Table

# No I and no O: beside the tiles they would read as 1 and 0.
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"


def letter(table: Table, spot: Spot) -> str:
    """Free spots have letters, so that a child can say where without leaving their seat."""
    rounds, place = divmod(table.free_spots.index(spot), len(_LETTERS))
    return _LETTERS[place] * (rounds + 1)
