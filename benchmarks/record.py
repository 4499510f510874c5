"""Opens a class record with ten years of work in it, in turns with one that has a year's."""

import os
import tempfile
from datetime import datetime, timedelta
from itertools import count, product
from pathlib import Path
from sqlite3 import Connection
from timeit import timeit
from typing import NamedTuple
from unittest.mock import patch

from harness.children import LESSONS, PARTS, begin, lesson_game, played_through, worked_through
from triominos.activities import class_record
from triominos.formats import kept_work
from triominos.formats.badges import DEALT
from triominos.teacher.record import RECORD_VARIABLE, writing
from triominos.teacher.record.file import RecordFile
from triominos.teacher.record.keeping import KeptClass
from triominos.teacher.record.rows import TICKET, Run, new_id
from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import Result
from .measuring import Options, Table, medians

CLASS, CHILDREN, ANSWERS_A_PART = "2B", 30, 7
ANSWER = FirstAnswer(1, "1 + 2 + 3 = ?", "3 + 1 + 2 = 6", True, ())


class Opening(NamedTuple):
    page: float
    class_start: float


def finished_work(lesson: int) -> dict[str, str]:
    """Gives the work of each part that has answers, as it stands at its end."""
    states = {part.replace("_", "-"): worked_through(begin(lesson, part))[-1] for part in PARTS}
    states["play"] = list(played_through(lesson_game(lesson, 0)))[-1][0]
    return {part: kept_work.dumps(state) for part, state in states.items()}


def teach(db: Connection, days: int) -> None:
    """Each child does a whole lesson a day, and old work is cleared out as a class's start does."""
    work, touches = {lesson: finished_work(lesson) for lesson in LESSONS}, count()
    for badge in DEALT[:CHILDREN]:
        writing.add_child(db, CLASS, badge)
    for day in range(days):
        morning, lesson = datetime(2000, 1, 3, 9) + timedelta(day), day % len(LESSONS) + 1
        at, touched = morning.isoformat(), int(morning.timestamp() * 1000)
        writing.note_taught(db, CLASS, at)
        writing.forget_replaced_work(db, CLASS, touched)
        for badge, (part, text) in product(DEALT[:CHILDREN], work[lesson].items()):
            run = Run(new_id(), badge, day, at, str(lesson), part)
            writing.add_run(db, CLASS, run)
            writing.keep_work(db, run.id, f"lesson-{lesson}/{part}", touched + next(touches), text)
            for turn in range(ANSWERS_A_PART):
                writing.add_answer(db, run.id, turn, at, ANSWER)
            if part == TICKET:
                writing.add_ticket(db, run.id, at, Result(run.lesson, "As planned", 5, day % 6))


def time_opening(path: Path) -> Opening:
    def start_a_class() -> None:
        kept = KeptClass(path, CLASS, CHILDREN, True, lambda _for_tablets: None)
        assert kept.last_tickets, kept.trouble
        kept.end()

    with patch.dict(os.environ, {RECORD_VARIABLE: str(path)}):
        page = timeit(class_record, number=1)
    return Opening(page, timeit(start_a_class, number=1))


def measure(options: Options) -> bool:
    days_a_year = options.size(180, small=1)
    with tempfile.TemporaryDirectory() as folder:
        paths = {Path(folder, f"{years}.sqlite"): years for years in (10, 1)}
        for path, years in paths.items():
            with RecordFile(path).opened(writing=True) as db:
                teach(db, years * days_a_year)
            # The first opening is not counted, since it loads the modules.
            time_opening(path)
        sizes = [path.stat().st_size / 1e6 for path in paths]
        openings = {path: [] for path in paths}
        for path in list(paths) * options.rounds(5):
            openings[path].append(time_opening(path))
    table = Table(measured="Ten years", baseline="One year")
    table.row("The file, for each year", "MB", sizes[0] / 10, sizes[1], most=50)
    table.row("Opening its page", "s", *medians(openings, "page"), most_ratio=10)
    table.row("Starting a class", "s", *medians(openings, "class_start"), most_ratio=10)
    return table.within_limits and sizes[1] < 50
