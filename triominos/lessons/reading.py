"""Gets a lesson from its notebook, by running the cells with no kernel and no screens."""

import io
import re
from contextlib import redirect_stdout
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from .files import Notebook, code_in, open_notebook, shipped_files, title_in
from .mistakes import LessonMistake, explained
from .plan import LessonPlan

# While a notebook is being read, its lesson adds each new state of its plan to this.
being_read: ContextVar[list[LessonPlan] | None] = ContextVar("being_read", default=None)


def read_lesson(path: Path, notebook: Notebook | None = None) -> LessonPlan:
    """Raises LessonMistake, with the number of the cell."""
    notebook = notebook or open_notebook(path)
    plans: list[LessonPlan] = []
    names: dict[str, object] = {}
    reading = being_read.set(plans)
    try:
        # A notebook that starts no lesson is not run.
        for number, source in enumerate(code_in(notebook) * (title_in(notebook) is not None), 1):
            try:
                if bare := re.search(r"(?m)^lesson\.\w+(?= *$)", source):
                    raise LessonMistake(f"Add () after {bare[0]}.")
                with redirect_stdout(io.StringIO()):
                    exec(compile(source, path.name, "exec"), names)
            except (Exception, SystemExit) as error:
                why = explained(error, names)
                raise LessonMistake(f"{path.name}, cell [{number}]: {why}") from error
    finally:
        being_read.reset(reading)
    if not plans:
        raise LessonMistake(f"{path.name} has no lesson in it. To start one: triominos new NAME")
    return plans[-1]


@cache
def shipped(number: int) -> LessonPlan:
    return read_lesson(shipped_files()[number])
