"""Work as the browser keeps it, without a browser."""

import json
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from harness.children import LESSONS, worked_through
from harness.games import game_of
from tests.helpers.games import random_tap
from tests.helpers.paths import SAMPLES
from tests.helpers.rounds import wild
from tests.helpers.screens import greeted, screen_of, shown
from tests.helpers.translations import Brackets
from triominos import dumps, languages
from triominos.activities import (
    Lesson,
    check_sheets,
    check_tiles,
    class_record,
    play,
    practice,
    print_pack,
    result_codes,
    step_through,
)
from triominos.formats import kept_work as work
from triominos.formats.stored import BY_TAG
from triominos.games.play.settings import Settings
from triominos.games.play.state import PlayPhase, PlayState
from triominos.games.step_through.prepared import PREPARED
from triominos.games.step_through.state import Position, StepThrough
from triominos.games.step_through.stops import Kind
from triominos.games.tile_checker.tally import Tally
from triominos.languages.this_page import this_page
from triominos.lessons import tasks
from triominos.lessons.lesson_round import begin_round
from triominos.lessons.round import Choices, Round, Stage
from triominos.lessons.slides import Slideshow
from triominos.rules.opponents import Opponent
from triominos.score_sheets.open_sheets import OpenSheets


def play_states(seed):
    random, usual = Random(seed), Settings.default(secret=seed % 2 == 1, ask="total")
    rules = replace(usual.rules, subtract_racks=True, target=25)
    computer = Opponent.GENTLE if seed % 3 == 0 else None
    playing = PlayState.dealt(replace(usual, rules=rules, joker=True, computer=computer, seed=seed))
    while playing.step != PlayPhase.END:
        yield (playing := replace(random_tap(playing.show_sum(), random), misfit=None))
    yield playing.start(playing.settings, playing.game.undo())


def rounds(number):
    plan, random = LESSONS[number], Random(number)
    for part in ("warm_up", "try_it", "exit_ticket"):
        ticket = part == "exit_ticket"
        round = begin_round(plan.round_of(part), Choices("Harder", hold=ticket), number)
        while round.stage != Stage.END:
            yield (round := wild(round, random).on(round))
        yield round.next_child().last_summary() if ticket else round.more()


def step_throughs(seed):
    random, stepping = Random(seed), StepThrough(Position.ready(PREPARED[seed]))
    steps = [
        *[StepThrough.forward] * 8,
        StepThrough.reveal,
        StepThrough.back,
        StepThrough.what_if,
        StepThrough.back_to_prepared,
    ]
    steps += [
        partial(StepThrough.toggle, kind=Kind.PLACED),
        partial(StepThrough.choose, tap=PlayState.hint),
    ]
    for _ in range(40):
        yield (stepping := random.choice(steps)(stepping))


def others():
    yield Slideshow(tuple(LESSONS[1].show)).next()
    yield Tally(3, True).corner(1).corner(5).corner(2).answer(8).next().draw().corner(3)
    saved = dumps(game_of(["112 555", "444"]).place("112", (1, 0)).said(sum=5)).encode()
    yield (
        OpenSheets.example()
        .opened("game", saved)
        .opened("a", b"Fox\n312=5\npas")
        .remove()
        .new_page()
    )
    yield print_pack().state.more_tables(1).choose_pages().toggle("lessons", 3)


@pytest.mark.parametrize(
    "states",
    [
        *(partial(play_states, seed) for seed in range(3)),
        *(partial(rounds, number) for number in LESSONS),
        *(partial(step_throughs, seed) for seed in (0, 4)),
        others,
    ],
)
def test_every_state_comes_back_as_it_was(states):
    for state in states():
        assert work.loads(work.dumps(state), state) == state


def fresh_for(name):
    lesson, _, part = name.removeprefix("lesson-").partition("/")
    if part:
        return screen_of(getattr(Lesson(int(lesson)), part.replace("-", "_"))())
    makers = {"play": play, "step-through": step_through, "tiles": check_tiles}
    return (makers | {"sheets": check_sheets, "print": print_pack, "practice": practice})[name]()


def samples(version):
    lines = (SAMPLES / f"work-{version}.jsonl").read_text("utf-8").splitlines()
    return [*map(json.loads, lines)]


@pytest.mark.parametrize("version", range(1, work.VERSION + 1))
def test_work_stored_in_any_version_opens_whole(version):
    """The samples of each version are the same states, line by line."""
    for sample, newest in zip(samples(version), samples(work.VERSION), strict=True):
        kept = fresh_for(sample["name"])
        assert kept.browser_store.name == sample["name"]
        assert greeted(kept, work=json.dumps(sample["work"])) == "resumed"
        assert json.loads(kept.browser_store.work) == newest["work"]


@pytest.mark.parametrize("sample", [each for each in samples(1) if "try-it" in each["name"]])
def test_an_old_round_keeps_its_answers_and_its_task_starts_again_with_the_same_numbers(sample):
    old = sample["work"]["state"]
    round = work.loads(json.dumps(sample["work"]), fresh_for(sample["name"]).state)
    assert [[*each.question.misses] for each in round.done] == [
        each["question"].get("misses", []) for each in old.get("done", [])
    ]
    assert (round.stage == Stage.DONE) == old["question"].get("solved", False)
    if round.stage != Stage.DONE:
        assert (round.task.taps, round.question.problem) == ((), round.task.problem)
        numbers = old["task"].keys() - {"is", "taps", "refused", "just_refused", "whole"}
        kept = work.written(round.task)
        assert {name: str(kept[name]).lower() for name in numbers - {"lines", "asked"}} == {
            name: str(old["task"][name]).lower() for name in numbers - {"lines", "asked"}
        }
    assert len(worked_through(round)[-1].done) > len(round.done)


