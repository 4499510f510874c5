"""Gets a lesson's plan from its notebook, by running the cells with no kernel and no screens."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from triominos.lessons.files import (
    Notebook,
    code_in,
    open_notebook,
    packaged,
    shipped_files,
    title_in,
)
from triominos.lessons.plan import Draft, LessonPart, LessonPlan
from triominos.lessons.writing.mistakes import LessonMistake, explained, in_cell
from .cells import CellRunner, Ran


class LessonReader(CellRunner):
    """Follows the lessons that the cells name or show. `plan` is the one that changed last."""

    def __init__(self, file: str) -> None:
        super().__init__(file)
        self.plan: LessonPlan | None = None
        self._last_seen: dict[Draft, LessonPlan] = {}

    def run(self, source: str) -> Ran:
        ran = super().run(source)
        for value in [*self.names.values(), *ran.shown]:
            if isinstance(value, Draft):
                self._follow(value)
            elif isinstance(value, LessonPart):
                self._follow(value.lesson)
        return ran

    def _follow(self, lesson: Draft) -> None:
        if lesson._given_twice:
            part = lesson._given_twice[0]
            raise LessonMistake(f"A lesson has one {part}: join this cell to the earlier one.")
        if self._last_seen.get(lesson) is not lesson._plan:
            self.plan = self._last_seen[lesson] = lesson._plan


def read_lesson(path: Path, notebook: Notebook | None = None) -> LessonPlan:
    """A teacher's notebook is tried in another process first. Raises LessonMistake."""
    # Imported late: a site's Python has no processes, and reads only shipped lessons.
    from .trial import try_notebook

    notebook = notebook or open_notebook(path)
    # A notebook that starts no lesson is not run.
    if title_in(notebook) is not None:
        try_notebook(path, notebook)
        plan, _ran = read_cells(path, code_in(notebook), _check_paper)
        if plan:
            return plan
    raise LessonMistake(f"{path.name} has no lesson in it. To start one: triominos new NAME")


def _check_paper(plan: LessonPlan) -> None:
    if plan.worksheet.planned or plan.paper_ticket.planned:
        # Imported late: only paper needs matplotlib.
        from triominos.lessons.paper.previews import check_printable

        check_printable(plan)


def read_cells(
    path: Path, sources: list[str], check: Callable[[LessonPlan], None] | None = None
) -> tuple[LessonPlan | None, list[Ran]]:
    """The plan, if the cells make one, and what each cell gave. Raises LessonMistake.

    `check` sees the plan after each cell that changes it, so that its mistake names that cell.
    The cells run in this process, so give a teacher's notebook to `try_notebook` first.
    """
    reader, ran = LessonReader(path.name), []
    for number, source in enumerate(sources, 1):
        before = reader.plan
        try:
            ran.append(reader.run(source))
            if check and reader.plan and reader.plan is not before:
                check(reader.plan)
        except (Exception, SystemExit) as error:
            raise in_cell(path.name, number, explained(error, reader.names)) from error
    return reader.plan, ran


@cache
def shipped(number: int) -> LessonPlan:
    return _read_shipped(shipped_files()[number])


@cache
def shipped_check(when: str) -> LessonPlan:
    return _read_shipped(packaged() / f"check-{when}.ipynb")


def _read_shipped(path: Path) -> LessonPlan:
    plan, _ran = read_cells(path, code_in(open_notebook(path)))
    if not plan:
        raise LessonMistake(f"{path.name} has no lesson in it.")
    return plan
