"""The simulated learners of docs/python.md, on fewer tickets."""

from statistics import mean

import pytest

from harness.learners import PAIRS, false_alarms, habit


@pytest.mark.parametrize("cause", PAIRS)
def test_a_steady_slip_is_named_and_no_other(cause):
    tally = habit(cause, steady=True, tickets=20)
    assert tally["right"] >= 0.95 * tally["tickets"]
    assert tally["another"] <= 0.05 * tally["tickets"]


def test_an_unsteady_slip_is_mostly_named():
    tallies = [habit(cause, steady=False, tickets=20) for cause in PAIRS]
    assert mean(tally["right"] / tally["tickets"] for tally in tallies) >= 0.65


def test_random_slips_are_seldom_called_a_pattern():
    rates = false_alarms(near=True, tickets=100).values()
    assert mean(rates) <= 0.03
    assert max(rates) <= 0.05
