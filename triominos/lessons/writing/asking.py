"""Questions that a teacher writes out as on the board."""

import re

from triominos.lessons.task import Plain, Task
from triominos.tutor.problems import (
    HIGHEST_BUTTON,
    HIGHEST_CORNER,
    Claim,
    Compare,
    Hidden,
    Problem,
    Sum,
    TakeOff,
    Total,
)
from .choosing import HIGHEST_SCORE, Pick, building_block, how_many
from .mistakes import LessonMistake, must_be

_FORMS = "4, 3+2, 20+7, 34-10, 7+?=10, 9=2+3+?, 3+4=7+2 or 26?31 (less or more)"
_NO_TILE = "three numbers are shown on a tile, so use 0 to 5, from the smallest up"
_MOST_ON_A_TRAY = 15


@building_block
def ask(questions: str, *, count: int | None = None) -> Pick:
    """The questions have commas between them. With a `count`, so many are picked from them."""
    if not isinstance(questions, str):
        raise LessonMistake('Put the questions in quotes, as in ask("3+2, 7+?=10").')
    tasks: list[Task] = [
        Plain(problem_in(each)) for each in re.split("[,;]", questions.strip(" ,"))
    ]
    times = how_many(count)
    if count is None:
        return lambda _picker: list(tasks)
    return lambda picker: picker.some(times, tasks)


def problem_in(written: str) -> Problem:
    """
    >>> [problem_in(each).written() for each in ("3 + 2 =", "9=2+3+?", "34 – 10 = ?")]
    ['3 + 2 = ?', '9 = 2 + 3 + ?', '34 − 10 = ?']
    """
    text = re.sub("_+|[□▢]", "?", re.sub("[−–]", "-", written.strip()[:40]))
    text = re.sub(r"\s*([-+=?])\s*", r"\1", text)
    numbers = tuple(map(int, re.findall(r"\d+", text)))
    match re.sub(r"=\??$", "", re.sub(r"\d+", "#", text)):
        case "#+#" if numbers[0] >= 10:
            problem: Problem = Total(numbers[0], numbers[1])
        case "#" | "#+#" | "#+#+#":
            problem = Sum(numbers)
        case "#-#":
            problem = TakeOff(numbers[0], numbers[1])
        case "#+?=#" | "#+#+?=#":
            problem = Hidden(numbers[:-1], numbers[-1])
        case "#=#+?" | "#=#+#+?":
            problem = Hidden(numbers[1:], numbers[0], total_first=True)
        case "#?#":
            problem = Compare(*numbers)
        case form if re.fullmatch(r"#(\+#){0,2}=#(\+#){0,2}", form):
            left = form.partition("=")[0].count("#")
            problem = Claim(numbers[:left], numbers[left:])
        case _:
            raise must_be("each question", f"like {_FORMS}", written.strip())
    if why := _out_of_reach(problem, numbers):
        raise LessonMistake(f"Change {text}: {why}.")
    return problem


def _out_of_reach(problem: Problem, numbers: tuple[int, ...]) -> str:
    """Why the buttons or the pictures cannot show this problem. It is empty if they can."""
    match problem:
        case _ if problem.answer < 0:
            return "its answer is below 0"
        case Sum() | Hidden() if problem.answer > HIGHEST_BUTTON:
            return f"its answer is {problem.answer}, and the buttons stop at {HIGHEST_BUTTON}"
        case Sum((_, _, _) as corners) if str(problem.tile) != "".join(map(str, corners)):
            return _NO_TILE
        case Hidden((a, b)) if str(Sum((a, b, problem.answer)).tile) != f"{a}{b}{problem.answer}":
            return _NO_TILE
        case Sum() if max(numbers) > 2 * HIGHEST_CORNER:
            return "a group holds 10 dots at most"
        case Hidden(total=total) if total > HIGHEST_BUTTON:
            return f"its ten-frames hold {HIGHEST_BUTTON} at most"
        case Claim() if max(numbers) > _MOST_ON_A_TRAY:
            return f"the balance takes numbers up to {_MOST_ON_A_TRAY}"
        case Total(_, points) | TakeOff(_, points) if points > HIGHEST_BUTTON:
            return f"{HIGHEST_BUTTON} is the most to add or to take off"
        case _ if max(numbers) > HIGHEST_SCORE:
            return f"scores stop at {HIGHEST_SCORE}"
    return ""
