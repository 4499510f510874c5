"""The questions behind a sheet code of six characters, as the first release picked them.

Teachers have these sheets on paper, so nothing here may change what a seed picks, whatever becomes
of the lessons or the tutor. tests/samples/sheets-1.jsonl pins it.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, permutations, repeat
from random import Random
from typing import TypeVar

from triominos.lessons.plan import Difficulty
from triominos.lessons.task import Plain, Task
from triominos.lessons.tasks.fill_frames.task import FillFrames, Thing
from triominos.lessons.tasks.find_slip.task import FindSlip
from triominos.lessons.tasks.hop_on.task import TurnAndHop
from triominos.lessons.tasks.match_tile.task import MatchAndCount
from triominos.lessons.tasks.pick_pair.task import PickPair
from triominos.lessons.tasks.race.task import Race
from triominos.lessons.tasks.take_away.task import TakeAway
from triominos.rules import Tile, tile_set
from triominos.rules.tile import TileSet
from triominos.tutor.marking import Final, Left, Line, Played, mark
from triominos.tutor.problems import Claim, Compare, Hidden, Problem, SameWorth, Sum, TakeOff, Total

T = TypeVar("T")
LESSONS = range(1, 9)


class _Picker:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def mixed(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self._random())

    def one(self, things: Iterable[T]) -> T:
        return self.mixed(things)[0]

    def some(self, count: int, things: Iterable[T]) -> list[T]:
        """Different things, as long as there are enough."""
        mixed = self.mixed(things)
        return [mixed[n % len(mixed)] for n in range(count)]

    def tiles(
        self, count: int, name: TileSet, suits: Callable[[Tile], bool] = lambda _: True
    ) -> list[Tile]:
        """Tiles of a set, each turned any way."""
        return [self.one(tile.turnings) for tile in self.some(count, filter(suits, tile_set(name)))]


Tasks = Callable[[_Picker, Difficulty], list[Task]]
# Questions of one kind, which share an instruction.
Exercise = list[Task]
RACE_TILES, RACE_END = 5, 60
# The places of the screen's exit ticket that paper has room for.
_ON_PAPER = {1: (0, 2, 4), 4: (0, 1, 2), 6: (0, 2, 3), 8: (3,)}


def worksheet(lesson: int, difficulty: Difficulty, seed: int) -> list[Exercise]:
    picker = _picker(seed, lesson, difficulty.of(1, 2, 3))
    asked: set[object] = set()

    def pick(count: int, tasks: Tasks, suits: Callable[[Task], bool] = lambda _: True) -> Exercise:
        """Deal the lesson's rounds until there are enough questions that differ."""
        picked: Exercise = []
        for task in chain.from_iterable(map(tasks, repeat(picker), repeat(difficulty))):
            if suits(task) and _about(task) not in asked:
                asked.add(_about(task))
                picked.append(task)
            if len(picked) == count:
                break
        return picked

    def of(kind: type[Problem]) -> Callable[[Task], bool]:
        return lambda task: isinstance(_problem(task), kind)

    match lesson:
        case 1:
            return [pick(2, _HANDS_ON[lesson]), sorted(pick(4, _TICKETS[lesson]), key=_answer)]
        case 2:
            return [pick(5, _HANDS_ON[lesson])]
        case 3:
            doubles = pick(3, _HANDS_ON[lesson], _has_double)
            near = pick(3, _HANDS_ON[lesson], lambda task: not _has_double(task))
            return [pick(3, _WARM_UPS[lesson]), doubles + near]
        case 4:
            frames = pick(1, _HANDS_ON[lesson])
            frames += pick(1, _HANDS_ON[lesson], lambda t: _answer(t) > 10 and not _is_story(t))
            return [pick(3, _WARM_UPS[lesson]), frames, pick(1, _HANDS_ON[lesson], _is_story)]
        case 5:
            return [_race(picker, difficulty)]
        case 6:
            counts = ((3, Hidden), (2, SameWorth), (2, Claim))
            return [pick(count, _HANDS_ON[lesson], of(kind)) for count, kind in counts]
        case 7:
            signs = pick(1, _TICKETS[lesson], lambda task: _spelled(task) == "<")
            signs += pick(1, _TICKETS[lesson], lambda task: _spelled(task) == ">")
            signs += pick(1, _TICKETS[lesson], of(Compare))
            return [pick(3, _HANDS_ON[lesson]), picker.mixed(signs)]
    # Lesson 8: a slip in a sum, one in a total, and one in the last figure.
    first, second, _third, last = _HANDS_ON[lesson](picker, difficulty)
    return [[*picker.mixed([first, second]), last]]


