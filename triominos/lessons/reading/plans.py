"""Gets a lesson from its notebook, by running the cells with no kernel and no screens."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from triominos.lessons.files import Notebook, code_in, open_notebook, shipped_files, title_in
from triominos.lessons.plan import LessonPlan
from triominos.lessons.writing.mistakes import LessonMistake, explained, in_cell
from .cells import CellRunner, Ran

# While a notebook is being read, its lesson adds each new state of its plan to this.
being_read: ContextVar[list[LessonPlan] | None] = ContextVar("being_read", default=None)


@dataclass(frozen=True)
class Screen:
    """Stands where an activity would be, while its notebook is only being read."""

    part: str = ""
    # Every widget has one, so that `is_activity` knows them both.
    model_id: str = ""


def read_lesson(path: Path, notebook: Notebook | None = None) -> LessonPlan:
    """A teacher's notebook is tried in another process first. Raises LessonMistake."""
    # Imported late: a site's Python has no processes, and reads only shipped lessons.
    from .trial import try_notebook

    notebook = notebook or open_notebook(path)
    # A notebook that starts no lesson is not run.
    if title_in(notebook) is not None:
        try_notebook(path, notebook)
        if plan := read_cells(path, code_in(notebook))[0]:
            return plan
    raise LessonMistake(f"{path.name} has no lesson in it. To start one: triominos new NAME")


def read_cells(path: Path, sources: list[str]) -> tuple[LessonPlan | None, list[Ran]]:
    """The lesson, if they make one, and what each gave. Raises LessonMistake.

    It runs the cells in this process, so give a teacher's notebook to `try_notebook` first.
    """
    runner, ran = CellRunner(path.name), []
    with only_reading() as plans:
        for number, source in enumerate(sources, 1):
            try:
                ran.append(runner.run(source))
            except (Exception, SystemExit) as error:
                raise in_cell(path.name, number, explained(error, runner.names)) from error
    return plans[-1] if plans else None, ran


@contextmanager
def only_reading() -> Iterator[list[LessonPlan]]:
    """Meanwhile a lesson makes no screens. The last plan in the list is the whole lesson."""
    plans: list[LessonPlan] = []
    reading = being_read.set(plans)
    try:
        yield plans
    finally:
        being_read.reset(reading)


@cache
def shipped(number: int) -> LessonPlan:
    path = shipped_files()[number]
    plan, _ran = read_cells(path, code_in(open_notebook(path)))
    if not plan:
        raise LessonMistake(f"{path.name} has no lesson in it.")
    return plan
