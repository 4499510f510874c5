"""Version 3 work that was kept in the middle of a ticket's question, or of a turn with a star."""

import json

import pytest

from harness.children import worked_through
from tests.helpers.games import last
from tests.helpers.paths import SAMPLES
from tests.helpers.screens import greeted, screen_of
from triominos.activities import Lesson
from triominos.lessons.ticket import Summary


def opened(activity, after):
    samples = map(json.loads, (SAMPLES / "work-3-mid-turn.jsonl").read_text("utf-8").splitlines())
    [sample] = [each for each in samples if each["after"] == after]
    assert greeted(activity, work=json.dumps(sample["work"])) == "resumed"
    return activity.state


@pytest.mark.parametrize(
    ("after", "right_alone"),
    [("a right tap", 5), ("a wrong tap", 4), ("the question after a wrong tap", 4)],
)
def test_a_ticket_carries_on_and_still_counts_the_tap(after, right_alone):
    end = worked_through(opened(screen_of(Lesson(8).exit_ticket()), after))[-1]
    told = Summary(end.done)
    assert (told.first_try, told.with_help) == (right_alone, 5 - right_alone)


def test_a_game_carries_on_and_its_missed_star_stays_missed():
    playing = opened(screen_of(Lesson(2).play()), "a missed star")
    stars = last(playing).stars
    assert stars
    assert last(playing.undo()).stars == stars