def paper_ticket(lesson: int, seed: int) -> list[Task]:
    """The same for the whole class, so that they can be compared."""
    picker = _picker(seed, lesson, 0)
    while True:
        ticket = _TICKETS[lesson](picker, Difficulty.PLANNED)
        few = [ticket[place] for place in _ON_PAPER.get(lesson, (0, 1, 4))]
        # With so few questions, one answer written three times must not score twice.
        if len(set(map(_spelled, few))) == len(few):
            return few


def _picker(seed: int, lesson: int, sheet: int) -> _Picker:
    """One for each sheet, so that a sheet is the same whatever is printed with it."""
    return _Picker(seed * 100 + lesson * 10 + sheet)


def _problem(task: Task) -> Problem:
    return task.taking if isinstance(task, TakeAway) else task.problem


def _about(task: Task) -> object:
    """A tile is the same question however it is turned."""
    match problem := _problem(task):
        case Sum():
            return problem.tile or problem
        case Hidden((first, second)):
            return tuple(sorted((first, second, problem.answer)))
        case SameWorth(tile):
            return tile
        case TakeOff(score):
            return "off", score
        case Compare(left, right):
            return frozenset((left, right))
        case Claim():
            # So that one is true and one is false.
            return problem.answer
    return problem


def _answer(task: Task) -> int:
    return _problem(task).answer


def _spelled(task: Task) -> str:
    return _problem(task).spelled(_answer(task))


def _has_double(task: Task) -> bool:
    return isinstance(task, PickPair) and len(set(task.tile.corners)) < 3


def _is_story(task: Task) -> bool:
    return isinstance(task, FillFrames) and task.thing is not None


def _race(picker: _Picker, difficulty: Difficulty) -> Exercise:
    """One that fills the page, and ends on its track."""
    while True:
        race: Exercise = _any_race(picker, difficulty)
        if len(race) == RACE_TILES and sum(map(_answer, race)) <= RACE_END:
            return race


def _small_tiles(picker: _Picker, difficulty: Difficulty, count: int) -> list[Tile]:
    sums = difficulty.of(range(3, 7), range(4, 10), range(7, 11))
    return sorted(picker.tiles(count, "small", lambda t: t.sum in sums), key=lambda t: t.sum)


def _matching(picker: _Picker, tile: Tile) -> Task:
    others = [turned for other in tile_set() if other != tile for turned in other.turnings]
    start = picker.one(other for other in others if MatchAndCount(other, (tile,)).fitting)
    # A wrong choice lacks one of the two numbers, so that "the tile with 2 and 3" is plain.
    side = start.corners[:2]
    wrong = picker.tiles(2, "box", lambda t: any(t.corners.count(n) < side.count(n) for n in side))
    return MatchAndCount(start, tuple(picker.mixed([tile, *wrong])))


def _hopping_tiles(picker: _Picker, difficulty: Difficulty, count: int) -> list[Tile]:
    """Tiles with one largest number, which is not on top."""
    hops = difficulty.of(range(2, 4), range(2, 6), range(4, 9))

    def suits(tile: Tile) -> bool:
        small, middle, large = sorted(tile.corners)
        return middle < large and small + middle in hops

    return [
        picker.one(t for t in tile.turnings if t.corners[0] < max(t.corners))
        for tile in picker.tiles(count, difficulty.of("small", "small", "box"), suits)
    ]


def _gap(tile: Tile) -> int:
    """How far apart the two closest corners are: 0 for a double, 1 for a near double."""
    return min(abs(a - b) for a, b in combinations(tile.corners, 2))


def _paired_tiles(picker: _Picker, difficulty: Difficulty, doubles: int, near: int) -> list[Tile]:
    sums = difficulty.of(range(3, 9), range(6, 12), range(9, 16))
    return [
        *picker.tiles(doubles, "box", lambda tile: _gap(tile) == 0 and tile.sum in sums),
        *picker.tiles(near, "box", lambda tile: _gap(tile) == 1 and tile.sum in sums),
    ]


