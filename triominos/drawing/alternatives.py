"""Pictures in words, for a child who cannot see them. The counting is left to the child."""

from collections.abc import Iterable

from triominos.languages import _
from triominos.rules import Spot, Table, Tile
from triominos.rules.table import points as corner_points
from triominos.tutor.problems import Arithmetic, Hidden, Sum, TakeOff
from triominos.tutor.question import Question
from .dots import GONE, MISSING
from .shapes import Drawing


def tile_name(tile: Tile) -> str:
    if tile.is_joker:
        return _("Joker")
    return _("Tile {0}, {1}, {2}").format(*tile.corners)


def describe_spot(table: Table, spot: Spot) -> str:
    """A spot is told by the numbers along its sides, and not by the tile that fits there."""
    own, met = corner_points(spot), set()
    for beside in spot.neighbours:
        if beside in table:
            for point, number in zip(corner_points(beside), table[beside].corners, strict=False):
                if point in own:
                    met.add((own.index(point), number))
    if not met:
        return _("Joker")
    return _("Corners to match: {numbers}.").format(numbers=listed(n for _at, n in sorted(met)))


def describe_corners(corners: Iterable[int]) -> str:
    """Describes a tile whose numbers are still being tapped in."""
    if so_far := listed(corners):
        return _("The corners so far: {numbers}.").format(numbers=so_far)
    return _("A tile with no numbers yet.")


def describe_aid(question: Question, drawing: Drawing) -> str:
    """What the dots stand for, and the steps that `drawing` has written under them."""
    question = question.as_worked
    problem, says = question.problem, [shape.says for shape in drawing]
    assert isinstance(problem, Arithmetic)
    steps = [f"{each}." for each in says if "=" in each]
    if counting := question.counts_on_from:
        start, groups = counting
        words = _("Start at {start} and count on {count}.").format(start=start, count=sum(groups))
        return " ".join([words, *steps])
    if isinstance(problem, TakeOff) and problem.tiles and not (question.hint or question.solved):
        return describe_frames(problem.score, 0)
    return " ".join([_aid(problem, says), *steps])


def _aid(problem: Arithmetic, says: list[str]) -> str:
    match problem:
        case Sum([count]):
            return _("Count these: {dots}.").format(dots=listed([_("Dot")] * count))
        case Sum(numbers):
            return describe_groups(numbers)
        case TakeOff(score, points):
            if GONE in says:
                return describe_frames(score, points)
            return _("Start at {start} and count back {count}.").format(start=score, count=points)
        case Hidden(shown, total):
            if MISSING in says:
                gaps = listed([_("Empty")] * says.count(MISSING))
                return _("Count these: {dots}.").format(dots=gaps)
            return _("How many from {known} to {total}?").format(known=sum(shown), total=total)
    raise TypeError(f"{problem!r} is counted on from its score.")


def describe_groups(numbers: Iterable[int], picked: Iterable[int] = ()) -> str:
    words = _("Groups to count: {numbers}.").format(numbers=listed(numbers))
    taken = listed(picked)
    if taken:
        words += " " + _("Picked: {numbers}.").format(numbers=taken)
    return words


def describe_frames(score: int, gone: int) -> str:
    return _("Ten-frames hold {score}. Crossed out: {count}.").format(score=score, count=gone)


def tile_names(tiles: Iterable[Tile]) -> str:
    return "; ".join(map(tile_name, tiles))


def listed(things: Iterable[object]) -> str:
    return ", ".join(map(str, things))
