"""A child at a puzzle: the tiles laid so far, and the sums that they have worked out."""

from dataclasses import dataclass, replace
from functools import cached_property

from triominos.formats.codes import PuzzleCode
from triominos.formats.stored import stored
from triominos.languages import _
from triominos.rules import Spot, Tile
from triominos.tutor.answering import Answering
from triominos.tutor.patterns import unturned
from triominos.tutor.problems import Problem, Sum, Total
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying, say
from .kinds import WhoAmI, make
from .puzzle import Laid, Puzzle, Steps, score, solve


@stored("puzzle", left_out=("paused", "only_kind", "only_level"))
@dataclass(frozen=True)
class PuzzleState(Answering):
    """A sum in `worked` is never asked again, so taking a tile back costs nothing.

    `picked` waits for its spot, and `clue` is the one that was tapped, to hear it.
    While `choosing`, the kinds are on show, and while `paused`, the adult's page.
    In a class, `given` is the teacher's code that the child has had, and the child may be kept to
    `only_kind` or `only_level`.
    """

    code: PuzzleCode
    choosing: bool = False
    laid: Steps = ()
    worked: tuple[Problem, ...] = ()
    question: Question | None = None
    picked: Tile | None = None
    misfit: Laid | None = None
    clue: int | None = None
    hinting: bool = False
    paused: bool = False
    given: PuzzleCode | None = None
    only_kind: str | None = None
    only_level: int | None = None

    @property
    def puzzle(self) -> Puzzle:
        return make(self.code)

    @property
    def begun(self) -> bool:
        return bool(self.laid or self.worked or self.picked)

    @property
    def may_choose(self) -> bool:
        return not (self.only_kind and self.only_level)

    @property
    def trouble(self) -> str:
        """What is wrong with the tiles laid. It waits for the sums, which it would give away."""
        return self.puzzle.trouble(self.laid) if self.laid and not self.question else ""

    @property
    def solved(self) -> bool:
        return not self.question and self.puzzle.is_solved(self.laid)

    @property
    def kept(self) -> Steps:
        """A tile that is known to be wrong gives way to the next one."""
        return self.laid[:-1] if self.trouble else self.laid

    @property
    def counted(self) -> Steps:
        """The tiles that the child has added to their score."""
        return self.laid[:-1] if self.question else self.laid

    @cached_property
    def way_on(self) -> Laid | None:
        """The next step of a solution from here, with the picked tile if one has it."""
        steps = [each[len(self.laid)] for each in solve(self.puzzle, self.laid).solutions]
        return max(steps, key=lambda step: step.tile == self.picked, default=None)

    @property
    def asking(self) -> Question | None:
        return self.question

    @property
    def can_hint(self) -> bool:
        return super().can_hint if self.question else not (self.hinting or self.solved)

    @property
    def told_to_go_back(self) -> bool:
        return bool(self.trouble) or (self.hinting and not self.way_on)

    @property
    def saying(self) -> Saying:
        puzzle = self.puzzle
        if self.choosing:
            return Saying(Cue.TAP, _("Choose a puzzle."))
        if self.question:
            return say(self.question)
        if self.solved:
            return Saying(Cue.RIGHT, puzzle.praise)
        if self.hinting and not self.way_on:
            return Saying(Cue.HINT, _("A dead end. Take a tile back."))
        if self.hinting:
            return Saying(Cue.HINT, _("Follow the hand."))
        if self.misfit:
            return Saying(Cue.AGAIN, _("These corners are not the same."))
        if self.clue is not None and isinstance(puzzle, WhoAmI):
            return Saying(Cue.LOOK, puzzle.clues[self.clue].sentence)
        if self.picked:
            return Saying(Cue.TAP, _("Where does it fit?"))
        if self.trouble:
            return Saying(Cue.AGAIN, self.trouble)
        return Saying(Cue.FIND, puzzle.instruction)

    def knows(self, problem: Problem) -> bool:
        return unturned(problem) in self.worked

    def tap_tile(self, tile: Tile) -> "PuzzleState":
        if self.question or self.solved or tile not in self.puzzle.unused(self.laid):
            return self
        first, *others = self.puzzle.open_spots(self.kept)
        # A hint that was followed stays, to show the spot too.
        followed = self.hinting and self.way_on is not None and self.way_on.tile == tile
        after = replace(self._with(self.kept), picked=tile, hinting=followed)
        return after if others else after.tap_spot(first)

    def tap_spot(self, at: Spot) -> "PuzzleState":
        if not self.picked or at not in self.puzzle.open_spots(self.laid):
            return self
        table = self.puzzle.table(self.laid)
        step = Laid(table.best_turning(self.picked, at), at)
        if not table.clashes(*step):
            return self._with((*self.laid, step))
        stays = self.picked if len(self.puzzle.open_spots(self.laid)) > 1 else None
        return replace(self._with(self.laid), misfit=step, picked=stays)

    def tap_clue(self, number: int) -> "PuzzleState":
        return self if self.question else replace(self._with(self.laid), clue=number)

    def take_back(self) -> "PuzzleState":
        return self if self.solved else self._with(self.laid[:-1])

    def hint(self) -> "PuzzleState":
        if self.question:
            return super().hint()
        return replace(self, hinting=not self.solved, misfit=None, clue=None)

    def _answered(self, question: Question, answer: int) -> "PuzzleState":
        if not question.solved:
            return replace(self, question=question)
        return replace(self, worked=(*self.worked, unturned(question.problem)))._with(self.laid)

    def next(self) -> "PuzzleState":
        """Tablets that shared a code share the next puzzle too."""
        return PuzzleState(self.code.next, given=self.given) if self.solved else self

    def choose(self, kind: str, level: int) -> "PuzzleState":
        """A puzzle that was left unfinished is still there when its kind is chosen again."""
        if (kind, level) == self.code[:2] and not self.solved:
            return replace(self, choosing=False)
        return PuzzleState(self.code.next._replace(kind=kind, level=level))

    def _with(self, laid: Steps) -> "PuzzleState":
        """The state with these tiles laid. It asks about the latest, unless that is known."""
        problems: list[Problem] = [Sum.of(laid[-1].tile)] if laid else []
        if self.puzzle.totals and score(laid[:-1]) and laid[-1].tile.sum:
            problems.append(Total.of(score(laid[:-1]), laid[-1].tile))
        question = next((Question(each) for each in problems if not self.knows(each)), None)
        return PuzzleState(
            self.code, laid=laid, worked=self.worked, question=question, given=self.given
        )
