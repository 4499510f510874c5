"""A child's history outside a class: its file, and what the activities add to it."""

import json
from datetime import date

import pytest

from harness.children import after_tap, right, turn_tap
from tests.helpers.paths import SAMPLES
from tests.helpers.record import tap
from tests.helpers.screens import screen_of, shown
from triominos import activities
from triominos.facts import history
from triominos.facts.history import BadHistory, History
from triominos.facts.progress import Progress, Status
from triominos.formats import kept_work
from triominos.games.play.state import PlayPhase
from triominos.lessons.daily import DAILY
from triominos.lessons.round import Choices
from triominos.lessons.screens import practice_screen

SAMPLE = (SAMPLES / "fox-1.practice.json").read_text(encoding="utf-8")


class Browser:
    """It stands for histories.js. Each opening is given what the earlier ones have sent."""

    def __init__(self, **held):
        self.held = {badge: history.read(text)[1] for badge, text in held.items()}

    def opens(self, activity, day=11, child="fox", **hello):
        held = {b: json.dumps(history.written(b, own)) for b, own in self.held.items()}
        told = {"child": child, "now": f"2026-09-{day}T09:00:00", "held": held}
        activity.browser_store.send = self._hear
        activity.hear({"say": "hello", "histories": told, **hello})
        return activity

    def _hear(self, said):
        self.outcome = said["say"]
        if said["say"] == "forget":
            del self.held[said["badge"]]
        elif said["say"] == "history":
            badge, news = history.read(json.dumps(said["news"]))
            self.held.setdefault(badge, History()).add(news)

    def answers(self, badge, day=11):
        return self.held.get(badge, History()).days.get(date(2026, 9, day), [])


def finish(activity):
    while not activity.state.over:
        tap(activity, lambda round: right(round).on(round))


def test_version_1_opens_whole():
    badge, own = history.read(SAMPLE)
    progress = Progress(own, date(2026, 9, 11))
    assert (badge, own.lessons, progress.won) == ("fox", ["10", "1"], ["joker", "1+1+1"])
    assert [*map(progress.status, ("1+1", "2+3", "5-2"))] == [*Status]
    assert json.loads(json.dumps(history.written(badge, own))) == json.loads(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"version": 1', '"version": 2', "newer Triominos"),
        ("triominos-practice", "triominos-game", "not saved practice"),
        ("}}", "", "cut short"),
        ('"fox"', '"<b>"', "badge is not known"),
        ('"lessons"', '"lesson"', "it lacks 'lessons'"),
        ("09-08", "13-08", "month must be"),
        ('"2+3"', '"2+30"', "is no answer"),
        ("true, 2400", '"yes", 2400', "it holds 'yes'"),
        ("true, 2400", "true", "is no answer"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(old, new, said):
    with pytest.raises(BadHistory, match=said):
        history.read(SAMPLE.replace(old, new))


def test_a_file_is_added_once_and_never_to_another_childs_practice():
    browser = Browser()
    practice = browser.opens(activities.practice(), child="owl")
    tap(practice, lambda round: round.pause())
    view = practice.screen._file
    view._open(SAMPLE.encode("utf-16"))
    assert "New answers: 10." in view._note.value
    assert (browser.held["owl"], practice.state.paused) == (history.read(SAMPLE)[1], True)
    view._open(view._file(None).data)
    assert "here already" in view._note.value
    view._open(SAMPLE.encode())
    assert "First choose Fox" in view._note.value
    view._forget()
    assert (browser.held, len(practice.state.waiting)) == ({}, 7)


def test_a_round_is_timed_ends_on_its_gains_and_gives_way_to_the_next_days(monkeypatch):
    clock = iter(range(0, 9999, 4))
    monkeypatch.setattr(practice_screen, "monotonic", lambda: next(clock))
    browser, work = Browser(), None
    for day in (11, 12, 13):
        practice = browser.opens(activities.practice(), day, work=work)
        assert (browser.outcome, practice.state.number) == ("fresh", 1)
        finish(practice)
        assert [each.took for each in browser.answers("fox", day)][:3] == [0, 4000, 4000]
        assert f"Stars: {day - 10}" in shown(practice.screen)
        work = practice.browser_store.work
    again = browser.opens(activities.practice(), 13, work=work)
    assert (browser.outcome, "Stars: 3" in shown(again.screen)) == ("resumed", True)


def test_an_adults_topic_lasts_for_its_day():
    browser = Browser()
    practice = browser.opens(activities.practice())
    tap(practice, lambda round: round.choose(Choices("Leftovers")))
    finish(practice)
    tap(practice, lambda round: round.more())
    work = kept_work.dumps(practice.state)
    opened = [browser.opens(activities.practice(), day, work=work) for day in (11, 12)]
    assert [each.state.numbers for each in opened] == ["Leftovers", DAILY]


def test_a_ticket_adds_its_answers_and_its_lesson_for_the_child_who_is_here():
    browser = Browser()
    ticket = browser.opens(screen_of(activities.Lesson(2).exit_ticket()), child="frog")
    finish(ticket)
    assert (list(browser.held), browser.held["frog"].lessons) == (["frog"], ["2"])
    assert len(browser.answers("frog")) > 2


@pytest.mark.parametrize(
    ("child", "held", "counted"),
    [
        ("owl", {}, {"owl"}),
        ("owl", {"fox": SAMPLE}, {"fox", "owl"}),
        ("bear", {"fox": SAMPLE}, {"bear"}),
    ],
)
def test_in_a_game_each_child_answers_as_their_animal(child, held, counted):
    browser = Browser(**held)
    game = browser.opens(activities.play(), child=child)
    while game.state.step != PlayPhase.END:
        tap(game, lambda state: after_tap(state, turn_tap(state)))
    assert {badge for badge in browser.held if browser.answers(badge)} == counted


def test_an_answer_at_the_table_counts():
    browser = Browser()
    table = browser.opens(activities.check_tiles(), child="owl")
    tap(table, lambda tally: tally.corner(3).corner(1).corner(2).answer(7))
    tap(table, lambda tally: tally.answer(6))
    assert browser.answers("owl") == [("1+2+3", False, 0)]
