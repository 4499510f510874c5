"""Children at a game: what the screen is waiting for, and what each tap does. No widgets."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

from ...opponents import Opponent
from ...rules import Draw, Game, IllegalMove, Place, Spot, Swap, Tile, Turn
from ...storage import stored
from ...teaching.problems import Problem, Sum, TakeOff, Total
from ...teaching.question import Question
from ..seed import fixed_seed
from .settings import Ask, Settings

P = ParamSpec("P")


class Step(StrEnum):
    CURTAIN = auto()
    CHOOSE = auto()
    SUM = auto()
    TOTAL = auto()
    WATCH = auto()
    RESULT = auto()
    LEFTOVERS = auto()
    TAKEN_OFF = auto()
    END = auto()


ON_THE_KEYPAD = (Step.TOTAL, Step.LEFTOVERS)
ASKING = (Step.SUM, *ON_THE_KEYPAD)


class Cover(StrEnum):
    """What lies over the game and holds it still."""

    OPTIONS = auto()
    AGAIN = auto()


class Nudge(StrEnum):
    """The reply to a tap that made no move."""

    PICK_FIRST = auto()
    A_TILE_FITS = auto()
    PICK_FOR_SWAP = auto()
    NO_SWAP = auto()


class Misfit(NamedTuple):
    spot: Spot
    refusal: IllegalMove


Tap = Callable[Concatenate["Sitting", P], "Sitting"]


def _during(*steps: Step) -> Callable[[Tap[P]], Tap[P]]:
    """Ignore a tap that was queued up and arrives after its step is over."""

    def guard(tap: Tap[P]) -> Tap[P]:
        @wraps(tap)
        def guarded(self: "Sitting", /, *args: P.args, **kwargs: P.kwargs) -> "Sitting":
            return tap(self, *args, **kwargs) if self.step in steps and not self.cover else self

        return guarded

    return guard


@stored("play", left_out=("misfit", "cover"))
@dataclass(frozen=True)
class Sitting:
    """A move is in `game` as soon as it is made; the steps after it only ask and show.

    While `unaided`, the screen does not let on that no tile fits.
    """

    settings: Settings
    game: Game
    step: Step
    replaced: "Sitting | None" = None
    cover: Cover | None = None
    picked: Tile | None = None
    hinting: bool = False
    nudge: Nudge | None = None
    misfit: Misfit | None = None
    question: Question | None = None
    taking_off: str | None = None
    only_at: Spot | None = None
    unaided: bool = False

    @classmethod
    def open(cls, game: Game, secret: bool, ask: Ask) -> "Sitting":
        return cls(Settings.like(game, secret, ask), game, Step.CHOOSE)._begin_turn(game)

    @classmethod
    def dealt(cls, settings: Settings) -> "Sitting":
        if settings.seed is None:
            settings = settings.shuffled(fixed_seed())
        game = settings.deal()
        return cls(settings, game, Step.CHOOSE)._begin_turn(game)

    @property
    def last(self) -> Turn:
        return self.game.turns[-1]

    @property
    def after_move(self) -> bool:
        return self.step in (Step.SUM, Step.TOTAL, Step.WATCH, Step.RESULT)

    @property
    def player(self) -> str:
        """Who has the tablet."""
        if self.taking_off is not None:
            return self.taking_off
        return self.last.player if self.after_move or not self.game.turn else self.game.turn

    @property
    def must_draw(self) -> bool:
        return self.step == Step.CHOOSE and Draw() in self.game.legal_moves

    @property
    def told_to_draw(self) -> bool:
        return self.must_draw and not self.unaided

    @property
    def fits(self) -> list[tuple[Tile, Spot]]:
        """Each rack tile with each spot where it fits, the joker's spot included."""
        joker = self.game.table.joker_spot
        moves = self.game.legal_moves
        places = [(Tile(move.face), move.at) for move in moves if isinstance(move, Place)]
        return places + [(Tile(m.face), joker) for m in moves if isinstance(m, Swap) and joker]

    @property
    def lit_spots(self) -> list[Spot]:
        """Where a hint shines: on `only_at`, or wherever the picked tile, or any tile, fits."""
        spots = {at: None for tile, at in self.fits if self.picked in (tile, None)}
        return [at for at in spots if self.only_at in (at, None)]

    @property
    def known_scores(self) -> list[int]:
        """The scores as far as they have been worked out, so that none gives an answer away."""
        game = self.game
        if self.step == Step.END:
            return list(game.scores)
        scores = list(game.totals)
        if self.step in (Step.SUM, Step.TOTAL, Step.WATCH):
            scores[game.players.index(self.player)] -= self.last.earned
        if self.taking_off is not None:
            done = game.players.index(self.taking_off) + (self.step == Step.TAKEN_OFF)
            scores[:done] = game.scores[:done]
        return scores

    @property
    def still_to_take_off(self) -> list[tuple[str, TakeOff]]:
        """Who is yet to be asked about leftovers. A score below zero is never asked."""
        game = self.game
        if not (game.outcome and game.rules.subtract_racks and self._asks_totals):
            return []
        seats = zip(game.players, game.totals, game.racks, strict=True)
        everyone = [(name, TakeOff.of(total, rack)) for name, total, rack in seats]
        asked = 0 if self.taking_off is None else game.players.index(self.taking_off) + 1
        return [
            (name, each)
            for name, each in everyone[asked:]
            if each.points and each.answer >= 0 and not self.settings.is_computer(name)
        ]

    @property
    def _asks_totals(self) -> bool:
        return self.settings.ask == "total" and self.game.rules.scoring == "points"

    @property
    def can_undo(self) -> bool:
        return self._played or self.replaced is not None

    @property
    def _played(self) -> bool:
        """Whether a child has made a move."""
        return not all(self.settings.is_computer(turn.player) for turn in self.game.turns)

    @_during(Step.CHOOSE)
    def tap_tile(self, tile: Tile) -> "Sitting":
        if tile not in self.game.rack:
            return self
        return replace(self, picked=tile, nudge=None, misfit=None)

    @_during(Step.CHOOSE)
    def tap_spot(self, spot: Spot) -> "Sitting":
        if spot == self.game.table.joker_spot:
            return self.swap()
        if self.picked is None:
            return self._nudged(Nudge.PICK_FIRST)
        try:
            return self._moved(self.game.place(self.picked, spot))
        except IllegalMove as refusal:
            return replace(self, misfit=Misfit(spot, refusal), nudge=None)

    @_during(Step.CHOOSE)
    def swap(self) -> "Sitting":
        joker = self.game.table.joker_spot
        if joker is None:
            return self
        if self.picked is None:
            possible = any(spot == joker for _, spot in self.fits)
            return self._nudged(Nudge.PICK_FOR_SWAP if possible else Nudge.NO_SWAP)
        try:
            return self._moved(self.game.swap(self.picked))
        except IllegalMove as refusal:
            return replace(self, misfit=Misfit(joker, refusal), nudge=None)

    @_during(Step.CHOOSE)
    def draw(self) -> "Sitting":
        if self.must_draw:
            return self._moved(self.game.draw())
        return self.hint()._nudged(Nudge.A_TILE_FITS)

    @_during(Step.CHOOSE, *ASKING)
    def hint(self) -> "Sitting":
        if self.question:
            return replace(self, question=self.question.hinted())
        return replace(self, hinting=True, nudge=None, misfit=None)

    @_during(Step.SUM)
    def answer_sum(self, answer: int) -> "Sitting":
        assert self.question
        if answer in self.question.misses:
            return self
        question = self.question.answered(answer)
        noted = replace(self, game=self.game.said(sum=answer), question=question)
        if not question.solved:
            return noted
        if self._asks_totals:
            total = Total.of(self.last.total - self.last.earned, self.last.tile)
            return replace(noted, step=Step.TOTAL, question=self._ask(total))
        return replace(noted, step=Step.RESULT)

    @_during(*ON_THE_KEYPAD)
    def type_digit(self, digit: int) -> "Sitting":
        assert self.question
        return replace(self, question=self.question.with_digit(digit))

    @_during(*ON_THE_KEYPAD)
    def erase(self) -> "Sitting":
        assert self.question
        return replace(self, question=self.question.erased())

    @_during(*ON_THE_KEYPAD)
    def enter(self) -> "Sitting":
        assert self.question
        if not self.question.typed:
            return self
        answer = int(self.question.typed)
        question = self.question.answered(answer)
        if self.step == Step.TOTAL:
            game, after = self.game.said(total=answer), Step.RESULT
        else:
            game, after = self.game, Step.TAKEN_OFF
        step = after if question.solved else self.step
        return replace(self, game=game, question=question, step=step)

    @_during(Step.WATCH)
    def show_sum(self) -> "Sitting":
        return replace(self, step=Step.RESULT, question=None)

    @_during(Step.RESULT, Step.TAKEN_OFF)
    def next_turn(self) -> "Sitting":
        if not self.still_to_take_off:
            return self._begin_turn(self.game)
        name, problem = self.still_to_take_off[0]
        return replace(self, step=Step.LEFTOVERS, question=self._ask(problem), taking_off=name)

    @_during(Step.CURTAIN)
    def lift_curtain(self) -> "Sitting":
        return replace(self, step=Step.CHOOSE)

    @_during(*Step)
    def undo(self) -> "Sitting":
        """Take back a child's latest move; before any, go back to the game that was left."""
        if not self._played:
            return self.replaced.curtained() if self.replaced else self
        game = self.game.undo()
        while self.settings.is_computer(game.turn):
            game = game.undo()
        return self._begin_turn(game)

    @_during(*Step)
    def play_again(self) -> "Sitting":
        if self.step == Step.END:
            return self.start(self.settings)
        return replace(self, cover=Cover.AGAIN)

    def confirm_again(self) -> "Sitting":
        return self.start(self.settings) if self.cover == Cover.AGAIN else self

    def open_options(self) -> "Sitting":
        return replace(self, cover=Cover.OPTIONS)

    def uncover(self) -> "Sitting":
        return replace(self, cover=None)

    def carry_on(self, secret: bool, ask: Ask, computer: Opponent | None) -> "Sitting":
        """Close the options, with the choices that need no new deal."""
        settings = replace(self.settings, secret=secret, ask=ask, computer=computer)
        changed = replace(self, settings=settings, cover=None)
        same_hands = (secret, computer) == (self.settings.secret, self.settings.computer)
        if same_hands or self.step not in (Step.CURTAIN, Step.CHOOSE):
            return changed
        return changed._begin_turn(self.game)

    def start(self, settings: Settings, game: Game | None = None) -> "Sitting":
        """Change to another game. Undo leads back to this one, if anything was played in it."""
        left = replace(self, cover=None, replaced=None) if self._played else self.replaced
        if game is None:
            settings = settings.shuffled()
            game = settings.deal()
        return Sitting(settings, game, Step.CHOOSE, left)._begin_turn(game)

    def set_like(self, before: "Sitting") -> "Sitting":
        """This new game, with the choices made for `before`. Its deal stays if it suits them."""
        own, chosen = self.settings, before.settings
        # With no seed, the game was given, and has its own players.
        seats_suit = own.seed is not None or self.game.players == before.game.players
        if own.kind != chosen.kind or not seats_suit:
            return Sitting.dealt(replace(chosen, seed=None))
        settings = replace(chosen, seed=own.seed)
        game = self.game if own.seed is None else settings.deal()
        return Sitting(settings, game, Step.CHOOSE)._begin_turn(game)

    def curtained(self) -> "Sitting":
        """With no secret tile on show."""
        children = [name for name in self.game.players if not self.settings.is_computer(name)]
        if not self.settings.secret or len(children) < 2:
            return self
        drew = self.step == Step.RESULT and isinstance(self.last.move, Draw)
        if drew and self.player in children:
            return self.next_turn()
        return replace(self, step=Step.CURTAIN) if self.step == Step.CHOOSE else self

    def _begin_turn(self, game: Game) -> "Sitting":
        settings = self.settings
        if settings.computer and settings.is_computer(game.turn):
            return self._moved(game.play(settings.computer.move(game)))
        step = Step.END if game.over else Step.CHOOSE
        return Sitting(settings, game, step, self.replaced).curtained()

    def _ask(self, problem: Problem) -> Question:
        return Question(problem, self.settings.prefer)

    def _nudged(self, nudge: Nudge) -> "Sitting":
        return replace(self, nudge=nudge, misfit=None)

    def _moved(self, game: Game) -> "Sitting":
        moved, turn = Sitting(self.settings, game, Step.RESULT, self.replaced), game.turns[-1]
        if turn.tile.is_joker or not isinstance(turn.move, Place):
            return moved
        question = self._ask(Sum.of(turn.tile))
        if self.settings.is_computer(turn.player):
            # The computer waits for a tap, so that a child has time to add along.
            return replace(moved, step=Step.WATCH, question=question)
        asked = replace(moved, step=Step.SUM, question=question)
        return moved if self.settings.ask == "nothing" else asked
