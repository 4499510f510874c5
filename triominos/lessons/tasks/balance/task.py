"""On a balance: find a hidden corner, find a tile of equal worth, and say true or false."""

from collections.abc import Callable
from itertools import cycle, islice

from triominos.lessons.task import Plain, Task
from triominos.lessons.writing.choosing import Pick, Which, building_block, named, picked, set_of
from triominos.lessons.writing.mistakes import one_of
from triominos.rules import Tile
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Claim, Hidden, SameWorth


@building_block
def hidden_corner(tiles: Which, *, count: int | None = None, total_first: bool = False) -> Pick:
    """The third corner is covered. With `total_first`, the question reads 9 = 2 + 3 + ?."""
    pick, first = picked(tiles, count), one_of(total_first, "total_first", (True, False))
    return lambda picker: [Plain(Hidden.of(tile, first)) for tile in pick(picker)]


@building_block
def same_worth(tiles: Which, *, count: int | None = None, among: str | None = None) -> Pick:
    """Which of three tiles has the same sum? `among` gives the three."""
    given = () if among is None else tuple(named(among))

    def others(tile: Tile, *apart: int) -> list[Tile]:
        """The other tiles of the set whose sums are this far from the tile's."""
        return [other for other in set_of(tile) if other != tile and other.sum - tile.sum in apart]

    def suits(tile: Tile) -> bool:
        if given:
            return len(given) == 3 and [each.sum for each in given].count(tile.sum) == 1
        return bool(others(tile, 0))

    def task(picker: Picker, tile: Tile) -> Task:
        if given:
            return Plain(SameWorth(tile, given))
        three = [picker.one(others(tile, *apart)) for apart in ((0,), (-2, -1), (1, 2))]
        return Plain(SameWorth(tile, tuple(picker.mixed(three))))

    need = "worth the same as just one of three in among=" if given else "whose sum another has"
    pick = picked(tiles, count, suits, need)
    return lambda picker: [task(picker, tile) for tile in pick(picker)]


@building_block
def true_or_false(tiles: Which, *, count: int | None = None) -> Pick:
    """Half true and half false, in the forms that "the answer comes next" gets wrong."""

    def claim(picker: Picker, true: bool, a: int, b: int, c: int) -> Claim:
        equal = [((a + b + c,), (a, b, c)), ((a, b, c), (c, a, b)), ((a, b, c), (a + b, c))]
        return Claim(*picker.one(equal)) if true else Claim((a, b), (a + b, max(c, 1)))

    return _claims(tiles, count, claim)


@building_block
def check_the_sum(tiles: Which, *, count: int | None = None) -> Pick:
    """Each tile with a sum for it. Half of the sums are one out."""

    def claim(picker: Picker, true: bool, *corners: int) -> Claim:
        out_by = 0 if true else picker.one((-1, 1))
        return Claim(corners, (abs(sum(corners) + out_by),))

    return _claims(tiles, count, claim)


def _claims(tiles: Which, count: int | None, claim: Callable[..., Claim]) -> Pick:
    pick = picked(tiles, count)

    def tasks(picker: Picker) -> list[Task]:
        dealt = pick(picker)
        truths = picker.mixed(islice(cycle(picker.mixed((True, False))), len(dealt)))
        pairs = zip(truths, dealt, strict=True)
        return [Plain(claim(picker, true, *tile.corners)) for true, tile in pairs]

    return tasks
