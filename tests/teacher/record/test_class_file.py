"""A downloaded class, and opening it in another record."""

import json
import shutil
import time
from functools import partial

import pytest

from harness.servers import wait_until
from tests.helpers.paths import SAMPLES
from tests.helpers.record import FOX, FROG, OWL, TICKET, answers_in, sit, start, tickets_in
from triominos.teacher.record import class_file, class_list, fixes, reading
from triominos.teacher.record.file import Refused

SAMPLE = (SAMPLES / "downloaded-1.class.json").read_bytes()


def download(kept):
    return json.dumps(kept.look(class_file.Copy().news)["file"]).encode()


def open_in(kept, data):
    return kept.change(partial(class_file.merge, copy=class_file.read(data)))


@pytest.fixture
def other(tmp_path):
    started = start(tmp_path / "other.sqlite")
    yield started
    started.end()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_whole(kept, path, encoding):
    said = open_in(kept, json.dumps(json.loads(SAMPLE), indent=1).encode(encoding))
    assert said == "New answers: 3. New tickets: 1."
    assert (answers_in(path), tickets_in(path)) == ({FOX: ["1", "2"], OWL: ["3"]}, [FOX])
    assert (list(kept.children), kept.numbers_for(OWL)) == ([FOX, OWL], "Easier")
    assert sit(kept, "one", OWL).said == ["3"]


def test_work_from_two_places_is_merged_once_and_nothing_newer_is_replaced(kept, other):
    kept.change(partial(class_list.rename, typed={FOX: "Vole"}))
    fox = sit(kept, "one", FOX).answer("monday")
    sit(kept, "two", OWL, place=TICKET).answer("a", "b")
    kept.set_level([OWL], "Easier")
    monday = download(kept)
    assert b"Vole" not in monday
    open_in(other, monday)
    fox.answer("later on monday")
    kept.change(partial(fixes.swap, one=OWL, other=FROG, since=""))
    # Work is dated to the millisecond, and two computers could not be as quick as this test.
    wait_until(lambda: time.time_ns() // 10**6 > kept._touched, "the clock")
    sit(other, "three", FOX).answer("tuesday")
    other.set_level([FOX], "Harder")

    for record, data in ((kept, monday), (kept, download(other)), (other, download(kept))) * 2:
        open_in(record, data)
    for record in (kept, other):
        path = record.file.path
        assert answers_in(path) == {FOX: ["later on monday", "monday", "tuesday"], FROG: ["a", "b"]}
        assert (tickets_in(path), sit(record, "four", FOX).said) == ([FROG], ["monday", "tuesday"])
        assert [*map(record.numbers_for, (FOX, OWL, FROG))] == ["Harder", None, "Easier"]
    assert (kept.children[FOX], other.children[FOX]) == ("Vole", "")


def test_a_page_that_is_sent_only_the_changes_has_the_whole_class(kept):
    copy, runs = class_file.Copy(), {}

    def follow():
        news = kept.look(copy.news)
        runs.update({run["id"]: run for run in news["file"]["runs"]})
        assert kept.look(copy.news) is None
        return len(news["file"]["runs"])

    fox = sit(kept, "one", FOX).answer("1")
    sit(kept, "two", OWL).answer("2")
    assert follow() == 2
    fox.answer("3")
    assert follow() == 1
    [owls] = kept.look(partial(reading.runs_of, badge=OWL, most=9))
    kept.change(partial(fixes.remove, run_id=owls.run.id))
    assert follow() == 1
    whole = kept.look(class_file.Copy().news)["file"]["runs"]
    assert runs == {run["id"]: run for run in whole}


def test_two_copies_of_a_version_1_record_count_each_answer_once(tmp_path):
    paths = [shutil.copy(SAMPLES / "class-record-1.sqlite", tmp_path / each) for each in "ab"]
    one, two = map(start, paths)
    assert answers_in(paths[0])
    assert open_in(two, download(one)) == "All of its answers were here already."
    one.end()
    two.end()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (b'"version": 1', b'"version": 2', "newer Triominos"),
        (b"triominos-class", b"triominos-game", "not a downloaded class"),
        (b'"levels"', b'"levels" "', "cut short or damaged"),
        (b'"owl-heart"', b'"<b>"', "is damaged"),
        (b'"Easier"', b"7", "is damaged"),
        (b'"at": "2', b'"at": "x', "is damaged"),
        (b'"id": "', b'"id": "9999', "is damaged"),
        (b'"try-it"', b'"\\ud800"', "is damaged"),
        (b'"2B"', b'""', "a name of 1 to"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(old, new, said):
    assert old in SAMPLE
    with pytest.raises(Refused, match=said):
        class_file.read(SAMPLE.replace(old, new))


def test_a_file_that_is_too_large_or_was_opened_in_another_class_changes_nothing(kept, path):
    with pytest.raises(Refused, match="over 100 MB"):
        class_file.read(bytes(class_file.MOST_BYTES + 1))
    open_in(kept, SAMPLE)
    robins = start(path, "Robins")
    with pytest.raises(Refused, match="already, under “2B”"):
        open_in(robins, SAMPLE)
    assert (len(robins.children), answers_in(path, "Robins")) == (30, {})
    robins.end()
