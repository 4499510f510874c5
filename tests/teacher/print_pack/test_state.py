"""The print page's state, and its download button, without a browser."""

from random import Random

import pytest

from harness.children import LESSONS
from triominos.formats.codes import Code
from triominos.lessons.paper.sheets import code_for
from triominos.screens.download import Download, File
from triominos.teacher.print_pack.choices import LEVELS, MOST_SETS, PLAYERS, PackChoices, Part
from triominos.teacher.print_pack.state import PrintState

WHOLE = PrintState(PackChoices(code=code_for(seed=7)))
NONE = WHOLE.nothing()


def names(print_state):
    return [page.name for page in print_state.pages]


def test_from_nothing_one_tap_brings_a_lesson_and_another_takes_it_away():
    one = NONE.toggle("lessons", 3)
    assert [page.lesson.number for page in one.pages] == [3] * 5
    assert one.page.name == "Lesson 3 worksheet ▲"
    assert names(one.toggle("lessons", 3)) == []
    assert names(one.all_of("lessons")) == names(WHOLE)[26:]
    assert one.everything() == WHOLE


def test_a_choice_brings_its_pages_into_view():
    assert WHOLE.more_sets(1).page.name == "Tiles, heart set"
    assert NONE.with_game(Code.read("HW9F CY35")).page.name == "The deal"
    assert WHOLE.with_sheets(code_for(seed=8)).page.name == "Lesson 1 worksheet ▲"


def test_the_preview_stays_on_its_page_when_others_go():
    there = WHOLE.turn_to(names(WHOLE).index("Lesson 4 exit tickets"))
    assert there.toggle("lessons", 1).page.name == "Lesson 4 exit tickets"
    assert there.change(colour=True).page.name == "Lesson 4 exit tickets"


def test_sets_stay_between_one_and_the_most():
    assert [WHOLE.more_sets(n).choices.sets for n in (-1, 99)] == [1, MOST_SETS]


def test_after_any_taps_a_box_flips_and_the_preview_has_a_page():
    groups = {"parts": Part, "lessons": LESSONS, "levels": LEVELS, "players": PLAYERS}
    boxes = [(among, one) for among, every in groups.items() for one in every]
    print_state = NONE
    for among, one in Random(1).choices(boxes, k=600):
        before, print_state = print_state, print_state.toggle(among, one)
        assert print_state.ticked(among) == before.ticked(among) ^ {one}
        assert names(print_state) != names(before) or one == Part.CONTENTS
        assert 0 <= print_state.shown < max(len(print_state.pages), 1)


def tapped(make):
    button, sent = Download("Download", make), []
    button.send = lambda message, buffers=None: sent.append((message, buffers))
    button._handle_custom_msg("make", [])
    return sent


def test_a_download_sends_its_progress_and_then_any_kind_of_file():
    def make(progress):
        progress(1, 2, "Row 1")
        return File("marks.csv", "text/csv", b"Fox,6")

    assert tapped(make) == [
        ({"done": 1, "count": 2, "words": "Row 1"}, None),
        ({"name": "marks.csv", "type": "text/csv", "advice": ""}, [b"Fox,6"]),
    ]


@pytest.mark.parametrize("error", [MemoryError, ValueError])
def test_a_download_that_fails_says_so_and_is_logged(error, caplog):
    def make(progress):
        raise error

    [(message, _buffers)] = tapped(make)
    assert "could not be made" in message["trouble"]
    assert error.__name__ in caplog.text
