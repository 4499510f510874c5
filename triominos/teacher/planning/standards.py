"""The Common Core standards that a day of a plan practises."""

from functools import cache
from pathlib import Path

from triominos.lessons.files import open_notebook, shipped_files
from triominos.lessons.variants import lessons_in
from triominos.teacher.guide.notes import Notes
from triominos.teacher.guide.standards import codes_in
from .days import Day, DayPart

# A game or a puzzle is adding up tiles, whichever lesson came before it.
_WITH_THE_TILES = ["K.OA.A.1", "1.OA.C.6"]


def standards_of(day: Day) -> str:
    """They are those of its first part, which is the day's main work."""
    return ", ".join(_of_a_part(day[0]))


def _of_a_part(part: DayPart) -> list[str]:
    match part.what:
        case int(number):
            return _of_a_lesson(shipped_files()[number])
        case "review":
            return _domains(lessons_in(part.variant))
        case "check-before" | "check-after":
            return _domains(tuple(shipped_files()))
    return _WITH_THE_TILES if part.shipped else []


def _domains(lessons: tuple[int, ...]) -> list[str]:
    """Several lessons have too many codes to list, so these are such as "1.OA"."""
    codes = (code for number in lessons for code in _of_a_lesson(shipped_files()[number]))
    domains = {".".join(code.split(".")[:2]) for code in codes}
    return sorted(domains, key=lambda domain: (domain[0] != "K", domain))


@cache
def _of_a_lesson(path: Path) -> list[str]:
    cells = open_notebook(path)["cells"]
    texts = [cell["source"] for cell in cells if cell["cell_type"] == "markdown"]
    return codes_in(Notes(*texts).take("Standards"))
