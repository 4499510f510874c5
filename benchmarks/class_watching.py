"""A class of 30, four of them in Chromium, which a teacher watches, steers and then kills."""

import argparse
import asyncio
import signal
import sqlite3
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import time

from playwright.async_api import Browser, Page, async_playwright

from harness import chromium
from harness.classroom import Child, address_for, wait_until_warm, with_a_badge
from harness.servers import TRIOMINOS, UNFORKED, Server, a_class
from triominos.badges import BADGES
from triominos.class_record import record_in

from .against_release import checked_out, environment
from .memory import memory

CHILDREN, REAL, ROUNDS, PAUSES = 30, 4, 4, 10
HERE = Path(__file__).parent
WHOLE = "document.querySelector('.tri-taps') && !document.querySelector('#loading')"


class Real:
    """In a browser. `answered` has the time of the tap that gave each first answer."""

    def __init__(self, page: Page, badge: str) -> None:
        self.page, self.badge = page, badge

    @classmethod
    async def opened(cls, browser: Browser, badge: str) -> "Real":
        page = await browser.new_page(viewport={"width": 1024, "height": 768})
        page.set_default_timeout(90_000)
        watch = f"window.startStopwatch = {(HERE / 'stopwatch.js').read_text()}"
        for script in (with_a_badge(badge), watch, (HERE / "in_class.js").read_text()):
            await page.add_init_script(script)
        return cls(page, badge)

    async def join(self, address: str) -> None:
        await self.page.goto(f"{address}#Warm-up", wait_until="commit")
        await self.page.wait_for_function(WHOLE)

    async def tap(self) -> float | None:
        return await self.page.evaluate("tapAnything()")

    async def watch(self, on: bool) -> None:
        await self.page.evaluate("on => window.unwatched = !on", on)

    async def answered(self) -> list[float]:
        return await self.page.evaluate("answered")

    async def paused_at(self) -> float:
        return await (await self.page.wait_for_function("window.pausedAt")).json_value()

    async def moved(self) -> None:
        await self.page.wait_for_function(f"notebook.at.includes('05-') && {WHOLE}")


class Simulated(Child):
    def __init__(self, origin: str, badge: str) -> None:
        super().__init__(origin, badge, patience=240)
        self.badge, self._chance, self._answered = badge, Random(badge), list[float]()

    async def tap(self) -> float | None:
        start = time()
        changed = await super().tap(self.screens()[0], self._chance)
        count = sum(len(each["report"][1]) for each in self.reports.values())
        self._answered += [1000 * start] * (count - len(self._answered))
        return 1000 * (time() - start) if changed else None

    async def watch(self, on: bool) -> None:
        for name in [n for n, state in self.widgets.items() if "report" in state][:1]:
            await self.say(name, method="custom", content=self.hello | {"watched": on})

    async def answered(self) -> list[float]:
        return self._answered

    async def paused_at(self) -> float:
        await self.until(lambda: self.state["paused"])
        return 1000 * time()

    moved = Child.move_with_the_class


async def tap_away(tablets: list, seconds: int) -> list[list[float]]:
    """Once a second each. Gives the times of the real ones, and of the others."""

    async def one(number: int) -> list[float]:
        start, times = time() + number * 7 % CHILDREN / CHILDREN, []
        for second in range(seconds):
            await asyncio.sleep(start + second - time())
            times.append(await tablets[number].tap())
        return [*filter(None, times)]

    each = await asyncio.gather(*map(one, range(len(tablets))))
    return [[time for times in part for time in times] for part in (each[:REAL], each[REAL:])]


async def watched(tablets: list, teacher: Page, address: str, seconds: int) -> bool:
    taps, delays = defaultdict(list), []
    for on in (False, True) * ROUNDS:
        await teacher.goto(address if on else "about:blank")
        await asyncio.gather(*(each.watch(on) for each in tablets))
        # A tap each sends what was held back.
        await tap_away(tablets, 2)
        start = 1000 * time()
        for kind, times in enumerate(await tap_away(tablets, seconds)):
            taps[on, kind] += times
        for each in tablets if on else ():
            for count, at in enumerate(await each.answered(), 1):
                if at > start:
                    shown = await teacher.wait_for_function(
                        "at => shownAt(...at)", arg=[each.badge, count]
                    )
                    delays.append(await shown.json_value() - at)
    pauses = []
    for _ in range(PAUSES):
        tapping = asyncio.ensure_future(tap_away(tablets[REAL:], 2))
        arriving = asyncio.gather(*(each.paused_at() for each in tablets))
        at = await teacher.evaluate("pressPause()")
        pauses.append(max(await arriving) - at)
        await tapping
        await teacher.evaluate("pressPause()")
        await tap_away(tablets[REAL:], 1)
    tap, slowed = (
        median(taps[True, 0]),
        [median(taps[True, n]) / median(taps[False, n]) for n in (0, 1)],
    )
    answer, pause = (quantiles(each, n=20, method="inclusive")[-1] for each in (delays, pauses))
    print(f"Median tap: {tap:.0f} ms to its paint, and {median(taps[True, 1]):.0f} ms if simulated")
    print(f"An answer, 95th of {len(delays)}: {answer:.0f} ms, {answer / tap:.1f} taps")
    print(f"A pause to the last tablet, 95th of {PAUSES}: {pause:.0f} ms, {pause / tap:.1f} taps")
    print(f"Watched ÷ unwatched: {slowed[0]:.2f} in Chromium, and {slowed[1]:.2f} if simulated")
    return max(answer, pause) <= 10 * tap and slowed[0] < 1.25


