import csv
import io
import shutil
import sqlite3
import warnings
from contextlib import closing

import pytest

from tests.helpers.paths import SAMPLES
from triominos.teacher.record.export import answers_csv, tickets_csv
from triominos.teacher.record.file import RecordFile, RecordTrouble
from triominos.teacher.record.rows import Answered, Ticket
from triominos.tutor.patterns import Answer
from triominos.tutor.problems import Sum
from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import Result
from triominos.tutor.slips import Cause

AT = "2026-09-07T09:30:00"
WRONG = FirstAnswer(1, "5 + 3 = ?", "5 + 3 = 7", False, (Cause.COUNTED_START_AGAIN,))
ANSWER = Answered(1, "fox-heart", AT, "2", "try-it", WRONG)
TICKETS = [
    Ticket(2, "fox-heart", AT, Result("2", "Easier", 5, 1, Cause.COUNTED_START_AGAIN)),
    Ticket(3, "owl-moon", AT, Result("before", "As planned", 10, 4, start=4)),
]


@pytest.fixture
def record(tmp_path):
    return RecordFile(shutil.copy(SAMPLES / "class-record-1.sqlite", tmp_path / "é #1?.sqlite"))


def test_version_1_opens_whole_and_keeps_classes_apart_and_each_row_once(record):
    assert (record.answers("2B"), record.tickets("2B")) == ([ANSWER], TICKETS)
    later = ANSWER._replace(key=4, at="2026-09-08T09:00:00")
    assert record.add("Robins", [ANSWER, later, later]) == [later]
    assert (record.classes(), record.class_called("2b")) == (["Robins", "2B"], "2B")
    assert (record.answers("2B"), record.answers("Robins", "2026-09-09")) == ([ANSWER], [])


def test_reading_makes_no_file(tmp_path):
    assert (RecordFile(tmp_path / "none").classes(), [*tmp_path.iterdir()]) == ([], [])


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        ("PRAGMA user_version = 2", "newer Triominos"),
        ("PRAGMA application_id = 7", "some other program's"),
        ("DROP TABLE answers", "is damaged"),
        (lambda whole: whole[:6000], "is damaged"),
        (lambda whole: whole[:4096] + b"\xff" * 4096 + whole[8192:], "is damaged"),
        (lambda whole: whole[:47] + b"\x63" + whole[48:], "is damaged"),
        (lambda _: b"Badge,When\n" * 50, "is damaged"),
    ],
)
def test_a_record_that_cannot_be_used_says_why_and_is_left_as_it_is(record, spoil, said):
    if callable(spoil):
        record.path.write_bytes(spoil(record.path.read_bytes()))
    else:
        with closing(sqlite3.connect(record.path)) as opened:
            opened.execute(spoil)
    before = record.path.read_bytes()
    for use in (lambda: record.add("2B", [ANSWER._replace(key=9)]), lambda: record.answers("2B")):
        with pytest.raises(RecordTrouble, match=said):
            use()
    assert record.path.read_bytes() == before


def test_a_full_disk_leaves_the_record_as_it_is(record):
    resource = pytest.importorskip("resource")
    before, limits = record.path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    many, trouble = [ANSWER._replace(key=n) for n in range(10, 2000)], ""
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), limits[1]))
    try:
        record.add("2B", many)
    except RecordTrouble as raised:
        trouble = str(raised)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert ("the disk may be full" in trouble, record.path.read_bytes()) == (True, before)
    assert record.add("2B", many) == many


def test_the_csv_has_each_row_and_no_formula():
    def rows(data):
        return [*csv.reader(io.StringIO(data.decode("utf-8-sig")))]

    own = TICKETS[0]._replace(result=Result("=1+1", "Harder", 5, 5))
    _, first, second, third = rows(tickets_csv([*TICKETS, own]))
    assert first[:6] == ["Fox, heart", AT, "Lesson 2", "Easier", "5", "1"]
    assert (second[-1], third[2]) == ("Start at lesson 4", "'=1+1")
    assert rows(answers_csv([ANSWER]))[1][4:7] == ["5 + 3 = ?", "5 + 3 = 7", "0"]
    larger_first = ANSWER._replace(answer=FirstAnswer.of(1, Answer(Sum((5, 2)), 6)))
    assert rows(answers_csv([larger_first]))[1][4:6] == ["5 + 2 = ?", "5 + 2 = 6"]


@pytest.mark.parametrize(
    "spoil",
    [
        "UPDATE answers SET badge = 'cat'",
        "UPDATE answers SET causes = 'no_such_slip'",
        "UPDATE answers SET said = NULL",
        "UPDATE answers SET said = CAST(x'ff' AS TEXT)",
        "UPDATE answers SET number = 'one'",
        "UPDATE tickets SET at = NULL",
        "UPDATE tickets SET class = x'00'",
        "UPDATE tickets SET correct = 11",
        "UPDATE tickets SET cause = 'no_such_slip'",
        "ALTER TABLE tickets DROP COLUMN start",
        "ALTER TABLE answers RENAME COLUMN at TO day",
    ],
)
def test_a_value_or_a_column_that_we_never_write_is_damage(record, spoil):
    with closing(sqlite3.connect(record.path)) as opened, opened:
        opened.execute(spoil)
    with pytest.raises(RecordTrouble, match="is damaged"):
        read_all(record)


def read_all(record):
    return [(record.answers(name), record.tickets(name)) for name in record.classes()]


def test_no_call_to_sqlite_is_one_that_a_newer_python_refuses(record):
    with warnings.catch_warnings(action="error"):
        assert read_all(record) == [([ANSWER], TICKETS)]


@pytest.mark.parametrize(
    "fault", [TypeError, ValueError, AttributeError, KeyError, sqlite3.OperationalError]
)
@pytest.mark.parametrize("place", ["sqlite3.connect", "FirstAnswer", "Result", "_insert"])
def test_a_fault_of_ours_is_not_blamed_on_the_file(record, monkeypatch, caplog, place, fault):
    def broken(*_, **__):
        raise fault("a bug")

    def write_and_read():
        record.add("2B", [ANSWER])
        read_all(record)

    monkeypatch.setattr(f"triominos.teacher.record.file.{place}", broken)
    with pytest.raises(RecordTrouble, match="a fault in Triominos") as raised:
        write_and_read()
    assert "damaged" not in str(raised.value).replace(str(record.path), "")
    assert "Traceback" in caplog.text
