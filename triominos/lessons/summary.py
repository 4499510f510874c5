"""What an exit ticket tells the adult. It holds no name."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from ..tutor.slips import Cause, slips
from .round import Attempt

REPEATS = 2


class Outlook(StrEnum):
    READY = auto()
    GROWING = auto()
    TALK = auto()


class Pattern(NamedTuple):
    """`causes` fit the same answers equally well, so the ticket cannot tell them apart."""

    causes: tuple[Cause, ...]
    times: int


@dataclass(frozen=True)
class Summary:
    attempts: Sequence[Attempt]

    @property
    def first_try(self) -> int:
        return sum(attempt.first_try for attempt in self.attempts)

    @property
    def with_help(self) -> int:
        return len(self.attempts) - self.first_try

    @property
    def patterns(self) -> list[Pattern]:
        """Causes that repeat, where together they explain most of the first wrong answers.

        Later answers follow a hint, so they say less about how the child works alone.
        """
        missed = [attempt.question for attempt in self.attempts if attempt.question.misses]
        explains: dict[Cause, set[int]] = defaultdict(set)
        for index, question in enumerate(missed):
            for slip in slips(question.problem, question.misses[0]):
                explains[slip.cause].add(index)
        found = []
        while len(best := max(explains.values(), key=len, default=set())) >= REPEATS:
            found.append(
                Pattern(tuple(c for c, fits in explains.items() if fits == best), len(best))
            )
            explains = {cause: fits - best for cause, fits in explains.items()}
        return found if sum(pattern.times for pattern in found) * 2 > len(missed) else []

    @property
    def outlook(self) -> Outlook:
        if self.patterns or self.first_try * 3 < len(self.attempts):
            return Outlook.TALK
        return Outlook.READY if self.with_help <= 1 else Outlook.GROWING