def test_no_stored_tag_or_field_changes_unnoticed():
    """If one is renamed or gone, add a migration. A new one needs only to be listed."""
    for screen in (print_pack, class_record, result_codes):
        screen()
    tasks.load("screen")
    pinned = json.loads((SAMPLES / "work-fields.json").read_bytes())
    now = {tag: " ".join(work.stored_fields(kind)) for tag, kind in BY_TAG.items() if tag != "game"}
    assert now == pinned


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ('"step":', '"mood":1,"step":', "'play' has no field 'mood'"),
        ('"is":"player"', '"is":"robot"', "'robot' is not known in this place"),
        ('"is":"player"', '"is":"spot"', "'spot' is not known in this place"),
        ('"version":4,', '"version":9,', "of version 9, and this release reads 1 to 4"),
        (',"step":"choose"', "", "'play' lacks the field 'step'"),
        ('"game":1', '"game":-1', "Nothing is shared at place -1"),
        ('"step":"choose"', '"step":"dance"', "'dance' is not a valid PlayPhase"),
    ],
)
def test_what_is_not_known_is_refused_by_name(old, new, why):
    state = play().state
    with pytest.raises(work.BadWork, match=why):
        work.loads(work.dumps(state).replace(old, new), state)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[:-9],
        lambda text: "[]",
        lambda text: text.replace('"version":4,"state"', '"version":5,"state"'),
        lambda text: text.replace('"play"', '"step-through"'),
        lambda text: text.replace('"step":', '"stage":'),
        lambda text: text.replace('"step":"choose"', '"step":"result"'),
        lambda text: text.replace('"Fox"', "7", 1),
        lambda text: "[" * 100_000,
    ],
)
def test_damaged_work_starts_afresh_and_says_so(damage, caplog):
    text = work.dumps(play().state)
    assert damage(text) != text
    kept = play()
    assert greeted(kept, work=damage(text)) == "damaged"
    assert "triominos: " in caplog.text
    kept.act(PlayState.hint)
    assert (kept.state.hinting, kept.screen._oops.value) == (True, "")


def test_a_fault_of_the_package_is_not_blamed_on_the_work(monkeypatch):
    state = play().state
    text = work.dumps(state)
    monkeypatch.setattr(Settings, "__post_init__", lambda _self: {}["a fault"])
    with pytest.raises(KeyError, match="a fault"):
        work.loads(text, state)


def test_damaged_work_of_an_older_version_is_refused():
    old = {"format": work.FORMAT, "version": 2, "state": {"is": "round", "choices": 7}}
    with pytest.raises(work.BadWork, match="not work of version 2"):
        work.loads(json.dumps(old), practice().state)


def test_a_kernel_in_use_keeps_its_own_work():
    kept = play()
    greeted(kept)
    older = kept.browser_store.work
    kept.act(PlayState.hint)
    assert (greeted(kept, work=older), kept.state.hinting) == ("live", True)


def test_another_game_has_another_place():
    games = [None, game_of(["112", "444"]), game_of(["113", "444"])]
    assert (
        len({play(game, ask=ask).browser_store.name for game in games for ask in ("sum", "total")})
        == 6
    )


@pytest.mark.parametrize("activity", [play, step_through])
def test_a_code_in_the_address_opens_its_deal_and_a_bad_one_says_why(activity):
    def deal(kept):
        return getattr(kept.state, "playing", kept.state).game.deal

    greeted(kept := activity(), code="khpy nc3w")
    kept.hear({"say": "again"})
    assert deal(kept) == PREPARED[4].game.deal
    greeted(kept := activity(), code="<b>12345")
    assert "Codes never have “&lt;”" in kept.screen._oops.value


def test_another_language_keeps_the_place(monkeypatch):
    monkeypatch.setattr(this_page(), "language", "en")
    english = languages._catalogue
    monkeypatch.setattr(
        languages, "_catalogue", lambda code: Brackets() if code == "nl" else english(code)
    )
    kept = screen_of(Lesson(1).show())
    kept.act(Slideshow.next)
    sentence = kept.state.slide.sentence
    kept.hear({"say": "language", "language": "nl"})
    assert {"«Next»", f"«{sentence}»"} <= set(shown(kept.screen))


def test_a_round_knows_its_place_and_any_number_of_listeners_follow_it(caplog, monkeypatch):
    monkeypatch.setattr(this_page(), "language", "en")
    ticket, first, second = screen_of(Lesson(2).warm_up()), [], []
    ticket.listen(lambda round: 1 / 0)
    stop = ticket.listen(first.append)
    ticket.listen(second.append)
    greeted(ticket, language="fr")
    ticket.act(Round.hint)
    stop()
    ticket.act(Round.hint)
    assert [[round.question.hint for round in each] for each in (first, second)] == [
        [0, 1],
        [0, 1, 2],
    ]
    assert {(r.plan.lesson, r.plan.part) for r in second} == {("Lesson 2: Count on", "warm_up")}
    assert "a listener failed" in caplog.text
