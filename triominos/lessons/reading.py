"""Gets a lesson from its notebook, by running the cells with no kernel and no screens."""

import io
import re
from contextlib import redirect_stdout
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import NamedTuple

from .cells import last_value
from .files import Notebook, code_in, open_notebook, shipped_files, title_in
from .mistakes import LessonMistake, explained
from .plan import LessonPlan

# While a notebook is being read, its lesson adds each new state of its plan to this.
being_read: ContextVar[list[LessonPlan] | None] = ContextVar("being_read", default=None)


class Screen:
    """Stands where an activity would be, while its notebook is only being read."""


class Ran(NamedTuple):
    value: object
    printed: str


def read_lesson(path: Path, notebook: Notebook | None = None) -> LessonPlan:
    """Raises LessonMistake, with the number of the cell."""
    notebook = notebook or open_notebook(path)
    # A notebook that starts no lesson is not run.
    if not (plan := read_cells(path, code_in(notebook) * (title_in(notebook) is not None))[0]):
        raise LessonMistake(f"{path.name} has no lesson in it. To start one: triominos new NAME")
    return plan


def read_cells(path: Path, sources: list[str]) -> tuple[LessonPlan | None, list[Ran]]:
    """The lesson, if they make one, and what each gave. Raises LessonMistake."""
    plans, ran, names = list[LessonPlan](), [], dict[str, object]()
    reading = being_read.set(plans)
    try:
        for number, source in enumerate(sources, 1):
            try:
                if bare := re.search(r"(?m)^lesson\.\w+(?= *$)", source):
                    raise LessonMistake(f"Add () after {bare[0]}.")
                with redirect_stdout(io.StringIO()) as printed:
                    ran.append(Ran(last_value(source, names, path.name), printed.getvalue()))
            except (Exception, SystemExit) as error:
                why = explained(error, names)
                raise LessonMistake(f"{path.name}, cell [{number}]: {why}") from error
    finally:
        being_read.reset(reading)
    return plans[-1] if plans else None, ran


@cache
def shipped(number: int) -> LessonPlan:
    return read_lesson(shipped_files()[number])