def _doubles(picker: _Picker, difficulty: Difficulty) -> list[Task]:
    pairs = [(n, n + more) for n in range(1, 6) for more in difficulty.of([0], [0], [0, 1])]
    pairs = [pair for pair in pairs if pair[1] <= difficulty.of(4, 5, 5)]
    return [Plain(Sum(pair)) for pair in picker.some(difficulty.of(4, 5, 5), pairs)]


_THINGS: tuple[Thing, ...] = ("fish", "balloon", "flower")


def _ten_tiles(picker: _Picker, difficulty: Difficulty) -> list[Tile]:
    """Exactly ten, then ten from two fives, then across ten."""
    ten = picker.tiles(difficulty.of(2, 1, 0), "box", lambda t: t.sum == 10)
    fives = picker.tiles(difficulty.of(3, 1, 1), "box", lambda t: t.corners.count(5) > 1)
    across = picker.tiles(
        difficulty.of(0, 3, 4), "box", lambda t: t.sum > 10 and t.corners.count(5) < 2
    )
    return [*ten, *fives, *across]


def _to_ten(picker: _Picker, difficulty: Difficulty) -> list[Task]:
    starts = difficulty.of(range(6, 10), range(5, 10), range(1, 8))
    return [Plain(Hidden((start,), 10)) for start in picker.some(4, starts)]


def _frames(picker: _Picker, difficulty: Difficulty) -> list[Task]:
    things = [None, None, None, *picker.some(2, _THINGS)]
    return [FillFrames(*pair) for pair in zip(_ten_tiles(picker, difficulty), things, strict=True)]


def _ticket_4(picker: _Picker, difficulty: Difficulty) -> list[Task]:
    *tiles, last = _ten_tiles(picker, difficulty)
    return [*(Plain(Sum.of(tile)) for tile in tiles), FillFrames(last, picker.one(_THINGS))]


def _any_race(picker: _Picker, difficulty: Difficulty) -> list[Task]:
    goal, sums = difficulty.of(20, 30, 50), difficulty.of(range(3, 7), range(5, 11), range(8, 16))
    tasks: list[Task] = []
    score = 0
    for tile in picker.tiles(goal, "box", lambda tile: tile.sum in sums):
        if score < goal:
            tasks.append(Race(score, tile, goal, by_hand=len(tasks) < difficulty.of(goal, 3, 2)))
            score += tile.sum
    return tasks


def _totals(picker: _Picker, difficulty: Difficulty, count: int = 5) -> list[Task]:
    """Running totals. The first stays within its ten; unless easier, the others cross one."""
    scores = difficulty.of(range(5, 16), range(11, 29), range(21, 70))
    sums = difficulty.of(range(3, 6), range(4, 10), range(7, 16))
    tasks: list[Task] = []
    for tile in picker.tiles(count, "box", lambda tile: tile.sum in sums):
        cross = bool(tasks) and difficulty != Difficulty.EASIER
        suited = [score for score in scores if (score % 10 + tile.sum % 10 > 10) == cross]
        tasks.append(Plain(Total.of(picker.one(suited or scores), tile)))
    return tasks


def _balance_tiles(picker: _Picker, difficulty: Difficulty, count: int) -> list[Tile]:
    sums = difficulty.of(range(5, 8), range(6, 11), range(9, 14))
    return picker.tiles(count, "box", lambda tile: tile.sum in sums)


def _same_worth(picker: _Picker, tile: Tile) -> Problem:
    def other(*apart: int) -> Tile:
        return picker.one(t for t in tile_set() if t != tile and t.sum - tile.sum in apart)

    return SameWorth(tile, tuple(picker.mixed([other(0), other(-2, -1), other(1, 2)])))


def _claims(picker: _Picker, first: Tile, second: Tile) -> list[Problem]:
    """One true and one false, in the forms that "the answer comes next" gets wrong."""
    a, b, c = first.corners
    true = [
        Claim((first.sum,), (a, b, c)),
        Claim((a, b, c), (c, a, b)),
        Claim((a, b, c), (a + b, c)),
    ]
    a, b, c = second.corners
    return picker.mixed([picker.one(true), Claim((a, b), (a + b, c))])


