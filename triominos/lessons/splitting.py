"""Going through a ten, with the child choosing both parts: 8 + 5 becomes 8 + 2 + 3."""

from typing import NamedTuple

from triominos.languages import _
from triominos.tutor.problems import Blank, Chosen, Term
from triominos.tutor.replies import Cue, Saying
from triominos.tutor.strategies import through_ten


class Split(NamedTuple):
    """`made` are the parts of `amount` that the child has given."""

    start: int
    amount: int
    made: tuple[int, ...] = ()

    @property
    def parts(self) -> tuple[int, ...]:
        return through_ten(self.start, self.amount)

    @property
    def wanted(self) -> list[int]:
        """The next part that the child has to give, if there is one."""
        left = self.parts[len(self.made) :]
        return [left[0]] if left else []

    @property
    def terms(self) -> list[Term]:
        """Each step has its own equation, since a chain of equals signs misleads a beginner."""
        if not self.made:
            return [self.start, "+", Blank(), "=", self.ten]
        if self.wanted:
            return [Chosen(self.made[0]), "+", Blank(), "=", self.amount]
        terms: list[Term] = [self.start]
        for part in self.made:
            terms += ["+", Chosen(part)]
        return [*terms, "=", Blank()]

    def instruction(self, first: str, refused: int | None) -> Saying:
        """`first` asks for the first part."""
        if refused is None and not self.made:
            return Saying(Cue.FIND, first)
        if refused is None:
            return Saying(
                Cue.FIND, _("How many of the {amount} are left?").format(amount=self.amount)
            )
        base, goal = (self.made[0], self.amount) if self.made else (self.start, self.ten)
        sentence = _("{base} and {more} make {made}, not {goal}.")
        words = sentence.format(base=base, more=refused, made=base + refused, goal=goal)
        return Saying(Cue.AGAIN, words)

    @property
    def ten(self) -> int:
        return self.start + -self.start % 10
