"""A whole lesson with its game, from `triominos class`, on a slow tablet, in three engines."""

from contextlib import nullcontext

import pytest

from harness import engines
from harness.journey import Journey
from harness.servers import a_class
from harness.troubles import slowed, throttle


@pytest.fixture
def room(tmp_path):
    with a_class(tmp_path, 3) as server:
        yield server


@pytest.mark.journey
def test_in_a_throttled_chromium(page, room):
    throttle(page, 4)
    page.goto(room.address)
    page.reload()
    (journey := Journey(engines.PlaywrightTab(page))).pick_badge()
    journey.lesson(3)


def test_in_another_engine_with_a_way_back(engine, room, tab):
    journey = Journey(tab)
    # Firefox has lost its driver in mid-lesson while it was being stopped and started.
    with slowed(tab.pid, 2) if engine is engines.webkit else nullcontext():
        tab.open(room.address)
        journey.pick_badge()
        journey.lesson(3)

    engines.wait_for(tab, "() => window.beforeLeaving = true")
    tab.open(f"{room.origin}/elsewhere")
    tab.back()
    engines.wait_for(tab, "() => !window.beforeLeaving")
    journey.tap(".tri-clear")
    journey.pick_badge("Owl")
    journey.shows(".tri-at-ask, .tri-at-hands")