def kept(home: Path) -> dict[str, int]:
    with closing(sqlite3.connect(record_in(home / "triominos-notebooks"))) as record:
        return dict(record.execute("SELECT badge, count(*) FROM answers GROUP BY badge"))


async def killed(server: Server, home: Path, tablets: list, teacher: Page) -> bool:
    tapping = asyncio.ensure_future(tap_away(tablets, 30))
    await asyncio.sleep(4.5)
    tapping.cancel()
    server.stop(signal.SIGKILL)
    shown, then = await teacher.evaluate("shownNow()"), kept(home)
    lost = sum(max(count - then.get(badge, 0), 0) for badge, count in shown.items())
    given = {each.badge: len(await each.answered()) for each in tablets}
    sent = {each: [*each.reports.values()] for each in tablets[REAL:]}
    with a_class(home, 3, CHILDREN, port=server.port) as again:
        for each, reports in sent.items():
            each.reports, each.link = dict(enumerate(reports)), None
            await each.join(again.address)
        for each in tablets[:REAL]:
            await each.page.wait_for_function(f"!window.taps && {WHOLE}")
        await teacher.wait_for_function(
            "all => all.every(at => shownAt(...at))", arg=[*given.items()]
        )
        twice = sum(count - given[badge] for badge, count in kept(home).items())
        print(f"Killed: of {sum(shown.values())} answers shown, {lost} lost and {twice} twice")
        await asyncio.to_thread(wait_until_warm, again)
    return not lost and not twice


async def first_tap(home: Path, browser: Browser, command: tuple[str, ...]) -> float:
    """From the command, in a browser that has never seen the page."""
    tablet, start = await Real.opened(browser, BADGES[0]), time()
    with a_class(home, 3, CHILDREN, command=command) as server:
        await tablet.join(server.address)
        took = time() - start
        await tablet.page.close()
    return took


async def run(args: argparse.Namespace, home: Path, browser: Browser, release: float) -> bool:
    command = UNFORKED if args.unforked else TRIOMINOS
    first = median([await first_tap(home, browser, command) for _ in range(5)])
    print(f"The first can tap: {first:.1f} s, {first / release:.2f} of the release's start")
    tablets: list = [await Real.opened(browser, badge) for badge in BADGES[:REAL]]
    teacher, start = (await Real.opened(browser, "")).page, time()
    with a_class(home, 3, CHILDREN, command=command) as server:
        tablets += [Simulated(server.origin, badge) for badge in BADGES[REAL:CHILDREN]]
        await asyncio.gather(*(each.join(server.address) for each in tablets))
        print(f"All are in: {time() - start:.1f} s")
        await asyncio.to_thread(wait_until_warm, server)
        within = await watched(tablets, teacher, address_for(server, "Teacher"), args.seconds)
        used = memory(server.process.pid).shared_out / CHILDREN
        print(f"PSS a child: {used:.0f} MB")
        within &= used < (90 if args.unforked else 55)
        if args.kill:
            return await killed(server, home, tablets, teacher) and within
        start = time()
        await teacher.get_by_label("Move the class to").select_option(label="5. Keep the score")
        await asyncio.gather(*(each.moved() for each in tablets))
        moved = time() - start
        print(f"All have moved: {moved:.1f} s, {moved / release:.2f} of the release's start")
    return within and first <= release / 5 and moved <= release / 3


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=10, help="of each turn")
    parser.add_argument("--unforked", action="store_true", help="as on Windows and on a Mac")
    parser.add_argument("--kill", action="store_true", help="in place of moving the class")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        earlier = environment(checked_out("0014150", scratch := Path(folder)), scratch)
        start = time()
        with a_class(scratch / "then", 3, CHILDREN, env=earlier, wait=600):
            print(f"0014150 starts in {(release := time() - start):.1f} s")
        async with async_playwright() as playwright, await chromium.launch(playwright) as browser:
            within = await run(args, scratch / "now", browser, release)
    print(f"{'Within' if within else 'OUTSIDE'} the limits")
    return 0 if within else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
