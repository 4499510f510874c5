"""Steps through a game with 30 tablets, of which four are Chromium, beside an ordinary tap."""

import asyncio
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, expect

from harness.classroom import Child, with_a_badge
from harness.servers import Server, a_class, wait_until
from harness.tablet import run_tablets
from harness.together import give, open_on_the_projector, press, right_and_wrong
from triominos.formats.badges import DEALT
from triominos.games.step_through.following import FollowedStop
from triominos.games.step_through.prepared import PREPARED
from triominos.games.step_through.state import Position, StepThrough
from .browsing import PATIENCE_MS, TABLET, a_browser
from .crowd import PATIENCE
from .keeping import time_taps
from .measuring import Options, Table

BROWSERS, MOST_TAPS = 4, 5
# The pages share this computer's clock. Each notes its last click, and when a change is painted.
NOTE_TIMES = """{
    addEventListener("click", () => (window.clickedAt = Date.now()), true);
    window.whenPainted = (selector, words) => (window.paintedAt = new Promise((resolve, reject) => {
        const found = () => document.querySelector(selector)?.textContent;
        const fail = () => reject(new Error(`Awaited "${words}", but found "${found()}".`));
        const patience = setTimeout(fail, 30000);
        const watcher = new MutationObserver(() => {
            if (found() !== words) return;
            watcher.disconnect();
            clearTimeout(patience);
            requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
        });
        watcher.observe(document.body, { subtree: true, childList: true });
    }), null);
}"""


@contextmanager
def simulated(
    server: Server, badges: list[str]
) -> Iterator[tuple[list[Child], asyncio.AbstractEventLoop]]:
    children, loops, done = [], [], threading.Event()

    async def sit() -> None:
        children.extend(Child(server.origin, badge, patience=PATIENCE) for badge in badges)
        await asyncio.gather(*(child.join(server.address) for child in children))
        loops.append(asyncio.get_running_loop())
        await asyncio.to_thread(done.wait)

    sitting = threading.Thread(target=lambda: run_tablets(sit()))
    sitting.start()
    try:
        yield children, wait_until(lambda: loops, "the tablets")[0]
    finally:
        done.set()
        sitting.join()


def await_words(page: Page, selector: str, words: str) -> None:
    page.evaluate("([selector, words]) => whenPainted(selector, words)", [selector, words])


def step_through(browser: Browser, count: int, most_stops: int) -> tuple[list[float], list[float]]:
    """Gives the milliseconds for each stop to reach every tablet, and for each last answer."""
    to_tablets, to_the_count = [], []
    with ExitStack() as running:
        home = Path(running.enter_context(tempfile.TemporaryDirectory()))
        server = running.enter_context(a_class(home, "step-through", count))
        projector, *tablets = (
            running.enter_context(browser.new_page(**TABLET)) for _ in range(1 + BROWSERS)
        )
        for page in (projector, *tablets):
            page.set_default_timeout(PATIENCE_MS)
            page.add_init_script(NOTE_TIMES)
        open_on_the_projector(projector, server)
        for tablet, badge in zip(tablets, DEALT, strict=False):
            tablet.add_init_script(with_a_badge(badge))
            tablet.goto(server.address)
            tablet.locator("#cover .card").wait_for()
        others, loop = running.enter_context(simulated(server, list(DEALT[BROWSERS:count])))

        stepping = StepThrough(Position.ready(PREPARED[0]))
        while stepping.can_go_on and len(to_tablets) < most_stops:
            stepping = stepping.next()
            followed = FollowedStop(stepping)
            sentence = followed.card(with_the_truth=False).sentence
            for tablet in tablets:
                await_words(tablet, "#cover h1", sentence)
            press(projector, "Next")
            arrivals = [tablet.evaluate("paintedAt") for tablet in tablets]
            for child in others:
                wait_until(lambda c=child, s=sentence: c.card["sentence"] == s, "a card")
                arrivals.append(1000 * child.card_came_at)
            to_tablets.append(max(arrivals) - projector.evaluate("clickedAt"))
            if not followed.asks:
                continue

            right, _wrong = right_and_wrong(stepping.position.stop)
            for tablet in tablets[1:]:
                give(tablet, right)
            await_words(projector, "#spread p", f"{count} / {count}")
            # The simulated children all answer at once, just before the last one does.
            for child in others:
                loop.call_soon_threadsafe(child.answer, right)
            give(tablets[0], right)
            to_the_count.append(projector.evaluate("paintedAt") - tablets[0].evaluate("clickedAt"))
            press(projector, "Reveal")
            expect(projector.locator("#spread li")).to_have_count(1)
            expect(tablets[0].locator("#cover .closed")).to_be_attached()
    return to_tablets, to_the_count


def measure(options: Options) -> bool:
    count = options.size(30, small=5)
    with a_browser() as browser:
        tap = median(time_taps(browser, count, in_class=True)[0])
        stops, answers = step_through(browser, count, options.size(99, small=4))
    table = Table(measured="95th percentile", baseline="The median tap")
    for name, times in (
        ("From Next until every tablet has the stop", stops),
        ("From the last answer until the projector counts it", answers),
    ):
        slow = quantiles(times, n=20, method="inclusive")[-1]
        table.row(f"{name} ({len(times)} times)", "ms", slow, tap, most_ratio=MOST_TAPS)
    return table.within_limits
