"""A whole lesson with its game, from `triominos class`, in three engines.

Only Chromium is slowed. The others have lost their drivers when they were stopped and started.
"""

import pytest

from harness import engines
from harness.journey import Journey
from harness.servers import a_class
from harness.troubles import throttle
from tests.helpers.record import tickets_in
from triominos.teacher.record import USUAL_CLASS, record_in


@pytest.fixture
def room(tmp_path):
    with a_class(tmp_path, 3) as server:
        yield server


@pytest.mark.journey
def test_in_a_throttled_chromium(page, room, tmp_path):
    throttle(page, 4)
    page.goto(room.address)
    page.reload()
    (journey := Journey(engines.PlaywrightTab(page))).pick_badge()
    journey.lesson(3)
    assert tickets_in(record_in(tmp_path / "triominos-notebooks"), USUAL_CLASS) == ["fox-heart"]


def test_in_another_engine_with_a_way_back(room, tab):
    journey = Journey(tab)
    tab.open(room.address)
    journey.pick_badge()
    journey.lesson(3)

    tab.ask("() => document.querySelector('.tri').dataset.old = ''")
    tab.open(f"{room.origin}/elsewhere")
    tab.back()
    # WebKit brings the page back from its cache, and the page then opens its notebook again.
    engines.wait_for(tab, "() => window.triominosHost && !document.querySelector('[data-old]')")
    journey.tap(".tri-clear")
    journey.pick_badge("Owlheart")
    journey.shows(".tri-at-ask, .tri-at-hands")
