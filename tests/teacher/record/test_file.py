import csv
import io
import shutil
import sqlite3
import warnings
from contextlib import closing

import pytest

from tests.helpers.paths import SAMPLES
from tests.helpers.record import answers_in
from triominos.teacher.record import fixes, reading, writing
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


@pytest.fixture(params=[1, 2])
def record(request, path):
    return RecordFile(shutil.copy(SAMPLES / f"class-record-{request.param}.sqlite", path))


def read_all(record):
    with record.opened() as db:
        return [(reading.answers(db, n), reading.tickets(db, n)) for n in reading.classes(db)]


def add(record, count=1):
    with record.opened(writing=True) as db:
        for turn in range(1, count + 1):
            writing.add_answer(db, 1, turn, AT, WRONG)


def test_each_version_opens_whole_with_its_badges_as_the_class_list(record):
    assert read_all(record) == read_all(record) == [([ANSWER], TICKETS)]
    with record.opened() as db:
        assert list(reading.children(db, reading.class_called(db, "2b"))) == [
            "fox-heart",
            "owl-moon",
        ]


def test_version_2_has_its_names_levels_work_and_changes(path):
    with RecordFile(shutil.copy(SAMPLES / "class-record-2.sqlite", path)).opened(True) as db:
        assert reading.children(db, "2B")["fox-heart"] == "Mole"
        assert reading.levels(db, "2B")["fox-heart"].numbers == "Easier"
        assert reading.work(db, "2B", "fox-heart", "lesson-2/try-it").text == "{}"
        assert reading.seats(db, "2B", "")["tablet"].badges == ["fox-heart", "owl-moon"]
        for change in fixes.changes(db, "2B"):
            fixes.undo(db, "2B", change.id)
    assert answers_in(path) == {"owl-moon": [WRONG.said]}


def test_every_row_of_version_1_is_still_its_own_childs_and_a_ticket_has_its_answers(path):
    shutil.copy(SAMPLES / "class-record-1-with-work.sqlite", path)
    with closing(sqlite3.connect(path)) as old:
        rows = old.execute("SELECT class, badge, at, lesson, part, said FROM answers").fetchall()
    with RecordFile(path).opened() as db:
        now = [
            (n, *a[1:5], a.answer.said) for n in reading.classes(db) for a in reading.answers(db, n)
        ]
        [ticket] = reading.runs_of(db, "2B", "owl-horse", 9)
    assert (sorted(now), len(rows) > 10) == (sorted(rows), True)
    assert ticket.answered >= ticket.result.asked


def test_a_version_1_file_that_cannot_be_written_still_opens(path, monkeypatch):
    before = shutil.copy(SAMPLES / "class-record-1.sqlite", path).read_bytes()
    monkeypatch.setattr("os.access", lambda *_: False)
    assert (read_all(RecordFile(path)), path.read_bytes()) == ([([ANSWER], TICKETS)], before)


def test_reading_makes_no_file(tmp_path):
    assert (read_all(RecordFile(tmp_path / "none")), [*tmp_path.iterdir()]) == ([], [])


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        ("PRAGMA user_version = 3", "newer Triominos"),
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
    for use in (add, read_all):
        with pytest.raises(RecordTrouble, match=said):
            use(record)
    assert record.path.read_bytes() == before


def test_a_full_disk_leaves_the_record_as_it_is(record):
    resource = pytest.importorskip("resource")
    before, limits = record.path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    trouble = ""
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), limits[1]))
    try:
        add(record, 2000)
    except RecordTrouble as raised:
        trouble = str(raised)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert ("the disk may be full" in trouble, record.path.read_bytes()) == (True, before)
    add(record, 2000)
    assert len(read_all(record)[0][0]) == 2001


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
        "UPDATE {owners} = 'cat'",
        "UPDATE answers SET causes = 'no_such_slip'",
        "UPDATE answers SET said = NULL",
        "UPDATE answers SET said = CAST(x'ff' AS TEXT)",
        "UPDATE answers SET number = 'one'",
        "UPDATE tickets SET at = NULL",
        "UPDATE {classes} = x'00'",
        "UPDATE tickets SET correct = 11",
        "UPDATE tickets SET cause = 'no_such_slip'",
        "ALTER TABLE tickets DROP COLUMN start",
        "ALTER TABLE answers RENAME COLUMN at TO day",
    ],
)
def test_a_value_or_a_column_that_we_never_write_is_damage(record, spoil):
    with closing(sqlite3.connect(record.path)) as opened, opened:
        places = {"owners": "runs SET owner", "classes": "classes SET name"}
        if opened.execute("PRAGMA user_version").fetchone() == (1,):
            places = {"owners": "answers SET badge", "classes": "tickets SET class"}
        opened.execute(spoil.format(**places))
    before = record.path.read_bytes()
    with pytest.raises(RecordTrouble, match="is damaged"):
        read_all(record)
    assert record.path.read_bytes() == before


def test_no_call_to_sqlite_is_one_that_a_newer_python_refuses(record):
    with warnings.catch_warnings(action="error"):
        assert read_all(record) == [([ANSWER], TICKETS)]


@pytest.mark.parametrize(
    "fault", [TypeError, ValueError, AttributeError, KeyError, sqlite3.OperationalError]
)
@pytest.mark.parametrize("place", ["file.sqlite3.connect", "reading.Result", "writing.add_answer"])
def test_a_fault_of_ours_is_not_blamed_on_the_file(record, monkeypatch, caplog, place, fault):
    def broken(*_, **__):
        raise fault("a bug")

    def write_and_read():
        add(record)
        read_all(record)

    monkeypatch.setattr(f"triominos.teacher.record.{place}", broken)
    with pytest.raises(RecordTrouble, match="a fault in Triominos") as raised:
        write_and_read()
    assert "damaged" not in str(raised.value).replace(str(record.path), "")
    assert "Traceback" in caplog.text