def _balances(picker: _Picker, difficulty: Difficulty) -> list[Task]:
    a, b, c, d, e, f = _balance_tiles(picker, difficulty, 6)
    hidden = [Hidden.of(a), Hidden.of(b, total_first=True)]
    equal = [_same_worth(picker, c), _same_worth(picker, d)]
    return [Plain(problem) for problem in (*hidden, *equal, *_claims(picker, e, f))]


def _ticket_6(picker: _Picker, difficulty: Difficulty) -> list[Task]:
    a, b, c, d, e = _balance_tiles(picker, difficulty, 5)
    hidden = [Hidden.of(a), Hidden.of(b), Hidden.of(c, total_first=True)]
    return [Plain(problem) for problem in (*hidden, *_claims(picker, d, e))]


def _leftovers(picker: _Picker, difficulty: Difficulty, count: int) -> list[TakeOff]:
    """The first breaks no ten; unless easier, the others do. None goes below zero."""
    scores = difficulty.of(range(14, 30), range(25, 50), range(35, 60))
    sums = difficulty.of(range(3, 8), range(5, 9), range(8, 14))
    problems: list[TakeOff] = []
    while len(problems) < count:
        tiles = picker.tiles(difficulty.of(1, 2, 2), "box", lambda tile: tile.sum in sums)
        ones = TakeOff.of(0, tiles).points % 10
        breaks = bool(problems) and difficulty != Difficulty.EASIER
        if suited := [score for score in scores if (score % 10 < ones) == breaks]:
            problems.append(TakeOff.of(picker.one(suited), tiles))
    return problems


