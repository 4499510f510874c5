"""What a table with real tiles tells the teacher of a class."""

from triominos.tutor.patterns import Answer
from triominos.tutor.reports import FirstAnswer, Report
from .tally import Tally, TallyPhase


def report(tally: Tally) -> Report | None:
    if not tally.badges:
        return None
    # A child who is left alone at the table must not be given the answers of those who have gone.
    alone = tally.seats if len(tally.seats) == 1 else []
    whose = ["" if seat in alone else badge for seat, badge in enumerate(tally.badges)]
    given = (
        (whose[seat], FirstAnswer.of(number, Answer(problem, answer)))
        for number, (seat, problem, answer) in enumerate(tally.tries, 1)
    )
    scores = tuple((tally.badges[seat], tally.scores[seat]) for seat in tally.seats)
    told = Report(0, over=tally.step == TallyPhase.END, scores=scores)
    return told.in_turns(whose[tally.seat], given).at(tally.asking)
