"""Pictures in words, for a child who cannot see them. The counting is left to the child."""

from collections.abc import Iterable

from ..i18n import _
from ..lessons.old.checking import FindSlip
from ..lessons.old.count_on import TurnAndHop
from ..lessons.old.doubles import PickPair
from ..lessons.old.make_ten import FillFrames
from ..lessons.old.scoring import Race
from ..lessons.old.three_groups import MatchAndCount, laid_beside
from ..lessons.old.whole_game import TakeAway
from ..lessons.task import Task
from ..rules import Spot, Table, Tile
from ..rules.spot import points as corner_points
from ..tutor.problems import Arithmetic, Claim, Compare, Hidden, SameWorth, Sum, TakeOff, Total
from ..tutor.question import Hint, Level, Question
from .aids.dots import DOT, GONE, MISSING
from .shapes import Drawing
from .tasks import shows_own_work


def tile_name(tile: Tile) -> str:
    if tile.is_joker:
        return _("Joker")
    return _("Tile {0}, {1}, {2}").format(*tile.corners)


def describe_spot(table: Table, spot: Spot) -> str:
    """The numbers along its sides, and not which tile fits there."""
    own = corner_points(spot)
    met = {
        (own.index(point), number)
        for beside in spot.neighbours
        if beside in table
        for point, number in zip(corner_points(beside), table[beside].corners, strict=False)
        if point in own
    }
    if not met:
        return _("Joker")
    return _("Corners to match: {numbers}.").format(numbers=_listed(n for _at, n in sorted(met)))


def describe_corners(corners: Iterable[int]) -> str:
    """A tile that is still being tapped in."""
    if listed := _listed(corners):
        return _("The corners so far: {numbers}.").format(numbers=listed)
    return _("A tile with no numbers yet.")


def describe_aid(question: Question, drawing: Drawing) -> str:
    """What the dots stand for, and the steps that `drawing` has written under them."""
    problem, says = question.problem, [shape.says for shape in drawing]
    assert isinstance(problem, Arithmetic)
    steps = [f"{each}." for each in says if "=" in each]
    return " ".join([_aid(problem, says), *steps])


def _aid(problem: Arithmetic, says: list[str]) -> str:
    match problem:
        case Sum([count]):
            return _("Count these: {dots}.").format(dots=_listed([_("Dot")] * count))
        case Sum(numbers):
            return _("Groups to count: {numbers}.").format(numbers=_listed(numbers))
        case Total(score, points):
            return _("Start at {start} and count on {count}.").format(start=score, count=points)
        case TakeOff(score, points):
            if GONE in says:
                return _frames(score, points)
            return _("Start at {start} and count back {count}.").format(start=score, count=points)
        case Hidden(shown, total):
            if MISSING in says:
                gaps = _listed([_("Empty")] * says.count(MISSING))
                return _("Count these: {dots}.").format(dots=gaps)
            return _("Count up from {known} to {total}.").format(known=sum(shown), total=total)


def describe_task(task: Task, question: Question, level: Level, drawing: Drawing) -> str:
    """`drawing` is what `draw_task` made of the same three."""
    own = _hands_on(task) if shows_own_work(task, question) else ""
    return own or _asked(question, level, drawing)


def _hands_on(task: Task) -> str:
    match task:
        case MatchAndCount(start, choices) if not task.taps:
            tiles = _tiles(laid_beside(start, each)[0] for each in choices)
            return _("On the table: {tile}. To choose from: {tiles}.").format(
                tile=tile_name(start), tiles=tiles
            )
        case MatchAndCount():
            return _("Groups to count: {numbers}.").format(numbers=_listed(task.problem.numbers))
        case TurnAndHop():
            numbers = task.problem.numbers
            where = _("{number} is at the top.").format(number=numbers[0])
            if task.started:
                sentence = _("The frog starts at {start}. Hops so far: {count}.")
                where = sentence.format(start=numbers[0], count=task.square - numbers[0])
            return f"{tile_name(Tile(*numbers))}. {where}"
        case PickPair() | FillFrames():
            corners = task.tile.corners
            words = _("Groups to count: {numbers}.").format(numbers=_listed(corners))
            picked = _listed(corners[n] for n in task.taps)
            return f"{words} {_('Picked: {numbers}.').format(numbers=picked)}" if picked else words
        case Race(score, tile, goal):
            sentence = _("Fox starts at {score}, in a race to {goal}.")
            return f"{tile_name(tile)}. {sentence.format(score=score, goal=goal)}"
        case TakeAway():
            return f"{_tiles(task.taking.tiles)}. {_frames(task.taking.score, sum(task.taps))}"
        case FindSlip():
            lines = "; ".join(mark.problem.written(mark.wrote) for mark in task.marks)
            return _("Bear wrote: {lines}.").format(lines=lines)
    return ""


def _asked(question: Question, level: Level, drawing: Drawing) -> str:
    says = {shape.says for shape in drawing}
    match problem := question.problem:
        case Compare(left, right):
            return _("Fox has {left}, and Owl has {right}.").format(left=left, right=right)
        case Claim(left, right):
            sides = [" + ".join(map(str, side)) for side in (left, right)]
            if question.solved or question.hint >= Hint.STRATEGY:
                sides[0] += f" = {sum(left)}" * (len(left) > 1)
            if question.solved or question.hint == Hint.WORKED:
                sides[1] += f" = {sum(right)}" * (len(right) > 1)
            return _balance(*sides)
        case SameWorth(tile, choices):
            return _("On the balance: {tile}. To choose from: {tiles}.").format(
                tile=tile_name(tile), tiles=_tiles(choices)
            )
        case Hidden(shown, total):
            aided = DOT in says or MISSING in says
            aid = describe_aid(question, drawing) if aided else ""
            if aid and len(shown) == 1:
                return aid
            parts = _listed([*shown, problem.answer if question.solved else _("a hidden number")])
            sides = [parts, str(total)][:: -1 if problem.total_first else 1]
            return f"{_balance(*sides)} {aid}".strip()
        case Sum([_one]):
            return describe_aid(question, drawing)
        case Sum(tile=own) | Total(tile=own):
            tiles = [own] if own else []
        case TakeOff():
            tiles = list(problem.tiles)
        case _:
            raise TypeError(f"There are no words for {problem!r}.")
    if not tiles:
        return describe_aid(question, drawing)
    aided = bool(question.hint) or level != Level.NUMERALS
    return f"{_tiles(tiles)}. {describe_aid(question, drawing) if aided else ''}".strip()


def _balance(left: str, right: str) -> str:
    sentence = _("A balance. On the left: {left}. On the right: {right}.")
    return sentence.format(left=left, right=right)


def _frames(score: int, gone: int) -> str:
    return _("Ten-frames hold {score}. Crossed out: {count}.").format(score=score, count=gone)


def _tiles(tiles: Iterable[Tile]) -> str:
    return "; ".join(map(tile_name, tiles))


def _listed(things: Iterable[object]) -> str:
    return ", ".join(map(str, things))
