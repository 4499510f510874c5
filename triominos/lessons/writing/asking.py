"""Questions that a teacher writes out as on the board."""

import re
from collections.abc import Sequence

from triominos.lessons.task import Plain, Task
from triominos.tutor.problems import (
    HIGHEST_BUTTON,
    HIGHEST_CORNER,
    Claim,
    Compare,
    Equation,
    Hidden,
    Problem,
    Sum,
    TakeOff,
    Total,
)
from .choosing import HIGHEST_SCORE, Pick, building_block, how_many
from .mistakes import LessonMistake, must_be

_FORMS = "4, 3+2, 20+7, 34-10, 7+?=10, ?+4=7, 8-?=5, 9=2+3+?, 3+4=7+2 or 26?31 (less or more)"
_NO_TILE = "three numbers are shown on a tile, so use 0 to 5, from the smallest up"
_MOST_ON_A_TRAY = 15


@building_block
def ask(questions: str, *, count: int | None = None) -> Pick:
    """The questions have commas between them. With a `count`, so many are picked from them."""
    return some_of([Plain(problem_in(each)) for each in listed(questions)], count)


def listed(questions: object) -> list[str]:
    if not isinstance(questions, str):
        raise LessonMistake('Put the questions in quotes, as in ask("3+2, 7+?=10").')
    return re.split("[,;]", questions.strip(" ,"))


def some_of(tasks: Sequence[Task], count: int | None) -> Pick:
    """All the tasks as they stand, or so many of them."""
    times = how_many(count)
    if count is None:
        return lambda _picker: list(tasks)
    return lambda picker: picker.some(times, tasks)


def pair_in(written: str, most: int, example: str) -> tuple[int, int]:
    """The two numbers of a sum such as "9+6", where neither is over `most`."""
    found = re.fullmatch(r"(\d+)\+(\d+)(=\??)?", _tidied(written))
    if not found or not all(1 <= int(number) <= most for number in found.group(1, 2)):
        raise must_be(
            "each sum", f'two numbers from 1 to {most}, like "{example}"', written.strip()
        )
    return int(found[1]), int(found[2])


def equation_in(written: str) -> Equation | None:
    """An adding or a taking away with one blank, in any place. It is None for anything else.

    >>> [equation_in(each).written() for each in ("?+4=7", "8-?=5", "13-8", "5=?-3")]
    ['? + 4 = 7', '8 − ? = 5', '13 − 8 = ?', '5 = ? − 3']
    """
    text = _tidied(written)
    worked, _equals, alone = text.partition("=")
    turned = bool(re.search("[-+]", alone))
    if turned:
        worked, alone = alone, worked
    figures = [*re.split("[-+]", worked), alone or "?"]
    if not re.fullmatch(r"#(\+#){1,2}|#-#", re.sub(r"\d+|\?", "#", worked)):
        return None
    if figures.count("?") != 1 or not re.fullmatch(r"\d+|\?", figures[-1]):
        return None
    minus = "-" in worked
    if minus:
        figures.append(figures.pop(0))
    unknown = figures.index("?")
    *parts, whole = [0 if each == "?" else int(each) for each in figures]
    if unknown < len(parts):
        parts[unknown] = whole - sum(parts)
    if min(parts) < 0:
        raise LessonMistake(f"Change {text}: its answer is below 0.")
    if sum(parts) > HIGHEST_BUTTON:
        raise LessonMistake(f"Change {text}: its ten-frames hold {HIGHEST_BUTTON} at most.")
    return Equation(tuple(parts), unknown, minus, turned)


def _tidied(written: str) -> str:
    text = re.sub("_+|[□▢]", "?", re.sub("[−–]", "-", written.strip()[:40]))
    return re.sub(r"\s*([-+=?])\s*", r"\1", text)


def problem_in(written: str) -> Problem:
    """
    >>> [problem_in(each).written() for each in ("3 + 2 =", "9=2+3+?", "34 – 10 = ?")]
    ['3 + 2 = ?', '9 = 2 + 3 + ?', '34 − 10 = ?']
    """
    text = _tidied(written)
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
        case _ if equation := equation_in(text):
            return equation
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
