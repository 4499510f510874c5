"""The facts, what counts as known, and the rounds that seeded learners get."""

from copy import deepcopy
from datetime import date, timedelta

import pytest

from harness.forgetting import ABILITIES, FIRST_DAY, Learner, daily_round
from triominos.drawing.collection import places
from triominos.facts.families import FAMILIES, FAMILY_OF, fact_in, problem_for
from triominos.facts.history import History, Try
from triominos.facts.progress import Progress, Status, week_by_week
from triominos.facts.schedule import MOST_MISSED, ROUND, pick
from triominos.tutor.picker import Picker

seeds = pytest.mark.parametrize("seed", range(4))


def day(number):
    return FIRST_DAY + timedelta(number)


def knows(fact):
    return Try(fact, True, 2000)


def practised(seed, days, ability="Middling"):
    learner, history = Learner(ABILITIES[ability], seed), History()
    for number in range(days):
        daily_round(history, day(number), 100 * seed + number, learner.answer)
        learner.sleep()
    return history


def on_days(*tries):
    return History({day(number): list(each) for number, each in enumerate(tries)})


def test_each_fact_is_in_one_family_and_is_found_again_in_its_question():
    assert sum(len(family.facts) for family in FAMILIES) == len(FAMILY_OF) == 66 + 121 + 35 + 16
    for fact in FAMILY_OF:
        for seed in range(3):
            assert fact_in(problem_for(fact, Picker(seed)).written()) == fact
    asked = {problem_for("3+5", Picker(seed)).written() for seed in range(9)}
    assert asked == {"3 + 5 = ?", "5 + 3 = ?"}


@seeds
def test_a_missed_fact_returns_in_the_same_round_and_on_the_next_day(seed):
    learner, history, missed, misses = Learner(ABILITIES["Weak"], seed), History(), set(), 0
    for number in range(20):
        tries = daily_round(history, day(number), 100 * seed + number, learner.answer)
        asked = [each.fact for each in tries]
        assert len(missed & set(asked)) == min(len(missed), MOST_MISSED)
        missed = {each.fact for each in tries if not each.right}
        assert all(asked.count(fact) == 2 for fact in missed)
        misses += len(missed)
        learner.sleep()
    assert misses > 10


def test_even_the_last_question_returns_and_a_round_of_misses_still_ends():
    asked = [each.fact for each in daily_round(History(), day(0), 0, lambda f: Try(f, False))]
    assert {asked.count(fact) for fact in asked} == {2}


@seeds
def test_no_fact_is_known_from_one_days_answers_or_from_two(seed):
    history = History()
    for number in range(3):
        for again in range(6):
            daily_round(history, day(number), 10 * seed + again, knows)
        progress = Progress(history, day(number))
        assert bool(progress.tally()[Status.KNOWN]) == (number == 2)
        assert number == 2 or progress.won == ["joker"]


def test_an_answer_that_follows_a_miss_does_not_make_a_good_day():
    history = on_days(*[[Try("2+3", False), knows("2+3")]] * 5)
    assert Progress(history, day(5)).stars("2+3") == 0


@seeds
def test_a_month_away_brings_no_flood(seed):
    history = practised(seed, 25, "Strong")
    before, after = Progress(history, day(24)), Progress(history, day(55))
    assert sum(each.lateness(day(55)) >= 1 for each in after.standings.values()) > 2 * ROUND
    assert (after.won, after.tally()) == (before.won, before.tally())
    for number in range(55, 60):
        progress = Progress(history, day(number))
        facts = pick(progress, Picker(seed))
        assert len(facts) == ROUND
        assert sum(fact in progress.standings for fact in facts) > ROUND / 2
        assert progress.standings[facts[0]].is_known
        daily_round(history, day(number), seed, knows)


@seeds
@pytest.mark.parametrize("wrong", [date(1970, 1, 1), date(2099, 1, 1), date.max])
def test_a_wrong_clock_loses_nothing(seed, wrong):
    history = practised(seed, 12)
    before, kept = Progress(history, day(12)), deepcopy(history)
    assert Progress(history, wrong).tally() == before.tally()
    first, *_others = daily_round(history, wrong, seed, knows)
    assert history.without(wrong) == kept
    after = Progress(history, day(12))
    assert set(after.won) >= set(before.won)
    assert all(after.stars(fact) >= before.stars(fact) for fact in FAMILY_OF)
    assert all(after.standings[f].is_known for f, was in before.standings.items() if was.is_known)
    # What was answered under that clock does not stand in the way of later answers.
    history.add(History({day(12): [Try(first.fact, False)]}))
    assert first.fact in pick(Progress(history, day(13)), Picker(seed))


@seeds
def test_a_child_who_knows_a_family_passes_it_in_a_round_and_one_who_counts_does_not(seed):
    def opened(answer, rounds):
        history = History()
        for again in range(rounds):
            daily_round(history, day(0), 10 * seed + again, answer)
        return [each.key for each in Progress(history, day(0)).open_families if each.kind == "add"]

    assert opened(knows, 1) == ["five", "one"]
    assert opened(knows, 4) == ["five", "one", "two", "doubles", "ten"]
    assert opened(lambda fact: Try(fact, True, 9000), 4) == ["five"]


@seeds
def test_a_lesson_opens_its_family_and_the_next_round_has_some_of_it(seed):
    history = History()
    daily_round(history, day(0), seed, lambda fact: Try(fact, True, 9000))
    history.lessons.append("11")
    asked = {FAMILY_OF[fact].key for fact in pick(Progress(history, day(1)), Picker(seed))}
    assert asked == {"five", "teens"}


def test_a_tile_needs_its_pairs_and_its_sum_and_no_miss_takes_it_away():
    tile = [knows("1+1+2"), knows("1+1")]
    assert Progress(on_days(tile, tile, tile), day(3)).won == ["joker"]
    tile.append(knows("1+2"))
    missed = [Try(each.fact, False) for each in tile]
    progress = Progress(on_days(tile, tile, tile, missed, missed), day(5))
    assert (progress.won, progress.status("1+2")) == (["joker", "1+1+2"], Status.NOT_YET)


def test_a_child_who_is_always_right_wins_the_whole_collection():
    history = History()
    for number in range(90):
        daily_round(history, day(number), number, knows)
    assert set(Progress(history, day(90)).won) == set(places())


def test_a_slow_fact_is_still_counted_until_it_is_quick_and_growth_has_each_week():
    history = on_days(*[[Try("2+3", True, 9000), knows("1+1")]] * 7, [knows("2+3")])
    weeks = week_by_week(history, [day(-7), day(0), day(7)], day(8))
    assert [(each[Status.KNOWN], each[Status.COUNTED]) for each in weeks] == [
        (0, 0),
        (1, 1),
        (2, 0),
    ]
