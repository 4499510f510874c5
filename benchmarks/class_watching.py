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
from harness.classroom import Child, address_for, with_a_badge
from harness.servers import Server, a_class
from triominos.formats.badges import BADGES
from triominos.teacher.record import record_in
from .comparing import Table

REAL = 4
HERE = Path(__file__).parent
WHOLE = "document.querySelector('.tri-keeper') && document.querySelector('#starting').hidden"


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


class Simulated(Child):
    def __init__(self, origin: str, badge: str) -> None:
        super().__init__(origin, badge, patience=240)
        self.badge, self._chance, self._answered = badge, Random(badge), list[float]()

    async def tap(self) -> None:
        start = time()
        await super().tap(self.screens()[0], self._chance)
        count = sum(len(each["report"][1]) for each in self.reports.values())
        self._answered += [1000 * start] * (count - len(self._answered))

    async def watch(self, on: bool) -> None:
        for name in [n for n, state in self.widgets.items() if "report" in state][:1]:
            await self.say(name, method="custom", content=self.hello | {"watched": on})

    async def answered(self) -> list[float]:
        return self._answered

    async def paused_at(self) -> float:
        await self.until(lambda: self.state["paused"])
        return 1000 * time()


async def tap_away(tablets: list, seconds: int) -> list[float]:
    """Once a second each. Gives the times of the real ones."""

    async def one(number: int) -> list[float]:
        start, times = time() + Random(number).random(), []
        for second in range(seconds):
            await asyncio.sleep(start + second - time())
            times.append(await tablets[number].tap())
        return [*filter(None, times)]

    each = await asyncio.gather(*map(one, range(len(tablets))))
    return [time for times in each[:REAL] for time in times]


async def watched(
    tablets: list, teacher: Page, address: str, args: argparse.Namespace, table: Table
) -> None:
    taps, delays = defaultdict(list), []
    for on in (False, True) * args.rounds:
        await teacher.goto(address if on else "about:blank")
        await asyncio.gather(*(each.watch(on) for each in tablets))
        # A tap each sends what was held back.
        await tap_away(tablets, 2)
        start = 1000 * time()
        taps[on] += await tap_away(tablets, args.seconds)
        for each in tablets if on else ():
            for count, at in enumerate(await each.answered(), 1):
                if at > start:
                    shown = await teacher.wait_for_function(
                        "at => shownAt(...at)", arg=[each.badge, count]
                    )
                    delays.append(await shown.json_value() - at)
    pauses = []
    for _ in range(3 * args.rounds):
        tapping = asyncio.ensure_future(tap_away(tablets[REAL:], 2))
        arriving = asyncio.gather(*(each.paused_at() for each in tablets))
        at = await teacher.evaluate("pressPause()")
        pauses.append(max(await arriving) - at)
        await tapping
        await teacher.evaluate("pressPause()")
        await tap_away(tablets[REAL:], 1)
    tap = median(taps[True])
    table.row(
        "A tap to its paint, beside one unwatched", "ms", tap, median(taps[False]), most_ratio=1.25
    )
    waits = {"An answer on the teacher's page": delays, "A pause on the last tablet": pauses}
    for name, times in waits.items():
        slow = quantiles(times, n=20, method="inclusive")[-1]
        table.row(f"{name}, 95th percentile, beside a tap", "ms", slow, tap, most_ratio=10)


def kept(home: Path) -> dict[str, int]:
    with closing(sqlite3.connect(record_in(home / "triominos-notebooks"))) as record:
        return dict(record.execute("SELECT badge, count(*) FROM answers GROUP BY badge"))


async def killed(server: Server, home: Path, tablets: list, teacher: Page, table: Table) -> None:
    tapping = asyncio.ensure_future(tap_away(tablets, 30))
    await asyncio.sleep(4.5)
    tapping.cancel()
    server.stop(signal.SIGKILL)
    shown, then = await teacher.evaluate("shownNow()"), kept(home)
    lost = sum(max(count - then.get(badge, 0), 0) for badge, count in shown.items())
    given = {each.badge: len(await each.answered()) for each in tablets}
    with a_class(home, 3, len(tablets), port=server.port) as again:
        for each in tablets[REAL:]:
            each.reports = dict(enumerate(each.reports.values()))
            each.begin_again()
            await each.join(again.address)
        await teacher.wait_for_function(
            "all => all.every(at => shownAt(...at))", arg=[*given.items()]
        )
        twice = sum(max(count - given[badge], 0) for badge, count in kept(home).items())
    table.row(f"Answers lost by the kill, of {sum(shown.values())} shown", "", lost, most=0)
    table.row("Answers in the record twice", "", twice, most=0)


async def run(args: argparse.Namespace, home: Path, browser: Browser) -> int:
    tablets: list = [await Real.opened(browser, badge) for badge in BADGES[:REAL]]
    teacher, table = (await Real.opened(browser, "")).page, Table("Baseline")
    with a_class(home, 3, args.children) as server:
        tablets += [Simulated(server.origin, badge) for badge in BADGES[REAL : args.children]]
        await asyncio.gather(*(each.join(server.address) for each in tablets))
        await watched(tablets, teacher, address_for(server, "Teacher"), args, table)
        await killed(server, home, tablets, teacher, table)
    return table.exit_status


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--children", type=int, default=30, help=f"more than {REAL}")
    parser.add_argument("--seconds", type=int, default=8, help="of each turn")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        async with async_playwright() as playwright, await chromium.launch(playwright) as browser:
            return await run(args, Path(home), browser)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
