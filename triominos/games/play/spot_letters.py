"""Letters for the free spots, and for the tiles of a rack."""

from triominos.rules import Spot, Table

# No I and no O: beside the tiles they would read as 1 and 0.
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"


def letter(table: Table, spot: Spot) -> str:
    """Free spots have letters, so that a child can say where without leaving their seat."""
    rounds, place = divmod(table.free_spots.index(spot), len(_LETTERS))
    return _LETTERS[place] * (rounds + 1)


def tile_letter(place: int) -> str:
    """A rack's tiles have small letters, and the spots have capitals. An l would read as 1."""
    letters = _LETTERS.lower().replace("l", "")
    rounds, place = divmod(place, len(letters))
    return letters[place] * (rounds + 1)
