"""Lesson 6: on a balance, find a hidden corner, find equal tiles, and say true or false."""

from ...rules import Rules, Tile, tile_set
from ...words import later
from ..chance import Chance
from ..problems import Claim, Hidden, Problem, SameWorth
from ..round import Level
from ..slides import Slide, slide
from ..task import Plain, Task
from .plan import LessonPlan, Reach


def _tiles(chance: Chance, reach: Reach, count: int) -> list[Tile]:
    sums = reach.of(range(5, 8), range(6, 11), range(9, 14))
    return chance.tiles(count, "box", lambda tile: tile.sum in sums)


def _same_worth(chance: Chance, tile: Tile) -> Problem:
    def other(*apart: int) -> Tile:
        return chance.one(t for t in tile_set() if t != tile and t.sum - tile.sum in apart)

    return SameWorth(tile, tuple(chance.mixed([other(0), other(-2, -1), other(1, 2)])))


def _claims(chance: Chance, first: Tile, second: Tile) -> list[Problem]:
    """One true and one false, in the forms that "the answer comes next" gets wrong."""
    a, b, c = first.corners
    true = [
        Claim((first.sum,), (a, b, c)),
        Claim((a, b, c), (c, a, b)),
        Claim((a, b, c), (a + b, c)),
    ]
    a, b, c = second.corners
    return chance.mixed([chance.one(true), Claim((a, b), (a + b, c))])


def _warm_up(chance: Chance, reach: Reach) -> list[Task]:
    wholes = reach.of([4, 5], [5, 6, 7], [8, 9, 10])
    parts = [Hidden((whole - part,), whole) for whole in wholes for part in range(1, 4)]
    return [Plain(problem) for problem in chance.some(4, parts)]


def _hands_on(chance: Chance, reach: Reach) -> list[Task]:
    a, b, c, d, e, f = _tiles(chance, reach, 6)
    hidden = [Hidden.of(a), Hidden.of(b, total_first=True)]
    equal = [_same_worth(chance, c), _same_worth(chance, d)]
    return [Plain(problem) for problem in (*hidden, *equal, *_claims(chance, e, f))]


def _exit_ticket(chance: Chance, reach: Reach) -> list[Task]:
    a, b, c, d, e = _tiles(chance, reach, 5)
    hidden = [Hidden.of(a), Hidden.of(b), Hidden.of(c, total_first=True)]
    return [Plain(problem) for problem in (*hidden, *_claims(chance, d, e))]


def hidden_corners(chance: Chance) -> list[Task]:
    tiles = _tiles(chance, Reach.PLANNED, 8)
    return [Plain(Hidden.of(tile, total_first=n % 3 == 2)) for n, tile in enumerate(tiles)]


def _show() -> list[Slide]:
    hidden = Hidden.of("234")
    same = SameWorth(Tile("125"), (Tile("122"), Tile("233"), Tile("334")))
    return [
        slide(
            later("Equals means worth the same."),
            "The equals sign is a balance. It says that both sides are worth the same.",
            Claim((3, 1, 2), (6,)),
            solved=True,
        ),
        slide(
            later("One corner is hiding."),
            "This tile must be worth 9. We can see 2 and 3. What could be hiding?",
            hidden,
            level=Level.NUMERALS,
        ),
        slide(
            later("5 is too heavy."),
            "Two and three make 5, so someone might say 5. But then this side is worth 10.",
            hidden,
            missed=5,
            level=Level.NUMERALS,
        ),
        slide(
            later("4 makes it balance."),
            "We have 5 dots and we need 9. Count the missing ones: one, two, three, four.",
            hidden,
            solved=True,
        ),
        slide(
            later("Which tile is worth the same?"),
            "A tile can go on each side. What is this one worth? Which one will balance it?",
            same,
        ),
        slide(
            later("Different tiles, the same worth."),
            "Read it with me: 1 and 2 and 5 is worth the same as 2 and 3 and 3.",
            same,
            solved=True,
        ),
    ]


def _talk() -> list[Slide]:
    claim = Claim((3, 4), (7, 2))
    return [
        slide(
            later("Is it true or false?"),
            "Thumbs up for true, down for false. Tell your partner why.",
            claim,
            level=Level.NUMERALS,
        ),
        slide(
            later("False! 7 is not 9."),
            "Three and four do make 7, but we must read the whole side. How could we mend it?",
            claim,
            solved=True,
        ),
        slide(
            later("Now both sides make 9."),
            "Here is one way to mend it. Can you find another?",
            Claim((3, 4, 2), (7, 2)),
            solved=True,
        ),
    ]


LESSON = LessonPlan(
    title="The equals sign",
    warm_up=_warm_up,
    show=_show,
    cover=1,
    hands_on=_hands_on,
    tiles="box",
    rules=Rules(target=30),
    talk=_talk,
    exit_ticket=_exit_ticket,
    level=Level.NUMERALS,
)
