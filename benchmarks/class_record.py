"""Opens a record of a year's work, and one of ten years': its page, and a class's start."""

import os
import sys
import tempfile
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from statistics import median
from timeit import timeit

from triominos.activities import class_record
from triominos.formats.badges import BADGES
from triominos.teacher.record import RECORD_VARIABLE
from triominos.teacher.record.file import RecordFile
from triominos.teacher.record.rows import Answered, Row, Ticket, key_of, now
from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import Result

DAYS, CHILDREN, ANSWERS, ROUNDS = 180, 30, 20, 5


def work(years: int) -> Iterator[Row]:
    answer = FirstAnswer(1, "3 + 1 + 2 = ?", "3 + 1 + 2 = 6", True, ())
    for day, badge in product(range(years * DAYS), BADGES[:CHILDREN]):
        at, lesson = f"{date(2000, 1, 1) + timedelta(day)}T09:00:00", str(day % 9 + 1)
        yield Ticket(key_of(day, badge), badge, at, Result(lesson, "As planned", 5, day % 6))
        for number in range(ANSWERS):
            yield Answered(key_of(day, badge, number), badge, at, lesson, "try-it", answer)


def start_a_class(file: RecordFile) -> None:
    file.check()
    file.answers(file.class_called("2b"), now()[:10])


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        files = [RecordFile(Path(folder, f"{years}.sqlite")) for years in (1, 10)]
        for years, file in zip((1, 10), files, strict=True):
            file.add("2B", work(years))
        print("Bytes:", *(f"{file.path.stat().st_size:,}" for file in files))
        ratios = []
        for name, use in (("The page", lambda _: class_record()), ("A class", start_a_class)):
            times = []
            for file in files * ROUNDS:
                os.environ[RECORD_VARIABLE] = str(file.path)
                times.append(timeit(lambda: use(file), number=1))  # noqa: B023
            one, ten = median(times[::2]), median(times[1::2])
            ratios.append(ten / one)
            print(f"| {name} | {one:.2f} s | {ten:.2f} s | {ten / one:.1f} |")
    # A class reads all of the file for damage, on another thread, so that is only reported.
    return 0 if ratios[0] <= 10 else 1


if __name__ == "__main__":
    sys.exit(main())
