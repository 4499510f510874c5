"""What an exit ticket tells the adult. It holds no name."""

from collections.abc import Iterable

from triominos.tutor.patterns import Pattern, confirmed, repeated
from triominos.tutor.results import Outlook
from .round import Attempt


class Summary:
    """It goes only by what the child did alone. Extra questions count toward slips and no more."""

    def __init__(self, attempts: Iterable[Attempt]) -> None:
        self.attempts = sorted(attempts, key=lambda attempt: attempt.number)
        self._asked = [attempt for attempt in self.attempts if not attempt.extra]
        self._answers = [attempt.answer for attempt in self.attempts if attempt.answer]

    @property
    def first_try(self) -> int:
        return sum(attempt.first_try for attempt in self._asked)

    @property
    def with_help(self) -> int:
        return len(self._asked) - self.first_try

    @property
    def checked(self) -> bool:
        """A ticket that the first release finished has no numbers, and had no extra questions."""
        return any(attempt.number for attempt in self.attempts)

    @property
    def patterns(self) -> list[Pattern]:
        return confirmed(self._answers) if self.checked else repeated(self._answers)

    @property
    def unconfirmed(self) -> bool:
        """Whether some wrong answers looked alike, and their cause is not among the patterns."""
        named = {cause for pattern in self.patterns for cause in pattern.causes}
        return bool(repeated([each for each in self._answers if named.isdisjoint(each.causes)]))

    @property
    def outlook(self) -> Outlook:
        return Outlook.of(len(self._asked), self.first_try, bool(self.patterns))
