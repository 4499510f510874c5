"""Tiles, tables, ten-frames and tracks on a matplotlib Axes of the caller's."""

from collections.abc import Iterable
from numbers import Real
from typing import TYPE_CHECKING

from triominos.rules import Game, Tile
from triominos.rules.arguments import WrongArgument, is_whole, several, yes_or_no
from triominos.rules.game import game_of
from . import tile as tiles
from .dots import spread
from .frames import filled, ten_frames
from .shapes import Drawing, moved
from .track import Track

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes

Point = tuple[float, float]
Groups = Tile | int | Iterable[int]
_MOST_DOTS = 100


def draw_tile(
    ax: "Axes", tile: Tile | str, at: Point = (0, 0), *, size: float = 1, up: bool = True
) -> list["Artist"]:
    """One tile around `at`, with sides of `size`."""
    return _draw(ax, tiles.draw_tile(Tile(tile), yes_or_no(up, "up")), at, size)


def draw_table(ax: "Axes", game: Game, at: Point = (0, 0), *, size: float = 1) -> list["Artist"]:
    """The tiles that have been laid, with the start tile around `at`."""
    return _draw(ax, tiles.draw_table(game_of(game).table), at, size)


def draw_ten_frame(
    ax: "Axes", dots: Groups, at: Point = (0, 0), *, size: float = 1
) -> list["Artist"]:
    """As many frames as the dots need, with boxes of `size`. Each group has its own colour."""
    groups = _groups(dots, "dots")
    frames = ten_frames(sum(groups), 10.4, 99, largest=1)
    return _draw(ax, filled(frames, groups, range(_MOST_DOTS)), at, size)


def draw_track(
    ax: "Axes", hops: Groups, at: Point = (0, 0), *, start: int = 0, size: float = 1
) -> list["Artist"]:
    """Squares of `size` from `start`, which is around `at`, to the ten after the last hop."""
    groups = _groups(hops, "hops")
    if not is_whole(start) or start < 0:
        raise WrongArgument("start", "a whole number, 0 or more", start)
    first, end = int(start), int(start) + sum(groups)
    last = end // 10 * 10 + 10
    track = Track(first, last, width=last - first + 1)
    owners = dict(enumerate(spread(groups), first + 1))
    drawing = [*track.draw(first, owners, track.squares), *track.hops(first, end)]
    return _draw(ax, moved(drawing, -track.at(first)), at, size)


def _groups(given: Groups, name: str) -> list[int]:
    wanted = f"a Tile, a number or a list of numbers, up to {_MOST_DOTS} in all"
    groups = given.corners if isinstance(given, Tile) else given
    groups = several(groups, name, wanted) if isinstance(groups, Iterable) else (groups,)
    if not all(is_whole(each) and each >= 0 for each in groups) or sum(groups) > _MOST_DOTS:
        raise WrongArgument(name, wanted, given)
    return [*map(int, groups)]


def _draw(ax: "Axes", drawing: Drawing, at: Point, size: float) -> list["Artist"]:
    # Imported late: the menu imports the public pictures, and needs no matplotlib.
    from .canvas import add_to_axes

    point = several(at, "at", wanted := "a point, such as (2, 0.5)")
    if len(point) != 2 or not all(isinstance(each, Real) for each in point):
        raise WrongArgument("at", wanted, at)
    if not (isinstance(size, Real) and size > 0):
        raise WrongArgument("size", "a number above 0", size)
    return add_to_axes(ax, moved(drawing, complex(*point), size))
