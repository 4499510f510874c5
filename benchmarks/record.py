"""Opens a class record with ten years of work in it, in turns with one that has a year's."""

import os
import tempfile
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from timeit import timeit
from typing import NamedTuple
from unittest.mock import patch

from triominos.activities import class_record
from triominos.formats.badges import BADGES
from triominos.teacher.record import RECORD_VARIABLE
from triominos.teacher.record.file import RecordFile
from triominos.teacher.record.rows import Answered, Row, Ticket, key_of, now
from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import Result
from .measuring import Options, Table, medians

CHILDREN, ANSWERS_A_DAY = 30, 20


class Opening(NamedTuple):
    page: float
    class_start: float


def work(days: int) -> Iterator[Row]:
    answer = FirstAnswer(1, "3 + 1 + 2 = ?", "3 + 1 + 2 = 6", True, ())
    for day, badge in product(range(days), BADGES[:CHILDREN]):
        at, lesson = f"{date(2000, 1, 1) + timedelta(day)}T09:00:00", str(day % 9 + 1)
        yield Ticket(key_of(day, badge), badge, at, Result(lesson, "As planned", 5, day % 6))
        for number in range(ANSWERS_A_DAY):
            yield Answered(key_of(day, badge, number), badge, at, lesson, "try-it", answer)


def start_a_class(file: RecordFile) -> None:
    file.check()
    file.answers(file.class_called("2b"), now()[:10])


def time_opening(file: RecordFile) -> Opening:
    with patch.dict(os.environ, {RECORD_VARIABLE: str(file.path)}):
        page = timeit(class_record, number=1)
    return Opening(page, timeit(lambda: start_a_class(file), number=1))


def measure(options: Options) -> bool:
    days_a_year = options.size(180, small=1)
    with tempfile.TemporaryDirectory() as folder:
        files = []
        for years in (10, 1):
            file = RecordFile(Path(folder, f"{years}.sqlite"))
            file.add("2B", work(years * days_a_year))
            files.append(file)
        # The first opening is not counted, since it loads the modules.
        time_opening(files[-1])
        openings = {file.path: [] for file in files}
        for file in files * options.rounds(5):
            openings[file.path].append(time_opening(file))
        sizes = [file.path.stat().st_size / 1e6 for file in files]
    table = Table(measured="Ten years", baseline="One year")
    table.row("The file", "MB", *sizes)
    table.row("Opening its page", "s", *medians(openings, "page"), most_ratio=10)
    # A class checks the file on another thread, so no child waits for this and it has no limit.
    table.row("A class's check for damage", "s", *medians(openings, "class_start"))
    return table.within_limits
