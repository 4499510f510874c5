"""Everything that a sheet code decides, as the text of tests/samples/sheets-1.jsonl."""

from itertools import chain

from triominos.codes import SheetCode
from triominos.lessons.old.checking import FindSlip
from triominos.lessons.old.paper import paper_ticket, worksheet
from triominos.lessons.plan import Difficulty


def questions(code, lesson):
    seed = SheetCode.read(code).seed
    sheets = {
        str(difficulty): chain(*worksheet(lesson, difficulty, seed)) for difficulty in Difficulty
    }
    sheets["Exit slip"] = paper_ticket(lesson, seed)
    written = {name: [*map(_written, tasks)] for name, tasks in sheets.items()}
    return {"code": code, "lesson": lesson, **written}


def _written(task):
    if isinstance(task, FindSlip):
        return "; ".join(mark.problem.written(mark.wrote) for mark in task.marks)
    shown = [task.problem.written()]
    for owner in (task, task.problem):
        for name in ("start", "tile", "tiles", "choices", "thing", "goal"):
            if value := getattr(owner, name, None):
                several = value if name.endswith("s") else [value]
                shown.append(f"{name} {' '.join(map(str, several))}")
    return ", ".join(dict.fromkeys(shown))
