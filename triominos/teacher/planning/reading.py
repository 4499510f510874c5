"""Gets the plans from plan.ipynb: the teacher's edited copy, or else the one that is shipped."""

from functools import lru_cache
from pathlib import Path

from triominos.lessons.files import code_in, open_notebook, packaged
from triominos.lessons.own import is_edited
from triominos.lessons.reading.cells import CellRunner
from triominos.lessons.reading.trial import try_notebook
from triominos.lessons.writing.mistakes import LessonMistake, explained, in_cell
from triominos.teacher.offers import own_offers
from .days import Calendar
from .writing import Plan

PLAN = "plan.ipynb"


def shipped_calendars() -> tuple[Calendar, ...]:
    return _calendars(tuple(code_in(open_notebook(packaged() / PLAN))))


def calendars_in(folder: Path) -> tuple[Calendar, ...]:
    """An edited copy is tried in another process first, which blocks. Raises LessonMistake."""
    path = folder / PLAN
    if not is_edited(path):
        return shipped_calendars()
    notebook = open_notebook(path)
    try_notebook(path, notebook)
    calendars = _calendars(tuple(code_in(notebook)))
    own = {offer.path.name.casefold() for offer in own_offers(folder)}
    for calendar in calendars:
        for number, day in enumerate(calendar.days, 1):
            for name in (str(part.what) for part in day if not part.shipped):
                if name.casefold() not in own:
                    where = f"day {number} of “{calendar.title}”"
                    raise LessonMistake(f"{PLAN}: Change {where}: you have no lesson {name}.")
    return calendars


@lru_cache(8)
def _calendars(sources: tuple[str, ...]) -> tuple[Calendar, ...]:
    runner, plans = CellRunner(PLAN), dict[Plan, None]()
    for number, source in enumerate(sources, 1):
        try:
            runner.run(source)
        except (Exception, SystemExit) as error:
            raise in_cell(PLAN, number, explained(error, runner.names)) from error
        plans |= {each: None for each in runner.names.values() if isinstance(each, Plan)}
    calendars = tuple(plan._calendar for plan in plans)
    titles = [calendar.title for calendar in calendars]
    if not calendars:
        raise LessonMistake(f'{PLAN} has no plan in it: start one with plan = Plan("Its title").')
    for title, days in calendars:
        if not days:
            raise LessonMistake(f"{PLAN}: Add a cell with plan.week(...) under “{title}”.")
        if titles.count(title) > 1:
            raise LessonMistake(f"{PLAN}: Give one of the two plans “{title}” another title.")
    return calendars
