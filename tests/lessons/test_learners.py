"""The simulated learners of docs/tutor.md, on fewer tickets."""

from harness.learners import false_alarms, habit
from triominos.tutor.slips import Cause


def test_a_steady_slip_is_nearly_always_named():
    # A ticket has one comparison, so that slip cannot repeat.
    for cause in set(Cause) - {Cause.COMPARED_THE_ONES}:
        tally = habit(cause, steady=True, tickets=20)
        assert tally["right"] >= 0.9 * tally["tickets"] > 0, cause


def test_random_slips_are_seldom_called_a_pattern():
    rates = false_alarms(near=True, tickets=60).values()
    assert sum(rates) / len(rates) < 0.15
