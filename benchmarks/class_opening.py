"""Thirty tablets ask for a lesson at once: `triominos class`, and then plain Voilà."""

import argparse
import asyncio
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from harness import servers
from harness.classroom import wait_until_warm
from harness.servers import TRIOMINOS, UNFORKED, Server, serving
from harness.tablet import Tablet
from triominos.lessons.files import packaged
from triominos.serving.notebooks import notebook_for

from .memory import memory

TIMES_FASTER, MOST_MB = 6, 90
PATIENCE = 240


class Opening(NamedTuple):
    started: float
    arrived: int
    pages: float
    widgets: float
    shared_out: float
    resident: float


def flags(about: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--lesson", default="1", help="a lesson's number, or play")
    parser.add_argument("--children", type=int, default=30)
    return parser


@contextmanager
def a_class(args: argparse.Namespace, command: tuple[str, ...] = TRIOMINOS) -> Iterator[Server]:
    with (
        tempfile.TemporaryDirectory() as home,
        servers.a_class(Path(home), args.lesson, args.children, command=command, wait=600) as s,
    ):
        wait_until_warm(s)
        yield s


@contextmanager
def plain_voila(args: argparse.Namespace) -> Iterator[Server]:
    notebook = packaged() / notebook_for(None if args.lesson == "play" else int(args.lesson))
    options = [notebook, "--no-browser", "--Voila.ip=127.0.0.1", "--port=18866", "--token"]
    with (
        tempfile.TemporaryDirectory() as home,
        serving(Path(home), *options, command=[sys.executable, "-m", "voila"]) as server,
    ):
        yield server
        # It ends its kernels one by one, which can take minutes, and is not what is measured.
        server.kill()


async def rush(server: Server, children: int, started: float) -> Opening:
    start, pages, widgets = perf_counter(), [], []

    async def arrive(tablet: Tablet) -> None:
        await tablet.load(server.address)
        pages.append(perf_counter() - start)
        await tablet.connect()
        await tablet.fetch_widgets()
        assert tablet.screens()
        widgets.append(perf_counter() - start)

    tablets = [Tablet(server.origin, PATIENCE) for _ in range(children)]
    await asyncio.gather(*map(arrive, tablets), return_exceptions=True)
    each = (total / children for total in memory(server.process.pid))
    for tablet in tablets:
        tablet.close()
    # A page that never comes is left out of the times, which favours the server that lost it.
    return Opening(started, len(widgets), max(pages), max(widgets), *each)


def main() -> int:
    args = flags(__doc__).parse_args()
    kinds = {
        "`triominos class`": a_class(args),
        "The same, without forking": a_class(args, UNFORKED),
        "Plain Voilà": plain_voila(args),
    }
    print("| | To start | Arrived | Last page | Last widgets | PSS a child | RSS a child |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    rows = []
    for name, starting in kinds.items():
        start = perf_counter()
        with starting as server:
            rows.append(row := asyncio.run(rush(server, args.children, perf_counter() - start)))
            times = f"{row.started:.0f} s | {row.arrived} | {row.pages:.2f} s | {row.widgets:.1f} s"
            sizes = f"{row.shared_out:.0f} MB | {row.resident:.0f} MB"
            print(f"| {name} | {times} | {sizes} |", flush=True)
    ours, _, plain = rows
    pages, widgets = plain.pages / ours.pages, plain.widgets / ours.widgets
    print(f"\nPages come {pages:.0f} times as fast as plain Voilà's, and widgets {widgets:.1f}.")
    met = ours.arrived == args.children and widgets >= TIMES_FASTER and ours.shared_out <= MOST_MB
    print(f"{'Within' if met else 'NOT within'} the limits: {TIMES_FASTER} times, {MOST_MB} MB.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
