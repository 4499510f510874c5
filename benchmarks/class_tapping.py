"""Thirty simulated children tap once a second for five minutes, on one `triominos class`."""

import argparse
import asyncio
import sys
from random import Random
from statistics import median, quantiles
from time import perf_counter

from harness.servers import Server
from harness.tablet import Tablet

from .class_opening import MOST_MB, a_class, flags
from .memory import memory

# Growth over the last half of the run. Pictures that are drawn once and kept fill the first.
FLAT = 0.05
SAMPLES = 10


async def tap_away(tablet: Tablet, seed: int, seconds: int) -> list[tuple[float, bool]]:
    """Each tap's time, and whether it changed the screen. A child goes through every part."""
    chance, screens, taps = Random(seed), tablet.screens(), []
    start = perf_counter() + chance.random()
    for second in range(seconds):
        await asyncio.sleep(start + second - perf_counter())
        screen = screens[(second * len(screens) // seconds + seed) % len(screens)]
        changed = await tablet.tap(screen, chance)
        # From when the tap was due, so that a late answer cannot hide the wait of the next.
        taps.append((perf_counter() - start - second, changed))
    return taps


async def keep_asking(tablet: Tablet) -> None:
    """As a page does, to learn whether its kernel is still there."""
    while (await tablet.ask(f"/api/kernels/{tablet.kernel}?no_track_activity=1")).code == 200:
        await asyncio.sleep(2.5)
    tablet.errors.append("The kernel is gone")


async def run(server: Server, args: argparse.Namespace) -> bool:
    tablets = [Tablet(server.origin) for _ in range(args.children)]
    await asyncio.gather(*(tablet.join(server.address) for tablet in tablets))
    asking = [asyncio.create_task(keep_asking(tablet)) for tablet in tablets]
    children = (tap_away(tablet, seed, args.seconds) for seed, tablet in enumerate(tablets))
    tapping, used = asyncio.gather(*children, return_exceptions=True), []
    for sample in range(SAMPLES + 1):
        await asyncio.sleep(args.seconds / SAMPLES if sample else 0)
        total = await asyncio.to_thread(memory, server.process.pid)
        used.append(total.shared_out / args.children)
    ends = await tapping
    for task, tablet in zip(asking, tablets, strict=True):
        task.cancel()
        tablet.close()

    errors = [end for end in ends if isinstance(end, BaseException)]
    errors += [error for tablet in tablets for error in tablet.errors]
    errors += server.output.rpartition(" places\n")[2].strip().splitlines()
    taps = [tap for end in ends if isinstance(end, list) for tap in end]
    times = [1000 * time for time, changed in taps if changed]
    growth = used[-1] / used[SAMPLES // 2] - 1
    print(f"{len(taps)} taps, of which {len(times)} changed the screen. Those took:")
    print(f"median {median(times):.0f} ms, 95th percentile {quantiles(times, n=20)[-1]:.0f} ms,")
    print(f"slowest {max(times):.0f} ms.")
    print("PSS a child, in MB:", *(f"{each:.1f}" for each in used))
    print(f"Growth in the second half: {growth:.1%}. Errors: {len(errors)}", *map(repr, errors[:9]))
    return not errors and growth <= FLAT and max(used) <= MOST_MB


def main() -> int:
    parser = flags(__doc__)
    parser.add_argument("--seconds", type=int, default=300)
    args = parser.parse_args()
    with a_class(args) as server:
        return 0 if asyncio.run(run(server, args)) else 1


if __name__ == "__main__":
    sys.exit(main())
