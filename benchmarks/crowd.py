"""Starts one server and its simulated tablets, and prints what they measured as JSON.

whole_class.py runs this file as a script, with either version's Python, package and harness,
because each version's tablets speak their own protocol.
"""

import argparse
import asyncio
import json
import tempfile
from pathlib import Path
from random import Random
from time import perf_counter

from memory import memory

from harness import classroom
from harness.servers import Server, a_class, serving
from harness.tablet import Tablet
from triominos.formats.badges import BADGES
from triominos.hosting.addresses import notebook_for

PATIENCE = 240
# The class starts in lesson 3, and goes round these.
LAP = (4, 5, 6, 7, 3)


class UnwatchedChild(classroom.Child):
    """It sends the teacher no reports, so its taps cost the same as those outside a class."""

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


async def in_class(server: Server, args: argparse.Namespace, start: float) -> dict:
    badges = BADGES[: args.children]
    tablets = [UnwatchedChild(server.origin, badge, patience=PATIENCE) for badge in badges]
    await asyncio.gather(*(tablet.join(server.address) for tablet in tablets))
    opened = perf_counter() - start
    # The release goes on warming kernels for a while, which would slow its taps.
    if hasattr(classroom, "wait_until_warm"):
        await asyncio.to_thread(classroom.wait_until_warm, server)
    else:
        UnwatchedChild.parts_at_first = None
        await asyncio.gather(*(tablet.visit_parts() for tablet in tablets))
    taps, used = await all_tap(tablets, args.seconds), []
    teacher = await classroom.Teacher(server.origin).open(server)
    for change in range(args.changes):
        teacher.move_to(notebook_for(LAP[change % len(LAP)]))
        await asyncio.gather(*(tablet.move_with_the_class() for tablet in tablets))
        await asyncio.gather(*map(tap_every_part, tablets))
        used.append(memory(server.process.pid).shared_out)
    leave(tablets)
    return {"opened": opened, "taps": taps, "memory": used}


class Adult(Tablet):
    """The print page, which counts the PDFs that reach it."""

    packs = 0

    async def print_until(self, done: asyncio.Future) -> None:
        [button] = [n for n, state in self.widgets.items() if state.get("label") == "Download PDF"]
        while not done.done():
            before = self.packs
            await self.say(button, method="custom", content="make")
            assert self.packs == before + 1, "No PDF came"

    def _apply(self, message: dict) -> None:
        super()._apply(message)
        if message.get("buffers") and message["data"]["content"]["type"] == "application/pdf":
            self.packs += 1


async def while_printing(server: Server, args: argparse.Namespace) -> dict:
    tablets = [Tablet(server.origin, PATIENCE) for _ in range(args.children)]
    lesson = server.url(f"triominos/{notebook_for(3)}")
    await asyncio.gather(*(tablet.join(lesson) for tablet in tablets))
    adult = await Adult(server.origin, PATIENCE).join(server.url("triominos/print.ipynb"))
    tapping = asyncio.create_task(all_tap(tablets, args.seconds))
    await adult.print_until(tapping)
    leave(tablets)
    adult.close()
    return {"taps": tapping.result(), "packs": adult.packs}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("--children", "--seconds", "--changes"):
        parser.add_argument(name, type=int, default=0)
    parser.add_argument("--printing", action="store_true")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        start = perf_counter()
        if args.printing:
            with serving(Path(home), "--no-browser", "--port", 0) as server:
                measured = asyncio.run(while_printing(server, args))
        else:
            with a_class(Path(home), 3, args.children, wait=PATIENCE) as server:
                measured = asyncio.run(in_class(server, args, start))
    print(json.dumps(measured))


if __name__ == "__main__":
    main()
