"""What a class's slips have in common, and which lesson to return to."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from triominos.rules import Tile
from triominos.tutor.advice import ADVICE
from triominos.tutor.marking import Mark
from triominos.tutor.problems import Sum, TakeOff
from .marks import Player, cause_of

KINDS = {"sum": "Sum of a tile", "total": "Running total", "final": "Last figure"}
_COUNT_ON, _DOUBLES, _MAKE_TEN, _KEEP_THE_SCORE, _WHOLE_GAME = 2, 3, 4, 5, 7


class Missed(NamedTuple):
    tile: Tile
    slips: int
    played: int


class Return(NamedTuple):
    """A lesson, the children whose slips point to it, and what to try for the commonest."""

    lesson: int
    children: list[Player]
    slips: int
    to_try: str


def wrong(player: Player) -> list[Mark]:
    return [mark for mark in player.marks if not mark.right]


def commonest_causes(players: Sequence[Player]) -> list[str]:
    causes = Counter(slip.cause for player in players for slip in player.slips if slip.cause)
    return [cause for cause, _ in causes.most_common()]


def missed_tiles(players: Sequence[Player]) -> list[Missed]:
    """The most often missed first, and among equals the one that was played least."""
    played: Counter[Tile] = Counter()
    missed: Counter[Tile] = Counter()
    for mark in (mark for player in players for mark in player.marks):
        if isinstance(mark.problem, Sum) and (tile := mark.problem.tile):
            rising = Tile(*sorted(tile.corners)) if tile.corners else tile
            played[rising] += 1
            missed[rising] += not mark.right
    found = (Missed(tile, slips, played[tile]) for tile, slips in missed.items() if slips)
    return sorted(found, key=lambda each: (-each.slips, each.played, each.tile.corners))


def lessons_to_return_to(players: Sequence[Player]) -> list[Return]:
    """The lesson that most children need comes first: one child's many slips do not decide."""
    children: dict[int, list[Player]] = defaultdict(list)
    marks: dict[int, list[Mark]] = defaultdict(list)
    for player in players:
        for mark in wrong(player):
            lesson = lesson_for(mark)
            marks[lesson].append(mark)
            if not children[lesson] or children[lesson][-1] is not player:
                children[lesson].append(player)
    found = (Return(n, children[n], len(marks[n]), _to_try(marks[n])) for n in marks)
    return sorted(found, key=lambda each: (-len(each.children), -each.slips, each.lesson))


def lesson_for(mark: Mark) -> int:
    """By its likeliest cause; or where none fits, the lesson that teaches that kind of sum."""
    if causes := mark.causes:
        return ADVICE[causes[0].cause].lesson
    if not isinstance(mark.problem, Sum):
        return _WHOLE_GAME if isinstance(mark.problem, TakeOff) else _KEEP_THE_SCORE
    numbers = mark.problem.numbers
    if sum(numbers) >= 10:
        return _MAKE_TEN
    return _DOUBLES if len(set(numbers)) < len(numbers) else _COUNT_ON


def _to_try(marks: list[Mark]) -> str:
    advice = Counter(ADVICE[mark.causes[0].cause].to_try for mark in marks if cause_of(mark))
    return next((to_try for to_try, _ in advice.most_common(1)), "")
