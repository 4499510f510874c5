"""What a table with real tiles tells the teacher of a class."""

from triominos.screens.histories import seated_here
from triominos.tutor.patterns import Answer
from triominos.tutor.reports import FirstAnswer, Report
from .tally import Tally, TallyPhase


def report(tally: Tally) -> Report | None:
    if not tally.badges:
        return None
    # A child who is left alone at the table must not be given the answers of those who have gone.
    alone = tally.seats if len(tally.seats) == 1 else []
    whose = ["" if seat in alone else badge for seat, badge in enumerate(tally.badges)]
    given = ((whose[seat], answer) for seat, answer in _first_answers(tally))
    scores = tuple((tally.badges[seat], tally.scores[seat]) for seat in tally.seats)
    told = Report(0, over=tally.step == TallyPhase.END, scores=scores)
    return told.in_turns(whose[tally.seat], given).at(tally.asking)


def answers_at_home(tally: Tally, child: str) -> list[tuple[str, FirstAnswer]]:
    given = ((tally.animal(seat), answer) for seat, answer in _first_answers(tally))
    return seated_here(child, [*map(tally.animal, tally.seats)], given)


def _first_answers(tally: Tally) -> list[tuple[int, FirstAnswer]]:
    return [
        (seat, FirstAnswer.of(number, Answer(problem, answer)))
        for number, (seat, problem, answer) in enumerate(tally.tries, 1)
    ]
