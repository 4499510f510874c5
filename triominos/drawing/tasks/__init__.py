"""The picture for each kind of task."""

from ...lessons.old.checking import FindSlip
from ...lessons.old.count_on import TurnAndHop
from ...lessons.old.doubles import PickPair
from ...lessons.old.make_ten import FillFrames
from ...lessons.old.scoring import Race
from ...lessons.old.three_groups import MatchAndCount
from ...lessons.old.whole_game import TakeAway
from ...lessons.task import Task
from ...tutor.problems import Claim, Compare, Hidden, SameWorth
from ...tutor.question import Hint, Level, Question
from .checking import draw_find_slip
from .count_on import draw_turn_and_hop
from .doubles import draw_pick_pair
from .equals import draw_claim, draw_hidden, draw_same_worth
from .make_ten import draw_fill_frames
from .plain import draw_plain
from .scene import Scene
from .scoring import draw_race
from .three_groups import draw_match_and_count
from .whole_game import draw_compare, draw_take_away


def draw_task(task: Task, question: Question, level: Level) -> Scene:
    """The child's own work, until a hint needs the tutor's picture."""
    own = _hands_on(task, level, question.solved) if shows_own_work(task, question) else None
    return own or _asked(question, level, "bear" if isinstance(task, FindSlip) else "fox")


def shows_own_work(task: Task, question: Question) -> bool:
    has_dots = isinstance(task, MatchAndCount | FillFrames | TakeAway)
    return question.hint <= (Hint.DOTS if has_dots else Hint.NONE)


def _hands_on(task: Task, level: Level, solved: bool) -> Scene | None:
    match task:
        case MatchAndCount():
            return draw_match_and_count(task)
        case TurnAndHop():
            return draw_turn_and_hop(task, level, solved)
        case PickPair():
            return draw_pick_pair(task, level, solved)
        case FillFrames():
            return draw_fill_frames(task)
        case Race():
            return draw_race(task, level, solved)
        case TakeAway():
            return draw_take_away(task)
        case FindSlip():
            return draw_find_slip(task, solved)
    return None


def _asked(question: Question, level: Level, animal: str) -> Scene:
    match problem := question.problem:
        case Hidden():
            return draw_hidden(question, problem, level)
        case Claim():
            return draw_claim(question, problem, level)
        case SameWorth():
            return draw_same_worth(question, problem)
        case Compare():
            return draw_compare(question, problem, level)
    return draw_plain(question, level, animal)