def _rival(picker: _Picker, score: int) -> int:
    """A close score, where the ones alone would mislead if that can be."""
    close = [n for n in range(max(score - 9, 1), score + 10) if n != score]
    return picker.one([n for n in close if n // 10 != score // 10] or close)


def _taking_away(picker: _Picker, difficulty: Difficulty) -> list[Task]:
    return [
        TakeAway(each, _rival(picker, each.answer)) for each in _leftovers(picker, difficulty, 3)
    ]


def _ticket_7(picker: _Picker, difficulty: Difficulty) -> list[Task]:
    taken = _leftovers(picker, difficulty, 3)
    compare = Compare(taken[0].score, _rival(picker, taken[0].score))
    return [_totals(picker, difficulty)[-1], *map(Plain, taken), Plain(compare)]


# On the sheets made here, the figures are marked in this order.
FIRST_SUM, SECOND_SUM, SECOND_TOTAL, THIRD_SUM, LAST_FIGURE = range(5)


def _sheet(tiles: list[Tile], left_over: bool, slip_at: int, wrote: int | None) -> list[Line]:
    """Bear carries on correctly from whatever Bear wrote, so that there is only one slip."""

    def figure(place: int, right: int) -> int:
        return wrote if place == slip_at and wrote is not None else right

    first, second, third = tiles
    a, b = figure(FIRST_SUM, first.sum), figure(SECOND_SUM, second.sum)
    total, c = figure(SECOND_TOTAL, a + b), figure(THIRD_SUM, third.sum)
    lines: list[Line] = [Played(first.corners, a), Played(second.corners, b, total)]
    if left_over:
        return [*lines, Left(third.corners, c), Final(figure(LAST_FIGURE, total - c))]
    return [*lines, Played(third.corners, c, figure(LAST_FIGURE, total + c))]


def _slipped(picker: _Picker, problem: Problem) -> int:
    """An answer that a child might really give. Each cause is as likely as any other."""
    by_cause: dict[str, list[int]] = {}
    for answer, cause in _mistakes(problem):
        if 0 < answer < 1000 and answer != problem.answer:
            by_cause.setdefault(cause, []).append(answer)
    return picker.one(picker.one(by_cause.values()))


def _find(picker: _Picker, difficulty: Difficulty, slip_at: int, left_over: bool = False) -> Task:
    sums = difficulty.of(range(4, 8), range(6, 13), range(9, 16))
    while True:
        tiles = picker.tiles(3, "box", lambda tile: tile.sum in sums)
        problem = mark(_sheet(tiles, left_over, slip_at, None)).marks[slip_at].problem
        wrote = _slipped(picker, problem)
        task = FindSlip(tuple(_sheet(tiles, left_over, slip_at, wrote)))
        # Carried into later lines, a slip must not leave a huge or a negative number to check.
        if all(0 < each.correct < 70 for each in task.marks):
            return task


def _checks(picker: _Picker, difficulty: Difficulty, count: int) -> list[Task]:
    sums = difficulty.of(range(4, 8), range(6, 12), range(9, 15))
    tiles = picker.tiles(count, "box", lambda tile: tile.sum in sums)
    offsets = picker.mixed([0, -1, 0, 1][:count])
    return [Plain(Claim(t.corners, (t.sum + off,))) for t, off in zip(tiles, offsets, strict=True)]


def _slips(picker: _Picker, difficulty: Difficulty) -> list[Task]:
    sums = picker.some(2, [FIRST_SUM, SECOND_SUM, THIRD_SUM])
    places = [sums[0], picker.one([SECOND_TOTAL, LAST_FIGURE]), sums[1]]
    last = _find(picker, difficulty, LAST_FIGURE, left_over=difficulty != Difficulty.EASIER)
    return [*(_find(picker, difficulty, place) for place in places), last]


def _ticket_8(picker: _Picker, difficulty: Difficulty) -> list[Task]:
    places = [picker.one([SECOND_SUM, THIRD_SUM]), *picker.mixed([SECOND_TOTAL, LAST_FIGURE])]
    return [
        *_checks(picker, difficulty, 2),
        *(_find(picker, difficulty, place) for place in places),
    ]


def _mistakes(problem: Problem) -> Iterator[tuple[int, str]]:
    """The wrong answers that the tutor knew of then, each with its cause."""
    answer = problem.answer
    match problem:
        case Sum(numbers):
            yield from ((answer - 1, "start again"), (answer - 2, "start again"))
            yield answer + 1, "too many"
            for number in numbers:
                yield from ((answer - number, "left out"), (answer + number, "twice"))
            yield from ((int("".join(map(str, way))), "joined") for way in permutations(numbers))
        case Total(score, points):
            tens, ones = score // 10 + points // 10, score % 10 + points % 10
            if ones >= 10:
                yield answer - 10, "lost ten"
            if ones >= 10 and tens:
                yield int(f"{tens}{ones}"), "side by side"
                yield (tens + ones % 10) * 10 + ones // 10, "carried ones"
            if tens:
                yield sum(map(int, f"{score}{points}")), "all digits"
            yield from ((answer - 1, "start again"), (answer + 1, "too many"))
            yield from ((points, "left out"), (int(f"{score}{points}"), "joined"))
        case TakeOff(score, points):
            if score % 10 < points % 10:
                places = (10**power for power in range(len(str(score))))
                yield sum(abs(score // p % 10 - points // p % 10) * p for p in places), "smaller"
                yield answer + 10, "kept tens"
            yield score + points, "added"
            yield from ((answer + 1, "start again"), (answer - 1, "too many"))
    if answer > 9 and answer % 10:
        yield int(str(answer)[::-1]), "reversed"


def _sums(tiles: list[Tile]) -> list[Task]:
    return [Plain(Sum.of(tile)) for tile in tiles]


_WARM_UPS: dict[int, Tasks] = {3: _doubles, 4: _to_ten}
_HANDS_ON: dict[int, Tasks] = {
    1: lambda picker, level: [_matching(picker, t) for t in _small_tiles(picker, level, 4)],
    2: lambda picker, level: [TurnAndHop(tile) for tile in _hopping_tiles(picker, level, 5)],
    3: lambda picker, level: [PickPair(tile) for tile in _paired_tiles(picker, level, 2, 2)],
    4: _frames,
    6: _balances,
    7: _taking_away,
    8: _slips,
}
_TICKETS: dict[int, Tasks] = {
    1: lambda picker, level: _sums(_small_tiles(picker, level, 5)),
    2: lambda picker, level: _sums(_hopping_tiles(picker, level, 5)),
    3: lambda picker, level: _sums(_paired_tiles(picker, level, 3, 2)),
    4: _ticket_4,
    5: _totals,
    6: _ticket_6,
    7: _ticket_7,
    8: _ticket_8,
}
