"""Taps as small children make them: beside a resting palm, and twice, slowly."""

import pytest
from playwright.sync_api import expect

from harness.children import LESSONS, right
from harness.games import game_of
from harness.lesson_page import LessonPage
from triominos.lessons.round import Stage
from .fit import SIDEWAYS, UPRIGHT, resize
from .lessons import open_lesson, rounds_of
from .tablets import middle

_UNDER = """([box, selector]) => [...document.querySelectorAll(selector)].filter((each) => {
    const other = each.getBoundingClientRect();
    return each.checkVisibility({ visibilityProperty: true }) && !each.disabled
        && other.left < box.x + box.width && other.right > box.x
        && other.top < box.y + box.height && other.bottom > box.y;
}).map((each) => each.textContent)"""
# What a child cannot take back in a round.
FOR_GOOD = ".tri-answers button, .tri-target, .tri-ask, .tri-on, .tri-more, .tri-clear, .tri-onward"


class Hand:
    def __init__(self, page):
        self.browser, self.down = page.context.new_cdp_session(page), {}

    def _send(self, kind, fingers):
        points = [{"id": n, "x": x, "y": y} for n, (x, y) in fingers.items()]
        self.browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def put(self, finger, at):
        kind = "touchMove" if finger in self.down else "touchStart"
        self.down[finger] = at
        self._send(kind, self.down)

    def lift(self, finger):
        self._send("touchEnd", {finger: self.down.pop(finger)})

    def tap(self, target):
        expect(target.page.locator(".tri-shield")).to_have_count(0)
        self.put(1, middle(target))
        self.lift(1)


def test_a_tap_counts_once_beside_a_palm_and_the_palm_is_no_tap(screen):
    screen.open(game := game_of(["555", "444"], stock=["222", "333", "223", "224"]))
    hand = Hand(screen.page)
    expect(screen.page.locator(".tri-shield")).to_have_count(0)
    hand.put(0, middle(screen.button("Grown-ups")))
    hand.tap(screen.button("Draw"))
    screen.at("result")
    hand.tap(screen(".tri-next"))
    screen.at("choose")
    hand.lift(0)
    hand.put(0, (100, 400))
    hand.put(0, (140, 480))
    hand.tap(screen.button("Draw"))
    screen.at("result")
    hand.lift(0)
    assert screen.saved() == game.draw().draw()


def test_links_count_beside_a_palm_too(page, server):
    page.goto(server.url("triominos/menu.ipynb"))
    hand, link = Hand(page), page.get_by_role("link", name="How to play")
    link.scroll_into_view_if_needed()
    hand.put(0, (5, 400))
    hand.tap(link)
    hand.lift(0)
    page.wait_for_url("**/how-to-play.ipynb*")


def boxes(target):
    """Where it is on a sideways tablet, and on an upright one."""
    target.wait_for()
    return [resize(target.page, *size) or target.bounding_box() for size in (SIDEWAYS, UPRIGHT)]


def under(page, before, selector):
    found = []
    for size, box in zip((SIDEWAYS, UPRIGHT), before, strict=True):
        resize(page, *size)
        found += page.evaluate(_UNDER, [box, selector])
    return found


def test_nothing_that_leads_to_the_curtain_is_where_it_lifts(screen):
    page = screen.page
    screen.choose("Secret", then="Back to this game")
    screen.press("Grown-ups")
    ways = {name: boxes(screen.button(name)) for name in ("Start a new game", "Back to this game")}
    screen.press("Back to this game")
    screen.open(game_of(["555", "444"]))
    screen.press("I am Fox")
    screen.press("Draw")
    screen.at("result")
    ways |= {name: boxes(screen.button(name)) for name in ("Next: Owl", "Undo", "Play again")}
    page.reload()
    go_on = page.locator(".tri-cover").get_by_role("button", name="Go on")
    ways["Go on"] = boxes(go_on)
    assert (
        page.locator(".tri-cover").evaluate("(cover) => getComputedStyle(cover).background")[:4]
        == "rgb("
    ), "nothing shows through"
    page.keyboard.press("PageDown")
    expect(go_on).to_be_hidden()
    screen.press("Next: Owl")
    lift = boxes(screen.button("I am Owl"))
    assert under(page, lift, ".tri-lift"), "the check can fail"
    assert [name for name, before in ways.items() if under(page, before, ".tri-lift")] == []


@pytest.mark.parametrize("number", [4, 5, 8])
def test_a_second_tap_on_the_way_on_does_nothing_in_a_round(page, server, number):
    def on(name, round, tap):
        before = boxes(screen.button(name))
        screen.press(name)
        screen.compare(round := tap(round))
        assert under(page, before, FOR_GOOD) == [], name
        return round

    def to_the_end(round):
        while round.stage != Stage.END:
            done = round.stage == Stage.DONE
            round = (
                on("Next", round, type(round).next) if done else screen.make(right(round), round)
            )
        return round

    open_lesson(page, server, number, "#Warm-up")
    screen, rounds = LessonPage(page), rounds_of(number)
    end = to_the_end(rounds["warm_up"])
    on("More", end, type(end).more)
    screen.open_part("Talk")
    screen.step_through(LESSONS[number].talk)
    before = boxes(screen.stage.get_by_role("link", name="Go on"))
    screen.go_on()
    screen.compare(rounds["exit_ticket"])
    assert under(page, before, FOR_GOOD) == []
    end = to_the_end(rounds["exit_ticket"])
    on("Next child", end, type(end).next_child)
