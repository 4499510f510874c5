"""Lesson 6: on a balance, find a hidden corner, find equal tiles, and say true or false."""

from ...i18n import translatable
from ...rules import Rules, Tile, tile_set
from ...tutor.problems import Claim, Hidden, Problem, SameWorth
from ...tutor.question import Level
from ..picker import Picker
from ..plan import Difficulty, LessonPlan
from ..slides import Slide, slide
from ..task import Plain, Task


def _tiles(picker: Picker, difficulty: Difficulty, count: int) -> list[Tile]:
    sums = difficulty.of(range(5, 8), range(6, 11), range(9, 14))
    return picker.tiles(count, "box", lambda tile: tile.sum in sums)


def _same_worth(picker: Picker, tile: Tile) -> Problem:
    def other(*apart: int) -> Tile:
        return picker.one(t for t in tile_set() if t != tile and t.sum - tile.sum in apart)

    return SameWorth(tile, tuple(picker.mixed([other(0), other(-2, -1), other(1, 2)])))


def _claims(picker: Picker, first: Tile, second: Tile) -> list[Problem]:
    """One true and one false, in the forms that "the answer comes next" gets wrong."""
    a, b, c = first.corners
    true = [
        Claim((first.sum,), (a, b, c)),
        Claim((a, b, c), (c, a, b)),
        Claim((a, b, c), (a + b, c)),
    ]
    a, b, c = second.corners
    return picker.mixed([picker.one(true), Claim((a, b), (a + b, c))])


def _warm_up(picker: Picker, difficulty: Difficulty) -> list[Task]:
    wholes = difficulty.of([4, 5], [5, 6, 7], [8, 9, 10])
    parts = [Hidden((whole - part,), whole) for whole in wholes for part in range(1, 4)]
    return [Plain(problem) for problem in picker.some(4, parts)]


def _hands_on(picker: Picker, difficulty: Difficulty) -> list[Task]:
    a, b, c, d, e, f = _tiles(picker, difficulty, 6)
    hidden = [Hidden.of(a), Hidden.of(b, total_first=True)]
    equal = [_same_worth(picker, c), _same_worth(picker, d)]
    return [Plain(problem) for problem in (*hidden, *equal, *_claims(picker, e, f))]


def _exit_ticket(picker: Picker, difficulty: Difficulty) -> list[Task]:
    a, b, c, d, e = _tiles(picker, difficulty, 5)
    hidden = [Hidden.of(a), Hidden.of(b), Hidden.of(c, total_first=True)]
    return [Plain(problem) for problem in (*hidden, *_claims(picker, d, e))]


def hidden_corners(picker: Picker) -> list[Task]:
    tiles = _tiles(picker, Difficulty.PLANNED, 8)
    return [Plain(Hidden.of(tile, total_first=n % 3 == 2)) for n, tile in enumerate(tiles)]


def _show() -> list[Slide]:
    hidden = Hidden.of("234")
    same = SameWorth(Tile("125"), (Tile("122"), Tile("233"), Tile("334")))
    return [
        slide(
            translatable("Equals means worth the same."),
            "The equals sign is a balance. It says that both sides are worth the same.",
            Claim((3, 1, 2), (6,)),
            solved=True,
        ),
        slide(
            translatable("One corner is hiding."),
            "This tile must be worth 9. We can see 2 and 3. What could be hiding?",
            hidden,
            level=Level.NUMERALS,
        ),
        slide(
            translatable("5 is too heavy."),
            "Two and three make 5, so someone might say 5. But then this side is worth 10.",
            hidden,
            missed=5,
            level=Level.NUMERALS,
        ),
        slide(
            translatable("4 makes it balance."),
            "We have 5 dots and we need 9. Count the missing ones: one, two, three, four.",
            hidden,
            solved=True,
        ),
        slide(
            translatable("Which tile is worth the same?"),
            "A tile can go on each side. What is this one worth? Which one will balance it?",
            same,
        ),
        slide(
            translatable("Different tiles, the same worth."),
            "Read it with me: 1 and 2 and 5 is worth the same as 2 and 3 and 3.",
            same,
            solved=True,
        ),
    ]


def _talk() -> list[Slide]:
    claim = Claim((3, 4), (7, 2))
    return [
        slide(
            translatable("Is it true or false?"),
            "Thumbs up for true, down for false. Tell your partner why.",
            claim,
            level=Level.NUMERALS,
        ),
        slide(
            translatable("False! 7 is not 9."),
            "Three and four do make 7, but we must read the whole side. How could we mend it?",
            claim,
            solved=True,
        ),
        slide(
            translatable("Now both sides make 9."),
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
