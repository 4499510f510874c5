"""Plays a scene with one server and a crowd of simulated tablets.

Each version's tablets speak their own protocol. So `Version.crowd` runs this file as a script, with
that version's Python, package and harness, and this file imports little but the harness.
To add a scene, write a function that takes a home folder and returns figures, and put it in SCENES.
"""

import asyncio
import json
import sys
import tempfile
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from random import Random
from time import perf_counter

import psutil

from harness import classroom
from harness.servers import Server, a_class, serving
from harness.tablet import Tablet

try:
    from triominos.formats.badges import BADGES
except ImportError:
    # The release has other badges, in another place.
    from triominos.badges import BADGES

PATIENCE = 240
# The class starts in lesson 3, and goes round these.
LAP = (
    "04-make-ten.ipynb",
    "05-keep-the-score.ipynb",
    "06-the-equals-sign.ipynb",
    "07-the-whole-game.ipynb",
    "03-doubles.ipynb",
)


def memory(server: Server, kind: str = "pss") -> float:
    """Gives the megabytes that a server and the processes under it take.

    "pss" divides a page among the processes that share it, and "rss" counts it for each of them.
    """
    process, total = psutil.Process(server.process.pid), 0
    for each in (process, *process.children(recursive=True)):
        with suppress(psutil.Error):
            used = each.memory_full_info()
            # Only Linux tells PSS. Elsewhere, this counts what each process has to itself.
            total += getattr(used, kind, used.uss)
    return total / 1e6


class UnwatchedChild(classroom.Child):
    """In the release, this child sends no reports, so its taps cost the least that they can."""

    hello = Tablet.hello
    # It can tap once its first part is there. The release builds every part before that.
    parts_at_first = 1


async def tap_away(tablet: Tablet, seed: int, seconds: int) -> list[float]:
    """Taps once a second, through every part. Gives the times of those that changed the screen."""
    chance, screens, times = Random(seed), tablet.screens(), []
    start = perf_counter() + chance.random()
    for second in range(seconds):
        await asyncio.sleep(start + second - perf_counter())
        screen = screens[(second * len(screens) // seconds + seed) % len(screens)]
        if await tablet.tap(screen, chance):
            # This counts from when the tap was due, so a late answer cannot hide the next's wait.
            times.append(1000 * (perf_counter() - start - second))
    return times


async def all_tap(tablets: list[Tablet], seconds: int) -> list[float]:
    tapping = (tap_away(tablet, seed, seconds) for seed, tablet in enumerate(tablets))
    return [time for times in await asyncio.gather(*tapping) for time in times]


async def tap_every_part(tablet: Tablet) -> None:
    for screen in tablet.screens():
        await tablet.tap(screen, Random(0))


def leave(tablets: list[Tablet]) -> None:
    for tablet in tablets:
        assert tablet.screens()
        assert not tablet.errors, tablet.errors
        tablet.close()


async def join_class(server: Server, children: int) -> list:
    """Gives a tablet for each child, once they can all tap."""
    tablets = [UnwatchedChild(server.origin, each, patience=PATIENCE) for each in BADGES[:children]]
    await asyncio.gather(*(tablet.join(server.address) for tablet in tablets))
    return tablets


async def settle(server: Server, tablets: list[Tablet]) -> None:
    """Lets the server finish starting, so that the taps which follow are not slowed by that."""
    if hasattr(classroom, "wait_until_warm"):
        # Only the release has kernels, which it goes on warming for a while.
        await asyncio.to_thread(classroom.wait_until_warm, server)
    else:
        for tablet in tablets:
            tablet.parts_at_first = None
        await asyncio.gather(*(tablet.visit_parts() for tablet in tablets))


async def in_class(home: Path, children: int, seconds: int, changes: int) -> dict:
    """A class opens, taps for some seconds, and then changes its lesson several times."""
    start = perf_counter()
    with a_class(home, 3, children, wait=PATIENCE) as server:
        tablets = await join_class(server, children)
        opened = perf_counter() - start
        await settle(server, tablets)
        taps = await all_tap(tablets, seconds)
        teacher = await classroom.Teacher(server.origin).open(server)
        used = []
        for notebook in islice(cycle(LAP), changes):
            teacher.move_to(notebook)
            await asyncio.gather(*(tablet.move_with_the_class() for tablet in tablets))
            await asyncio.gather(*map(tap_every_part, tablets))
            used.append(memory(server))
        leave(tablets)
    return {"opened": opened, "taps": taps, "memory": used}


class Adult(Tablet):
    """This tablet is on the print page, and counts the PDFs that reach it."""

    packs = 0

    async def print_the_pack(self) -> None:
        labelled = {
            state.get("label") or state.get("description"): name
            for name, state in self.widgets.items()
        }
        before = self.packs
        await self.say(labelled["The whole pack"], method="custom", content={"event": "click"})
        await self.say(labelled["Download PDF"], method="custom", content="make")
        assert self.packs == before + 1, "No PDF came"

    def _apply(self, message: dict) -> None:
        super()._apply(message)
        if message.get("buffers") and message["data"]["content"]["type"] == "application/pdf":
            self.packs += 1


async def while_printing(home: Path, children: int, seconds: int) -> dict:
    """Children tap on the server of `triominos`, while an adult makes one pack after another."""
    with serving(home, "--no-browser", "--port", 0, wait=PATIENCE) as server:
        tablets = [Tablet(server.origin, PATIENCE) for _ in range(children)]
        lesson = server.url("triominos/03-doubles.ipynb")
        await asyncio.gather(*(tablet.join(lesson) for tablet in tablets))
        adult = await Adult(server.origin, PATIENCE).join(server.url("triominos/print.ipynb"))
        tapping = asyncio.create_task(all_tap(tablets, seconds))
        while not tapping.done():
            await adult.print_the_pack()
        leave(tablets)
        adult.close()
    return {"taps": tapping.result(), "packs": adult.packs}


SCENES = {"in_class": in_class, "while_printing": while_printing}

if __name__ == "__main__":
    scene, arguments = SCENES[sys.argv[1]], json.loads(sys.argv[2])
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(asyncio.run(scene(Path(folder), **arguments))))
