"""Simulated children take the exit tickets: does the summary name the slip that they make?"""

import sys
from statistics import mean

from harness.children import LESSONS
from harness.learners import PAIRS, false_alarms, habit
from triominos.tutor.advice import ADVICE

TICKETS = 500


def main() -> int:
    print("| Slip | Lessons | Steady: named | Another | Unsteady: named | Another |")
    print("|---|---|--:|--:|--:|--:|")
    rows = []
    for cause, numbers in PAIRS.items():
        tallies = [habit(cause, steady, TICKETS) for steady in (True, False)]
        rows.append([t[key] / t["tickets"] for t in tallies for key in ("right", "another")])
        print(f"| {ADVICE[cause].did} | {', '.join(map(str, numbers))} | {cells(rows[-1])} |")
    steady, another, unsteady, _ = columns = [*zip(*rows, strict=True)]
    print(f"| Mean | | {cells([*map(mean, columns)])} |")
    print("\n| Wrong answers | " + " | ".join(map(str, LESSONS)) + " | All |")
    print("|---|" + "--:|" * (len(LESSONS) + 1))
    within = min(steady) >= 0.95 and max(another) <= 0.05 and mean(unsteady) >= 0.65
    for near, name in ((True, "Up to 3 off"), (False, "Up to 20 off")):
        rates = [*false_alarms(near, TICKETS).values()]
        print(f"| {name} | {cells([*rates, mean(rates)], 1)} |")
        within &= mean(rates) <= 0.03 and max(rates) <= 0.05
    print(f"\n{'Within' if within else 'OUTSIDE'} the limits.")
    return 0 if within else 1


def cells(shares: list[float], decimals: int = 0) -> str:
    return " | ".join(f"{share:.{decimals}%}" for share in shares)


if __name__ == "__main__":
    sys.exit(main())
