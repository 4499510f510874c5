"""The one place that decides whether a reading is plain.

A reading is plain only if its headings are known, each column of numbers is accounted for, no name
could be a keyword or another name, and each figure is possible in the game. Whatever falls short of
that is taken the likeliest way, and is put to the adult in the sheet's one question.
What the adult has answered is not asked again.
"""

from collections.abc import Iterable

from triominos.score_sheets.marks import Answer, Assumption, Corrections
from triominos.score_sheets.reading.rows import Row

_MOST_LISTED = 5


class Question:
    """Browsers store each `about` with its answer, so rewording one makes it be asked again."""

    def __init__(self, corrections: Corrections) -> None:
        self._answers = {answer.about: answer.is_so for answer in corrections.answers}
        self.assumptions: list[Assumption] = []

    def assume(self, row: Row, about: str, taken: str, mend: str) -> None:
        """Ask about something that can only be agreed to, or mended on the sheet."""
        if about not in self._answers:
            self.assumptions.append(Assumption(row.number, taken, mend, _answer(about, True)))
            self._answers[about] = True

    def whether(
        self, row: Row, about: str, *, so: str, not_so: str, likely: bool, mend: str
    ) -> bool:
        """Give the adult's answer if there is one. Otherwise ask, and give what is `likely`."""
        if about in self._answers:
            return self._answers[about]
        taken, otherwise = (so, not_so) if likely else (not_so, so)
        if_yes, if_no = _answer(about, likely), _answer(about, not likely)
        self.assumptions.append(Assumption(row.number, taken, mend, if_yes, otherwise, if_no))
        # One answer will serve for every place where this comes up, so the guess must too.
        self._answers[about] = likely
        return likely


def listed(things: Iterable[object]) -> str:
    """
    >>> listed([12]), listed([12, 14, 12, 25]), listed(range(9))
    ('12', '12, 14 and 25', '0, 1, 2, 3, 4 and 4 more')
    """
    words = list(dict.fromkeys(map(str, things)))
    if len(words) > _MOST_LISTED + 1:
        words[_MOST_LISTED:] = [f"{len(words) - _MOST_LISTED} more"]
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def _answer(about: str, is_so: bool) -> Corrections:
    return Corrections(answers=(Answer(about, is_so),))
