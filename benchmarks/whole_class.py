"""A class of simulated tablets, in turns with the release's: its start, its taps and its memory."""

import json
import os
import sys
from pathlib import Path
from statistics import median, quantiles

from harness.installing import run
from .comparing import COMMIT, Table, Version, flags, ours, the_release


def crowd(version: Version, children: int, *options: str) -> dict:
    script = Path(__file__).with_name("crowd.py")
    line = [version.python, script, f"--children={children}", *options]
    return json.loads(run(*line, env=os.environ | version.env))


def slow_tap(runs: list[dict]) -> float:
    """The 95th percentile of all the runs' taps."""
    return quantiles([tap for each in runs for tap in each["taps"]], n=20, method="inclusive")[-1]


def further_child(version: Version, whole: list[float], children: int) -> list[float]:
    """After each change of lesson, what the whole class took more than a class of one."""
    alone = crowd(version, 1, f"--changes={len(whole)}")["memory"]
    return [(many - one) / (children - 1) for many, one in zip(whole, alone, strict=True)]


def main() -> int:
    parser = flags(__doc__, rounds=2)
    parser.add_argument("--children", type=int, default=30, help="in a class: 2 or more")
    parser.add_argument("--crowd", type=int, default=100, help="tablets that tap during printing")
    parser.add_argument("--seconds", type=int, default=15, help="of tapping, in each round")
    parser.add_argument("--changes", type=int, default=10, help="of lesson: 2 or more")
    args = parser.parse_args()
    now, release = ours(), the_release(args.cache)
    classes, printing, tapping = {now: [], release: []}, [], f"--seconds={args.seconds}"
    for number in range(args.rounds):
        # Memory hardly varies from run to run, so only the first round changes lessons.
        changes = args.changes if number == 0 else 0
        for version, runs in classes.items():
            runs.append(crowd(version, args.children, tapping, f"--changes={changes}"))
        printing.append(crowd(now, args.crowd, tapping, "--printing"))

    table = Table(COMMIT)
    opened = [median(each["opened"] for each in runs) for runs in classes.values()]
    name = f"From the command until {args.children} tablets can all tap"
    table.row(name, "s", *opened, most_ratio=0.25)
    name = "A tap's round trip, 95th percentile"
    table.row(f"{name}: {args.children} tablets", "ms", *map(slow_tap, classes.values()))
    packs = sum(each["packs"] for each in printing)
    name += f": {args.crowd} tablets and {packs} print packs, beside {args.children} and none"
    table.row(name, "ms", slow_tap(printing), slow_tap(classes[release]), most_ratio=1)
    used = [further_child(each, runs[0]["memory"], args.children) for each, runs in classes.items()]
    name = f"Memory for each further child, at its highest in {args.changes} changes of lesson"
    table.row(name, "MB", *map(max, used), most=5)
    half = args.changes // 2
    growth = [max(each[half:]) / max(each[:half]) for each in used]
    table.row("The same, in the later half of them ÷ the earlier half", "", *growth, most=1.1)
    return table.exit_status


if __name__ == "__main__":
    sys.exit(main())
