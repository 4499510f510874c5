"""Reads printed sheets: the questions that a code gives, and where the words lie."""

from itertools import combinations

from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Words, width_of
from triominos.formats.codes import SheetCode
from triominos.lessons.paper.sheets import paper_ticket, worksheet
from triominos.lessons.plan import Difficulty
from triominos.lessons.reading.plans import shipped
from triominos.lessons.tasks.find_slip.task import FindSlip


def questions(code, lesson, plan=None):
    """Everything that a sheet code decides, as a line of tests/samples/sheets-*.jsonl."""
    read, plan = SheetCode.read(code), plan or shipped(lesson)
    sheets = {str(difficulty): worksheet(plan, difficulty, read) for difficulty in Difficulty}
    sheets["Exit slip"] = paper_ticket(plan, read)
    written = {name: [*map(_written, tasks)] for name, tasks in sheets.items()}
    return {"code": code, "lesson": lesson, **written}


def _written(task):
    if isinstance(task, FindSlip):
        return "; ".join(mark.problem.written(mark.wrote) for mark in task.marks)
    problem = getattr(task, "taking", task.problem)
    shown = [problem.written(problem.answer if len(problem.terms) == 1 else None)]
    for owner in (task, problem):
        for name in ("start", "tile", "tiles", "choices", "thing", "goal"):
            if value := getattr(owner, name, None):
                several = value if name.endswith("s") else [value]
                shown.append(f"{name} {' '.join(map(str, several))}")
    return ", ".join(dict.fromkeys(shown))


def place_of(line):
    wide = width_of(line.text, line.size, line.bold)
    return Area(line.at.real, line.at.imag, line.at.real + wide, line.at.imag + line.size * 0.73)


def check_places(sheet, name):
    lines = [mark for mark in sheet.marks if isinstance(mark, Words)][:-2]
    assert [line for line in lines if line.size < 2.3] == [], name
    places = [*map(place_of, lines)]
    assert all(p.left >= 10 and p.right <= sheet.width - 10 for p in places), name
    for a, b in combinations(places, 2):
        apart = a.right <= b.left or b.right <= a.left or a.top <= b.bottom or b.top <= a.bottom
        assert apart, (name, lines[places.index(a)], lines[places.index(b)])
