"""Everything that a sheet code decides, as the text of tests/samples/sheets-1.jsonl."""

from itertools import chain

from triominos.codes import SheetCode
from triominos.teaching.lessons.checking import FindSlip
from triominos.teaching.lessons.paper import exit_slip, worksheet
from triominos.teaching.lessons.plan import Reach


def questions(code, lesson):
    seed = SheetCode.read(code).seed
    sheets = {str(reach): chain(*worksheet(lesson, reach, seed)) for reach in Reach}
    sheets["Exit slip"] = exit_slip(lesson, seed)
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
