"""The simulated learners of docs/tutor.md, on fewer tickets."""

from functools import partial

from harness.learners import false_alarms, lessons_that_show, misses, named, take, with_a_habit
from triominos.tutor.slips import Cause


def test_a_steady_slip_is_nearly_always_named():
    # A ticket has one comparison, so that slip cannot repeat.
    for cause in set(Cause) - {Cause.COMPARED_THE_ONES}:
        learner = partial(with_a_habit, cause, True)
        taken = [take(n, learner, seed) for n in lessons_that_show(cause) for seed in range(20)]
        repeated = [summary for summary in taken if misses(summary) >= 2]
        # Lesson 8's ticket gives a slip in a score two chances only two times in three.
        assert len(repeated) >= 0.75 * len(taken) > 0, cause
        assert sum(cause in named(each) for each in repeated) >= 0.95 * len(repeated), cause


def test_random_slips_are_seldom_called_a_pattern():
    rates = false_alarms(near=True, tickets=60).values()
    assert sum(rates) / len(rates) < 0.15
