"""Simulated children practise for 30 days: on the schedule, or at random for as many questions."""

from statistics import mean

from harness.forgetting import ABILITIES, Learner, at_random, on_the_schedule
from triominos.facts.families import FAMILY_OF
from .measuring import Options, print_heading, print_row

DAYS, DAYS_LATER = 30, 7
LEAST_RATIO, LEAST_RIGHT = 1.25, 0.7
SUMS = [fact for fact, family in FAMILY_OF.items() if family.kind == "add"]


def known_later(learner: Learner) -> float:
    # The learner has slept once already, after the last round.
    learner.sleep(DAYS_LATER - 1)
    return learner.facts_known


def share_right(rounds: list[list]) -> float:
    return mean(mean(answer.right for answer in round) for round in rounds)


def one_learner(name: str, seed: int) -> list[float]:
    scheduled, of_all, of_sums = (Learner(ABILITIES[name], seed) for _ in range(3))
    rounds = on_the_schedule(scheduled, seed, DAYS)
    lengths = [*map(len, rounds)]
    random_rounds = at_random(of_all, seed, lengths, list(FAMILY_OF))
    at_random(of_sums, seed, lengths, SUMS)
    known = map(known_later, (scheduled, of_all, of_sums))
    return [mean(lengths), *known, share_right(rounds), share_right(random_rounds)]


def measure(options: Options) -> bool:
    print_heading(
        *("Learner", "Questions a day", "Known: schedule", "Random", "Ratio", "Random sums"),
        *("Right: schedule", "Lowest", "Random"),
    )
    within_limits = True
    for name in ABILITIES:
        learners = [one_learner(name, seed) for seed in range(options.size(40, small=1))]
        columns = list(zip(*learners, strict=True))
        length, known, random, sums, right, random_right = map(mean, columns)
        facts = f"{known:.1f}", f"{random:.1f}", f"{known / random:.2f}", f"{sums:.1f}"
        shares = (f"{share:.0%}" for share in (right, min(columns[4]), random_right))
        print_row(name, f"{length:.1f}", *facts, *shares)
        within_limits &= known >= LEAST_RATIO * random and right >= LEAST_RIGHT
    return within_limits
