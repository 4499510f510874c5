"""The questions behind a sheet code of six characters, as the first release picked them.

Teachers have these sheets on paper, so nothing here may change what a seed picks, whatever becomes
of the lessons or the tutor. tests/samples/sheets-1.jsonl pins it.

Today's blocks draw their random numbers in another order, so they cannot give these questions.
Here every draw counts, even one for a question that is then thrown away.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, islice, permutations
from typing import TypeVar

from triominos.lessons.plan import Difficulty
from triominos.lessons.task import Plain, Task
from triominos.lessons.tasks.fill_frames.task import FillFrames, Thing
from triominos.lessons.tasks.find_slip.task import FindSlip, bears_sheet
from triominos.lessons.tasks.hop_on.task import TurnAndHop
from triominos.lessons.tasks.match_tile.task import MatchAndCount
from triominos.lessons.tasks.pick_pair.task import PickPair
from triominos.lessons.tasks.race.task import Race
from triominos.lessons.tasks.take_away.task import TakeAway
from triominos.lessons.writing.choosing import gap
from triominos.rules import Tile, tile_set
from triominos.rules.tile import TileSet
from triominos.tutor.marking import mark
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Claim, Compare, Hidden, Problem, SameWorth, Sum, TakeOff, Total

T = TypeVar("T")
LESSONS = range(1, 9)
_THINGS: tuple[Thing, ...] = ("fish", "balloon", "flower")
# The figures on Bear's score sheet are marked in this order.
_FIRST_SUM, _SECOND_SUM, _SECOND_TOTAL, _THIRD_SUM, _LAST_FIGURE = range(5)


class _Dealer(Picker):
    """Each sheet has its own, so that a sheet is the same whatever is printed with it."""

    def __init__(self, seed: int, difficulty: Difficulty) -> None:
        super().__init__(seed)
        self.by_level = difficulty.of
        self.easier = difficulty == Difficulty.EASIER
        self._asked: set[object] = set()

    def some(self, count: int, things: Iterable[T]) -> list[T]:
        """Unlike a Picker, this does not remember what it gave before."""
        return list(islice(cycle(self.mixed(things)), count))

    def tiles(
        self, count: int, sums: range, suits: Callable[[Tile], bool] = bool, name: TileSet = "box"
    ) -> list[Tile]:
        suited = [tile for tile in tile_set(name) if tile.sum in sums and suits(tile)]
        return [self.one(tile.turnings) for tile in self.some(count, suited)]

    def new(
        self,
        count: int,
        deal: Callable[["_Dealer"], list[Task]],
        suits: Callable[[Task], bool] = bool,
    ) -> list[Task]:
        """Deals rounds until there are enough questions that are not on the sheet yet."""
        picked: list[Task] = []
        while len(picked) < count:
            for task in deal(self):
                if len(picked) < count and suits(task) and _about(task) not in self._asked:
                    self._asked.add(_about(task))
                    picked.append(task)
        return picked


def worksheet(lesson: int, difficulty: Difficulty, seed: int) -> list[Task]:
    dealer = _Dealer(seed * 100 + lesson * 10 + difficulty.of(1, 2, 3), difficulty)
    new = dealer.new
    match lesson:
        case 1:
            return new(2, _matching) + sorted(new(4, _small_sums), key=_answer)
        case 2:
            return new(5, lambda dealer: list(map(TurnAndHop, _hopping_tiles(dealer))))
        case 3:
            pairs = new(3, _pairs, _has_double) + new(3, _pairs, lambda task: not _has_double(task))
            return new(3, _doubles) + pairs
        case 4:
            frames = new(1, _frames)
            frames += new(1, _frames, lambda task: _answer(task) > 10 and not _is_story(task))
            return new(3, _to_ten) + frames + new(1, _frames, _is_story)
        case 5:
            return _race(dealer)
        case 6:
            hidden, same = new(3, _balances, _asks(Hidden)), new(2, _balances, _asks(SameWorth))
            return hidden + same + new(2, _balances, _asks(Claim))
        case 7:
            signs = new(1, _scores, lambda task: _spelled(task) == "<")
            signs += new(1, _scores, lambda task: _spelled(task) == ">")
            signs += new(1, _scores, _asks(Compare))
            return new(3, _taking_away) + dealer.mixed(signs)
    return _slips(dealer)


def paper_ticket(lesson: int, seed: int) -> list[Task]:
    dealer = _Dealer(seed * 100 + lesson * 10, Difficulty.PLANNED)
    # The screen's exit ticket is dealt whole, and paper takes the questions at these places.
    places = {1: (0, 2, 4), 4: (0, 1, 2), 6: (0, 2, 3), 8: (1,)}.get(lesson, (0, 1, 4))
    while True:
        ticket = _whole_ticket(lesson, dealer)
        few = [ticket[place] for place in places]
        if len(set(map(_spelled, few))) == len(few):
            return few


def _whole_ticket(lesson: int, dealer: _Dealer) -> list[Task]:
    match lesson:
        case 1:
            return _small_sums(dealer)
        case 2:
            return _sums(_hopping_tiles(dealer))
        case 3:
            return _sums(_paired_tiles(dealer, doubles=3))
        case 4:
            *tiles, last = _ten_tiles(dealer)
            return [*_sums(tiles), FillFrames(last, dealer.one(_THINGS))]
        case 5:
            return _totals(dealer)
        case 6:
            a, b, c, d, e = dealer.tiles(5, range(6, 11))
            hidden = [Hidden.of(a), Hidden.of(b), Hidden.of(c, total_first=True)]
            return list(map(Plain, [*hidden, *_claims(dealer, d, e)]))
        case 7:
            return _scores(dealer)
    places = [dealer.one([_SECOND_SUM, _THIRD_SUM]), *dealer.mixed([_SECOND_TOTAL, _LAST_FIGURE])]
    # These two draws were for sums to check, which paper never had.
    dealer.tiles(2, range(6, 12))
    dealer.mixed([0, -1])
    return [_find_slip(dealer, place) for place in places]


def _problem(task: Task) -> Problem:
    return task.taking if isinstance(task, TakeAway) else task.problem


def _about(task: Task) -> object:
    """Two tasks about the same thing are one question, however their tiles are turned."""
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
            # Of the two claims on a sheet, one is then true and one false.
            return problem.answer
    return problem


def _asks(kind: type[Problem]) -> Callable[[Task], bool]:
    return lambda task: isinstance(task.problem, kind)


def _answer(task: Task) -> int:
    return _problem(task).answer


def _spelled(task: Task) -> str:
    return _problem(task).spelled(_answer(task))


def _has_double(task: Task) -> bool:
    return isinstance(task, PickPair) and len(set(task.tile.corners)) < 3


def _is_story(task: Task) -> bool:
    return isinstance(task, FillFrames) and task.thing is not None


def _sums(tiles: list[Tile]) -> list[Task]:
    return [Plain(Sum.of(tile)) for tile in tiles]


def _small_tiles(dealer: _Dealer, count: int) -> list[Tile]:
    sums = dealer.by_level(range(3, 7), range(4, 10), range(7, 11))
    return sorted(dealer.tiles(count, sums, name="small"), key=lambda tile: tile.sum)


def _small_sums(dealer: _Dealer) -> list[Task]:
    return _sums(_small_tiles(dealer, 5))


def _matching(dealer: _Dealer) -> list[Task]:
    def task(tile: Tile) -> Task:
        others = [turned for other in tile_set() if other != tile for turned in other.turnings]
        start = dealer.one(other for other in others if MatchAndCount(other, (tile,)).fitting)
        side = Counter(start.corners[:2])
        wrong = dealer.tiles(2, range(16), lambda other: not side <= Counter(other.corners))
        return MatchAndCount(start, tuple(dealer.mixed([tile, *wrong])))

    return [task(tile) for tile in _small_tiles(dealer, 4)]


def _hopping_tiles(dealer: _Dealer) -> list[Tile]:
    """Each has one largest number, which is not on top."""
    hops = dealer.by_level(range(2, 4), range(2, 6), range(4, 9))

    def suits(tile: Tile) -> bool:
        small, middle, large = sorted(tile.corners)
        return middle < large and small + middle in hops

    return [
        dealer.one(turned for turned in tile.turnings if turned.corners[0] < max(tile.corners))
        for tile in dealer.tiles(5, range(16), suits, dealer.by_level("small", "small", "box"))
    ]


def _paired_tiles(dealer: _Dealer, doubles: int) -> list[Tile]:
    sums = dealer.by_level(range(3, 9), range(6, 12), range(9, 16))
    with_a_double = dealer.tiles(doubles, sums, lambda tile: gap(tile) == 0)
    return with_a_double + dealer.tiles(2, sums, lambda tile: gap(tile) == 1)


def _pairs(dealer: _Dealer) -> list[Task]:
    return list(map(PickPair, _paired_tiles(dealer, doubles=2)))


def _doubles(dealer: _Dealer) -> list[Task]:
    most, gaps = dealer.by_level((4, [0]), (5, [0]), (5, [0, 1]))
    pairs = [(n, n + more) for n in range(1, 6) for more in gaps if n + more <= most]
    return [Plain(Sum(pair)) for pair in dealer.some(most, pairs)]


def _ten_tiles(dealer: _Dealer) -> list[Tile]:
    """First come tiles of exactly ten, then those with two fives, then those across ten."""
    ten, fives, across = dealer.by_level((2, 3, 0), (1, 1, 3), (0, 1, 4))
    return [
        *dealer.tiles(ten, range(10, 11)),
        *dealer.tiles(fives, range(16), lambda tile: tile.corners.count(5) > 1),
        *dealer.tiles(across, range(11, 16), lambda tile: tile.corners.count(5) < 2),
    ]


def _to_ten(dealer: _Dealer) -> list[Task]:
    starts = dealer.by_level(range(6, 10), range(5, 10), range(1, 8))
    return [Plain(Hidden((start,), 10)) for start in dealer.some(4, starts)]


def _frames(dealer: _Dealer) -> list[Task]:
    things = [None, None, None, *dealer.some(2, _THINGS)]
    return list(map(FillFrames, _ten_tiles(dealer), things))


def _race(dealer: _Dealer) -> list[Task]:
    """Five tiles fill the page, and the track on it ends at 60."""
    goal = dealer.by_level(20, 30, 50)
    sums = dealer.by_level(range(3, 7), range(5, 11), range(8, 16))
    while True:
        race: list[Task] = []
        score = 0
        for tile in dealer.tiles(goal, sums):
            if score < goal:
                race.append(Race(score, tile, goal, len(race) < dealer.by_level(goal, 3, 2)))
                score += tile.sum
        if len(race) == 5 and score <= 60:
            return race


def _totals(dealer: _Dealer) -> list[Task]:
    """The first running total stays within its ten. Unless easier, the others cross one."""
    scores = dealer.by_level(range(5, 16), range(11, 29), range(21, 70))
    tasks: list[Task] = []
    for tile in dealer.tiles(5, dealer.by_level(range(3, 6), range(4, 10), range(7, 16))):
        cross = bool(tasks) and not dealer.easier
        suited = [score for score in scores if (score % 10 + tile.sum % 10 > 10) == cross]
        tasks.append(Plain(Total.of(dealer.one(suited or scores), tile)))
    return tasks


def _claims(dealer: _Dealer, first: Tile, second: Tile) -> list[Problem]:
    """The claim about the first tile is true, and that about the second is false."""
    a, b, c = first.corners
    equal = [((a + b + c,), (a, b, c)), ((a, b, c), (c, a, b)), ((a, b, c), (a + b, c))]
    a, b, c = second.corners
    return dealer.mixed([Claim(*dealer.one(equal)), Claim((a, b), (a + b, c))])


def _balances(dealer: _Dealer) -> list[Task]:
    def other(tile: Tile, *apart: int) -> Tile:
        return dealer.one(t for t in tile_set() if t != tile and t.sum - tile.sum in apart)

    a, b, c, d, e, f = dealer.tiles(6, dealer.by_level(range(5, 8), range(6, 11), range(9, 14)))
    problems: list[Problem] = [Hidden.of(a), Hidden.of(b, total_first=True)]
    for tile in (c, d):
        choices = dealer.mixed([other(tile, 0), other(tile, -2, -1), other(tile, 1, 2)])
        problems.append(SameWorth(tile, tuple(choices)))
    return list(map(Plain, problems + _claims(dealer, e, f)))


def _leftovers(dealer: _Dealer) -> list[TakeOff]:
    """The first of the three breaks no ten. Unless easier, the others do."""
    scores = dealer.by_level(range(14, 30), range(25, 50), range(35, 60))
    sums = dealer.by_level(range(3, 8), range(5, 9), range(8, 14))
    problems: list[TakeOff] = []
    while len(problems) < 3:
        tiles = dealer.tiles(dealer.by_level(1, 2, 2), sums)
        ones = TakeOff.of(0, tiles).points % 10
        breaks = bool(problems) and not dealer.easier
        if suited := [score for score in scores if (score % 10 < ones) == breaks]:
            problems.append(TakeOff.of(dealer.one(suited), tiles))
    return problems


def _rival(dealer: _Dealer, score: int) -> int:
    close = [n for n in range(max(score - 9, 1), score + 10) if n != score]
    return dealer.one([n for n in close if n // 10 != score // 10] or close)


def _taking_away(dealer: _Dealer) -> list[Task]:
    return [TakeAway(each, _rival(dealer, each.answer)) for each in _leftovers(dealer)]


def _scores(dealer: _Dealer) -> list[Task]:
    taken = _leftovers(dealer)
    compare = Compare(taken[0].score, _rival(dealer, taken[0].score))
    return [_totals(dealer)[-1], *map(Plain, taken), Plain(compare)]


def _slips(dealer: _Dealer) -> list[Task]:
    """The worksheet has a slip in a sum, one in a total, and one in the last figure."""
    sums = dealer.some(2, [_FIRST_SUM, _SECOND_SUM, _THIRD_SUM])
    places = [sums[0], dealer.one([_SECOND_TOTAL, _LAST_FIGURE]), sums[1]]
    last = _find_slip(dealer, _LAST_FIGURE, left_over=not dealer.easier)
    first, second, _not_on_paper = [_find_slip(dealer, place) for place in places]
    return [*dealer.mixed([first, second]), last]


def _find_slip(dealer: _Dealer, place: int, left_over: bool = False) -> Task:
    while True:
        tiles = dealer.tiles(3, dealer.by_level(range(4, 8), range(6, 13), range(9, 16)))
        problem = mark(bears_sheet(tiles, left_over, {})).marks[place].problem
        by_cause: dict[str, list[int]] = {}
        for answer, cause in _mistakes(problem):
            if 0 < answer < 1000 and answer != problem.answer:
                by_cause.setdefault(cause, []).append(answer)
        wrote = dealer.one(dealer.one(by_cause.values()))
        task = FindSlip(bears_sheet(tiles, left_over, {place: wrote}))
        if all(0 < each.correct < 70 for each in task.marks):
            return task


def _mistakes(problem: Problem) -> Iterator[tuple[int, str]]:
    """These are the wrong answers that the tutor then knew of, each with its cause."""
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
