"""What it costs a class to keep its work in the record, and what is lost if its server dies."""

import asyncio
import signal
import tempfile
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, expect

from harness.children import PARTS, begin
from harness.classroom import Child, with_a_badge
from harness.servers import Server, a_class
from harness.tablet import Tablet, run_tablets
from triominos.formats import kept_work
from triominos.formats.badges import DEALT
from triominos.lessons.reporting import report
from triominos.teacher.record import USUAL_CLASS, reading, record_in
from triominos.teacher.record.file import RecordFile
from .browsing import PATIENCE_MS, TABLET, a_browser
from .crowd import PATIENCE, all_tap
from .measuring import Options, Table, notebook_for, ours
from .taps import STOPWATCH, Times, try_it

LESSON = 3


@contextmanager
def classmates(server: Server, count: int, in_class: bool) -> Iterator[list[float]]:
    """They tap once a second until the block ends. Gives their taps' round trips."""
    times, ready, done = [], threading.Event(), threading.Event()

    async def tap() -> None:
        tablets = [Tablet(server.origin, PATIENCE) for _ in range(count)]
        if in_class:
            tablets = [Child(server.origin, badge) for badge in DEALT[1 : count + 1]]
        lesson = server.url(f"triominos/{notebook_for(LESSON)}")
        await asyncio.gather(*(tablet.join(lesson) for tablet in tablets))
        ready.set()
        while not done.is_set():
            times.extend(await all_tap(tablets, 7))

    tapping = threading.Thread(target=lambda: run_tablets(tap()))
    tapping.start()
    try:
        assert ready.wait(PATIENCE), "The tablets did not join"
        yield times
    finally:
        done.set()
        tapping.join()


def time_taps(browser: Browser, children: int, in_class: bool) -> tuple[list[float], list[float]]:
    """Gives one Chromium's times from a tap to its picture, and its classmates' round trips."""
    times: Times = defaultdict(list)
    with (
        ours().serving(children if in_class else 0) as server,
        classmates(server, children - 1, in_class) as round_trips,
        browser.new_page(**TABLET) as page,
    ):
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(path=STOPWATCH)
        if in_class:
            page.add_init_script(with_a_badge(DEALT[0]))
        page.goto(server.url(f"triominos/{notebook_for(LESSON)}") + "#Try")
        expect(page.locator("#badge img")).to_have_count(1 if in_class else 0)
        expect(page.locator("#starting")).to_be_hidden()
        try_it(page, LESSON, times)
    return list(chain(*times.values())), round_trips


async def tap_until_killed(server: Server, children: int, seed: int) -> list[Child]:
    """Every child taps as fast as the server answers, so that the kill comes in mid-tap."""
    tablets = [Child(server.origin, badge) for badge in DEALT[:children]]
    await asyncio.gather(*(tablet.join(server.address) for tablet in tablets))
    chance = Random(seed)

    async def tap(tablet: Child) -> None:
        while True:
            await tablet.tap(chance.choice(tablet.screens()), chance)

    tapping = [asyncio.create_task(tap(tablet)) for tablet in tablets]
    await asyncio.sleep(3 + chance.random())
    server.process.send_signal(signal.SIGKILL)
    for tablet, task in zip(tablets, tapping, strict=True):
        await tablet.until(lambda tablet=tablet: tablet.closed)
        task.cancel()
    return tablets


def answers_shown(tablet: Child) -> set[tuple[str, int, int, str]]:
    """Gives the first answers of the rounds that have reached this tablet's screen."""
    shown = set()
    for place, work in tablet.shown:
        part = place.partition("/")[2]
        if part.replace("-", "_") in PARTS:
            told = report(kept_work.loads(work, begin(LESSON, part.replace("-", "_"))))
            shown |= {(part, told.run, each.number, each.said) for each in told.answers}
    return shown


def kill_and_resume(children: int, seed: int) -> tuple[int, int, int]:
    """Counts the answers that were shown, those lost, and the children who lost their place."""

    async def come_back(server: Server) -> list[Child]:
        tablets = [Child(server.origin, badge) for badge in DEALT[:children]]
        return await asyncio.gather(*(tablet.join(server.address) for tablet in tablets))

    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        with a_class(home, LESSON, children) as server:
            before = run_tablets(tap_until_killed(server, children, seed))
        with a_class(home, LESSON, children) as server:
            after = run_tablets(come_back(server))
        with RecordFile(record_in(home / "triominos-notebooks")).opened() as db:
            rows = reading.answers(db, USUAL_CLASS)
    kept = Counter((row.badge, row.part, row.answer.number, row.answer.said) for row in rows)
    shown = Counter(
        (tablet.badges[0], part, number, said)
        for tablet in before
        for part, _run, number, said in answers_shown(tablet)
    )
    astray = sum(not is_where_it_was(old, new) for old, new in zip(before, after, strict=True))
    return shown.total(), (shown - kept).total(), astray


def is_where_it_was(old: Child, new: Child) -> bool:
    """One part may be a tap ahead: the kill can come after a tap is written and before it shows."""
    tapped = {place for place, count in Counter(p for p, _ in old.shown).items() if count > 1}
    differing = [place for place in tapped if old.work[place] != new.work[place]]
    gone_back = any((place, new.work[place]) in old.shown for place in differing)
    return len(differing) <= 1 and not gone_back


def measure(options: Options) -> bool:
    children, rounds = options.size(30, small=3), options.rounds(2)
    pictures, round_trips = {True: [], False: []}, {True: [], False: []}
    with a_browser() as browser:
        for in_class in [True, False] * rounds:
            own, others = time_taps(browser, children, in_class)
            pictures[in_class] += own
            round_trips[in_class] += others
    table = Table(measured="In a class", baseline="With no record")
    name = f"From a tap to its picture, beside {children - 1} tablets ({len(pictures[True])} taps)"
    table.row(name, "ms", *map(median, pictures.values()), most_ratio=1.25)
    table.row("A simulated tablet's round trip", "ms", *map(median, round_trips.values()))

    kills = [kill_and_resume(children, seed) for seed in range(rounds)]
    shown, lost, astray = map(sum, zip(*kills, strict=True))
    print(f"\nIn {rounds} kills, {lost} of the {shown} answers that a screen had shown were lost.")
    print(f"On new tablets, {astray} of {rounds * children} children were not where they had been.")
    return table.within_limits and shown > 0 and lost == astray == 0
