"""A sum or a new score, with nothing to do but answer."""

from triominos.lessons.task import Plain, Task
from triominos.lessons.writing.choosing import Numbers, Pick, Which, building_block, numbers, picked
from triominos.lessons.writing.mistakes import one_of
from triominos.rules import Tile
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Sum, Total


@building_block
def add_up(tiles: Which, *, count: int | None = None) -> Pick:
    """Add up the corners of a tile."""
    pick = picked(tiles, count)
    return lambda picker: [Plain(Sum.of(tile)) for tile in pick(picker)]


@building_block
def new_score(
    tiles: Which, *, score: Numbers, cross_ten: bool | None = None, count: int | None = None
) -> Pick:
    """Add a tile to a score. `cross_ten` says whether to pass a ten, where that can be."""
    pick, scores = picked(tiles, count), numbers(score, "score")
    one_of(cross_ten, "cross_ten", (True, False, None))

    def task(picker: Picker, tile: Tile) -> Task:
        # With cross_ten=None no score is singled out, and so any will do.
        suited = [score for score in scores if (score % 10 + tile.sum % 10 > 10) == cross_ten]
        return Plain(Total.of(picker.one(suited or scores), tile))

    return lambda picker: [task(picker, tile) for tile in pick(picker)]
