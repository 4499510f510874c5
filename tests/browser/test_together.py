"""Everyone answers: in a whole step-through, and at a lesson's slides."""

import re
from collections import Counter
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from harness.children import LESSONS
from harness.classroom import address_for
from harness.lesson_page import LessonPage
from harness.servers import a_class
from harness.together import give, open_on_the_projector, press, right_and_wrong
from triominos.games.step_through.following import FollowedStop
from triominos.games.step_through.prepared import PREPARED
from triominos.games.step_through.state import Position, StepThrough
from triominos.teacher.record import USUAL_CLASS, reading, record_in
from triominos.teacher.record.file import RecordFile
from .axe import violations
from .classes import pick_badge
from .fit import resize, turn
from .tablets import tablet


@pytest.fixture
def another_page(browser):
    with ExitStack() as pages:
        yield lambda: pages.enter_context(tablet(browser))[0]


def seated(page, server, *names):
    page.goto(server.address)
    pick_badge(page, *names)
    return page


def rows(home):
    with RecordFile(record_in(home / "triominos-notebooks")).opened() as db:
        return reading.answers(db, USUAL_CLASS)


def spread(projector):
    return projector.locator("#spread li b")


def test_a_whole_step_through_with_three_tablets(page, another_page, tmp_path):
    stepping, wanted, seen = StepThrough(Position.ready(PREPARED[0])), Counter(), set()
    with a_class(tmp_path, "step-through", children=3) as server:
        fox, owl = (seated(another_page(), server, name) for name in ("Fox heart", "Owl heart"))
        expect(fox.get_by_role("heading")).to_have_text("Look at your teacher.")
        open_on_the_projector(projector := page, server)
        # Frog comes late, and is at the present stop.
        children = {"fox-heart": fox, "owl-heart": owl}
        children["frog-heart"] = seated(another_page(), server, "Frog heart")
        turn(owl)
        while True:
            stop, followed = stepping.position.stop, FollowedStop(stepping)
            for child in children.values():
                expect(child.get_by_role("heading")).to_have_text(followed.card(False).sentence)
            if followed.asks:
                right, wrong = right_and_wrong(stop)
                # Owl changes her mind.
                give(owl, wrong)
                for badge, child in children.items():
                    give(child, wrong if badge == "frog-heart" else right)
                    wanted[badge, badge != "frog-heart"] += 1
                expect(projector.locator("#spread p")).to_have_text("3 / 3")
                is_new = stop.kind not in seen
                if is_new:
                    assert violations(fox) + violations(owl) + violations(projector) == []
                press(projector, "Reveal")
                expect(spread(projector)).to_have_text(["2", "1"])
                expect(projector.locator("#spread .right")).to_have_count(0)
                if is_new:
                    projector.locator("#spread li button").last.tap()
                    expect(projector.locator("#cover .talk svg").first).to_be_visible()
                    assert violations(projector) == []
                    projector.locator("#cover").get_by_role("button", name="Back").tap()
                    expect(projector.locator("#cover")).to_be_hidden()
                    expect(projector.locator(".shield")).to_have_count(0)
                press(projector, "Reveal")
                expect(projector.locator("#spread .right b")).to_have_text(["2"])
                if is_new:
                    assert violations(projector) + violations(fox) == []
                seen.add(stop.kind)
            if not stepping.can_go_on:
                break
            press(projector, "Next")
            stepping = stepping.next()
    assert len(seen) >= 4
    assert Counter((row.badge, row.answer.right) for row in rows(tmp_path)) == wanted


def test_a_pair_follows_the_slides_which_the_teachers_phone_leads(page, another_page, tmp_path):
    slides = LESSONS[4].show
    with a_class(tmp_path, 4) as server:
        pair = seated(another_page(), server, "Fox heart", "With a friend", "Owl heart")
        open_on_the_projector(projector := page, server)
        LessonPage(projector).open_part("Show")
        (teacher := another_page()).goto(address_for(server, "Teacher"))
        teacher.goto(teacher.locator("#phone div[aria-label]").get_attribute("aria-label"))
        resize(teacher, 390, 800)

        def at_slide(number):
            expect(pair.locator("#cover h1")).to_have_text(slides[number].sentence)
            expect(teacher.locator("#together .say")).to_have_text(slides[number].script)

        at_slide(0)
        expect(projector.get_by_role("button", name="What to say")).to_be_hidden()
        give(pair, "1 2")
        owl = pair.locator("#cover").get_by_role("button", name="owl heart")
        expect(owl).to_have_attribute("aria-pressed", "true")
        give(pair, "0 1")
        expect(teacher.locator("#together")).to_contain_text("2 answered")
        assert violations(pair) + violations(teacher) == []
        press(projector, "Next")
        expect(spread(projector)).to_have_text(["1", "1"])
        assert violations(projector) == []
        for number in range(1, 6):
            press(projector, "Next")
            at_slide(number)

        give(pair, "2")
        expect(teacher.locator("#together")).to_contain_text("1 answered. Still thinking:")
        teacher.locator("#press-reveal").tap()
        expect(spread(projector)).to_have_text(["1"])
        press(projector, "Next")
        expect(projector.locator("#spread .right")).to_have_text(re.compile(r"✓ 2\s*1"))
        assert violations(pair) + violations(projector) == []
        for number in range(6, len(slides)):
            press(projector, "Next")
            at_slide(number)
        LessonPage(projector).go_on()
        LessonPage(pair).at_part("Try")
        expect(pair.locator("#cover")).to_be_hidden()
    [row] = rows(tmp_path)
    assert (row.badge, row.part, row.answer.right) == ("fox-heart", "show", True)
