"""Runs the benchmarks that are named, or lists them all. docs/speed.md has their figures."""

import argparse
import sys
from importlib import import_module
from pathlib import Path

from .measuring import RELEASE, Options

# Each is a module whose `measure(options)` prints a table and says whether its limits were met.
BENCHMARKS = {
    "loading": "A lesson's bytes and CPU time on a new tablet, and loads that go wrong",
    "taps": "The time from a tap to its picture",
    "whole_class": "A class's start, its taps during printing, and the memory for each child",
    "keeping": "What keeping a class's work adds to a tap, and what a killed server loses",
    "together": "How soon a stop reaches every tablet, and the last answer the projector",
    "record": "The size of the class record, and the time to open it",
    "site": "The static site's start, download and memory",
    "binder": "The memory and CPU of a whole class on one Binder",
    "hub": "A class on a JupyterHub, and the memory for each teacher",
    "learners": "How often an exit ticket names a simulated learner's slip",
    "practice": "What simulated learners know after 30 days of the daily round",
    "opponents": "How often each computer player beats the others",
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a benchmark, or `all`")
    parser.add_argument("--rounds", type=int, help="how often to repeat whatever is timed")
    parser.add_argument(
        "--small", action="store_true", help="do little, to see that it works, and ignore limits"
    )
    parser.add_argument(
        "--cache",
        type=Path,
        default=Path.home() / ".cache/triominos-benchmarks" / RELEASE,
        help="the folder that keeps the release's source, environment and site",
    )
    args = parser.parse_args()
    for name in args.names:
        if name != "all" and name not in BENCHMARKS:
            parser.error(f"There is no benchmark {name}. Choose from: {', '.join(BENCHMARKS)}.")
    if args.rounds is not None and args.rounds < 1:
        parser.error("--rounds must be 1 or more.")
    if not args.names:
        for name, about in BENCHMARKS.items():
            print(f"{name:13}{about}")
        return 0

    options = Options(args.rounds, args.small, args.cache.resolve())
    missed = []
    for name in BENCHMARKS if "all" in args.names else args.names:
        print(f"\n## {BENCHMARKS[name]}\n", flush=True)
        if not import_module(f"benchmarks.{name}").measure(options):
            missed.append(name)
    if missed and not options.small:
        print(f"\nA limit was missed in: {', '.join(missed)}.")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
