"""What is said and what stands for a picture: always something, and never the answer."""

import re
from functools import partial

import pytest

from harness.children import LESSONS, begin, worked_through, wrong_first
from harness.games import game_of
from tests.helpers.paths import ROOT
from triominos import Spot, Tile
from triominos.drawing.alternatives import describe_spot, tile_names
from triominos.languages.this_page import this_page
from triominos.lessons.round import Stage
from triominos.lessons.screens.scene import draw_task
from triominos.lessons.tasks.number_pairs.task import EveryPair
from triominos.tutor.problems import (
    Arithmetic,
    Claim,
    Compare,
    Hidden,
    SameWorth,
    Sum,
    TakeOff,
    Total,
)
from triominos.tutor.question import Hint
from triominos.tutor.spoken import aloud


def numbers(text):
    return set(map(int, re.findall(r"\d+", text)))


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (Sum((4,)), "Go."),
        (Sum((4, 2)), "Go. What is 4 plus 2?"),
        (Total(17, 6), "Go. What is 17 plus 6?"),
        (TakeOff(17, 6), "Go. What is 17 minus 6?"),
        (Hidden((3, 4), 12), "Go. 3 plus 4 plus what equals 12?"),
        (Hidden((3,), 10, total_first=True), "Go. 10 equals 3 plus what?"),
        (Claim((3, 4), (9,)), "Go. Does 3 plus 4 equal 9?"),
        (SameWorth(Tile("123"), (Tile("222"),)), "Go. What is worth the same as 1 plus 2 plus 3?"),
        (Compare(26, 31), "Go. Is 26 less or more than 31?"),
    ],
)
def test_each_kind_of_problem_is_said_without_signs(problem, said):
    assert aloud("Go.", problem) == said
    assert aloud(said, problem) == said, "a prompt that asks it already does not ask twice"


def test_a_german_voice_is_not_handed_an_ordinal(monkeypatch):
    monkeypatch.setattr(this_page(), "language", "de")
    assert aloud("Nicht 9. Es ist 12.") == "Nicht 9; Es ist 12;"


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_picture_has_translated_words_that_keep_the_answer_back(lesson, brackets):
    child, guarded = partial(wrong_first, misses=3), 0
    for part in ("warm_up", "try_it"):
        for round in worked_through(begin(lesson, part), child):
            task, question, problem = round.task, round.question, round.question.problem
            told = draw_task(task, question, round.level).words
            bare = told
            while "«" in bare:
                bare = re.sub("«[^«»]*»", "", bare)
            assert "«" in told
            assert not re.search("[a-z]", bare), told
            if round.stage == Stage.DONE or question.hint == Hint.WORKED:
                continue
            if isinstance(task, EveryPair) and task.wanted:
                # There is no question until the child has picked a part.
                continue
            # The answer may happen to be a number that the question gives, as in 3 + ? = 6.
            given = set() if problem.written() == "?" else numbers(repr(task.afresh()))
            # So may a corner of a tile to choose from.
            given |= numbers(f"{problem.written()} {tile_names(getattr(task, 'choices', ()))}")
            if isinstance(problem, Arithmetic) and problem.answer not in given:
                guarded += 1
                assert problem.answer not in numbers(told + aloud("", problem)), (told, problem)
    assert guarded > 5


def test_a_spot_names_the_corners_beside_it():
    table = game_of(["555", "444"], start="123").table
    assert [describe_spot(table, spot) for spot in (Spot(0, -1), Spot(0, 1), Spot(1, 0))] == [
        f"Corners to match: {corners}." for corners in ("3, 1", "2, 1", "3, 2")
    ]


def test_no_notebook_or_script_names_another_host():
    """For the pages and states that no browser test opens. The rest is in browser/hosts.py."""
    served = [f for f in ROOT.glob("triominos/**/*") if f.suffix in (".js", ".css", ".html", ".j2")]
    for file in (*ROOT.glob("notebooks/*.ipynb"), *served):
        assert not re.search(r"\b(https?|wss?)://", file.read_text(encoding="utf-8")), file
