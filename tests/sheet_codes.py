"""Everything that a sheet code decides, as the text of tests/samples/sheets-*.jsonl."""

from triominos.formats.codes import SheetCode
from triominos.lessons.plan import Difficulty
from triominos.lessons.reading import shipped
from triominos.lessons.sheets import paper_ticket, worksheet
from triominos.lessons.tasks.find_slip.task import FindSlip


def questions(code, lesson, plan=None):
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
