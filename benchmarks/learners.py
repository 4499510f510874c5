"""Simulated children take the exit tickets: does the summary name the slip that they make?"""

from statistics import mean

from harness.children import LESSONS
from harness.learners import PAIRS, false_alarms, habit
from triominos.tutor.advice import ADVICE
from .measuring import Options, print_heading, print_row


def learners_with_a_habit(tickets: int) -> bool:
    print_heading("Slip", "Lessons", "Steady: named", "Another", "Unsteady: named", "Another")
    rows = []
    for cause, lessons in PAIRS.items():
        shares = []
        for steady in (True, False):
            tally = habit(cause, steady, tickets)
            shares += [tally["right"] / tally["tickets"], tally["another"] / tally["tickets"]]
        rows.append(shares)
        percentages = [f"{share:.0%}" for share in shares]
        print_row(ADVICE[cause].did, ", ".join(map(str, lessons)), *percentages)
    columns = list(zip(*rows, strict=True))
    print_row("Mean", "", *(f"{mean(column):.0%}" for column in columns))
    steady_named, steady_another, unsteady_named, _unsteady_another = columns
    finds_steady_slips = min(steady_named) >= 0.95 and max(steady_another) <= 0.05
    return finds_steady_slips and mean(unsteady_named) >= 0.65


def learners_with_none(tickets: int) -> bool:
    """These learners are the baseline: a slip that is named for them is a false alarm."""
    print_heading("Wrong answers", *LESSONS, "All")
    within_limits = True
    for name, near in {"Up to 3 off": True, "Up to 20 off": False}.items():
        rates = list(false_alarms(near, tickets).values())
        print_row(name, *(f"{rate:.1%}" for rate in rates), f"{mean(rates):.1%}")
        if mean(rates) > 0.03 or max(rates) > 0.05:
            within_limits = False
    return within_limits


def measure(options: Options) -> bool:
    tickets = options.size(500, small=2)
    names_slips = learners_with_a_habit(tickets)
    print()
    has_few_false_alarms = learners_with_none(tickets)
    return names_slips and has_few_false_alarms
