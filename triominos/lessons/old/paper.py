"""Which of a lesson's own questions go on its worksheets and its exit slip.

A printed code must give the same sheet in every release, so nothing here may change what a seed
picks. Nor may the lessons' own picking: tests/samples/sheets-1.jsonl pins both.
"""

from collections.abc import Callable
from itertools import chain, repeat

from ...tutor.problems import Claim, Compare, Hidden, Problem, SameWorth, Sum, TakeOff
from ..picker import Picker
from ..plan import Difficulty, Tasks
from ..task import Task
from . import LESSONS
from .doubles import PickPair
from .make_ten import FillFrames

# Questions of one kind, which share an instruction.
Exercise = list[Task]
RACE_TILES, RACE_END = 5, 60
# The places of the screen's exit ticket that a slip has room for.
_ON_THE_SLIP = {1: (0, 2, 4), 4: (0, 1, 2), 6: (0, 2, 3), 8: (3,)}


def worksheet(lesson: int, difficulty: Difficulty, seed: int) -> list[Exercise]:
    plan = LESSONS[lesson]
    picker = _chance(seed, lesson, difficulty.of(1, 2, 3))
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
        return lambda task: isinstance(task.problem, kind)

    match lesson:
        case 1:
            return [pick(2, plan.hands_on), sorted(pick(4, plan.exit_ticket), key=_answer)]
        case 2:
            return [pick(5, plan.hands_on)]
        case 3:
            doubles = pick(3, plan.hands_on, _has_double)
            near = pick(3, plan.hands_on, lambda task: not _has_double(task))
            return [pick(3, plan.warm_up), doubles + near]
        case 4:
            frames = pick(1, plan.hands_on)
            frames += pick(1, plan.hands_on, lambda t: _answer(t) > 10 and not _is_story(t))
            return [pick(3, plan.warm_up), frames, pick(1, plan.hands_on, _is_story)]
        case 5:
            return [_race(picker, difficulty)]
        case 6:
            counts = ((3, Hidden), (2, SameWorth), (2, Claim))
            return [pick(count, plan.hands_on, of(kind)) for count, kind in counts]
        case 7:
            signs = pick(1, plan.exit_ticket, lambda task: _spelled(task) == "<")
            signs += pick(1, plan.exit_ticket, lambda task: _spelled(task) == ">")
            signs += pick(1, plan.exit_ticket, of(Compare))
            return [pick(3, plan.hands_on), picker.mixed(signs)]
    # Lesson 8: a slip in a sum, one in a total, and one in the last figure.
    first, second, _third, last = plan.hands_on(picker, difficulty)
    return [[*picker.mixed([first, second]), last]]


def paper_ticket(lesson: int, seed: int) -> list[Task]:
    """The same for the whole class, so that the slips can be compared."""
    picker = _chance(seed, lesson, 0)
    while True:
        ticket = LESSONS[lesson].exit_ticket(picker, Difficulty.PLANNED)
        slip = [ticket[place] for place in _ON_THE_SLIP.get(lesson, (0, 1, 4))]
        # With so few questions, one answer written three times must not score twice.
        if len(set(map(_spelled, slip))) == len(slip):
            return slip


def _chance(seed: int, lesson: int, sheet: int) -> Picker:
    """One for each sheet, so that a sheet is the same whatever is printed with it."""
    return Picker(seed * 100 + lesson * 10 + sheet)


def _about(task: Task) -> object:
    """A tile is the same question however it is turned."""
    match problem := task.problem:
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
    return task.problem.answer


def _spelled(task: Task) -> str:
    return task.problem.spelled(_answer(task))


def _has_double(task: Task) -> bool:
    return isinstance(task, PickPair) and len(set(task.tile.corners)) < 3


def _is_story(task: Task) -> bool:
    return isinstance(task, FillFrames) and task.thing is not None


def _race(picker: Picker, difficulty: Difficulty) -> Exercise:
    """One that fills the page, and ends on its track."""
    while True:
        race: Exercise = LESSONS[5].hands_on(picker, difficulty)
        if len(race) == RACE_TILES and sum(map(_answer, race)) <= RACE_END:
            return race
