"""Simulated children take the exit tickets: does the summary name the slip that they make?"""

from harness.children import LESSONS
from harness.learners import false_alarms, habit, lessons_that_show
from triominos.tutor.advice import ADVICE
from triominos.tutor.slips import Cause

TICKETS = 500


def main() -> None:
    print("| Slip | Lessons | Steady: named | another named | Unsteady: named | another named |")
    print("|---|---|--:|--:|--:|--:|")
    for cause in Cause:
        if not (numbers := list(lessons_that_show(cause))):
            print(f"| {ADVICE[cause].did} | none | | | | |")
            continue
        tallies = [habit(cause, steady, TICKETS) for steady in (True, False)]
        shares = (t[key] / t["tickets"] for t in tallies for key in ("right", "another"))
        cells = " | ".join(f"{share:.0%}" for share in shares)
        print(f"| {ADVICE[cause].did} | {', '.join(map(str, numbers))} | {cells} |")
    print("\n| Wrong answers | " + " | ".join(map(str, LESSONS)) + " | All |")
    print("|---|" + "--:|" * (len(LESSONS) + 1))
    for near, name in ((True, "Within 3"), (False, "Within 20")):
        rates = list(false_alarms(near, TICKETS).values())
        cells = " | ".join(f"{rate:.0%}" for rate in (*rates, sum(rates) / len(rates)))
        print(f"| {name} | {cells} |")


if __name__ == "__main__":
    main()
