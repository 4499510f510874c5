"""Children at a game: what the screen is waiting for, and what each tap does. No widgets."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

from ...rules import Draw, Game, IllegalMove, Place, Spot, Swap, Tile, Turn
from ...teaching.question import Help, Question
from .settings import Ask, Settings

LONGEST_TOTAL = 3
P = ParamSpec("P")


class Step(StrEnum):
    CURTAIN = auto()
    CHOOSE = auto()
    SUM = auto()
    TOTAL = auto()
    RESULT = auto()
    END = auto()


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


@dataclass(frozen=True)
class Sitting:
    """A move is in `game` as soon as it is made; the steps after it only ask and show."""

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
    typed: str = ""

    @classmethod
    def open(cls, game: Game | None, secret: bool, ask: Ask) -> "Sitting":
        if game is None:
            # Stored notebook outputs can be checked only against a known deal.
            seed = os.environ.get("TRIOMINOS_SEED")
            game = Settings.default(secret, ask).deal(int(seed) if seed else None)
        return cls(Settings.like(game, secret, ask), game, Step.CHOOSE)._begin_turn(game)

    @property
    def last(self) -> Turn:
        return self.game.turns[-1]

    @property
    def after_move(self) -> bool:
        return self.step in (Step.SUM, Step.TOTAL, Step.RESULT)

    @property
    def player(self) -> str:
        """Who has the tablet."""
        return self.last.player if self.after_move or not self.game.turn else self.game.turn

    @property
    def must_draw(self) -> bool:
        return self.step == Step.CHOOSE and Draw() in self.game.legal_moves

    @property
    def fits(self) -> list[tuple[Tile, Spot]]:
        """Each rack tile with each spot where it fits, the joker's spot included."""
        joker = self.game.table.joker_spot
        moves = self.game.legal_moves
        places = [(Tile(move.face), move.at) for move in moves if isinstance(move, Place)]
        return places + [(Tile(m.face), joker) for m in moves if isinstance(m, Swap) and joker]

    @property
    def green_key(self) -> str:
        """OK; but once help has come to giving the answer, each key that leads to it in turn."""
        if not self.question or self.question.help < Help.ANSWER:
            return "ok"
        answer = str(self.question.answer)
        if not answer.startswith(self.typed):
            return "erase"
        return answer[len(self.typed) :][:1] or "ok"

    @property
    def can_undo(self) -> bool:
        return bool(self.game.turns or self.replaced)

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

    @_during(Step.CHOOSE)
    def hint(self) -> "Sitting":
        return replace(self, hinting=True, nudge=None, misfit=None)

    @_during(Step.SUM)
    def answer_sum(self, answer: int) -> "Sitting":
        assert self.question
        if answer in self.question.misses:
            return self
        noted = replace(self, game=self.game.said(sum=answer))
        if answer != self.question.answer:
            return replace(noted, question=self.question.missed(answer))
        if self.settings.ask == "total" and self.game.rules.scoring == "points":
            total = Question(self.last.tile, score=self.last.total - self.last.earned)
            return replace(noted, step=Step.TOTAL, question=total)
        return replace(noted, step=Step.RESULT)

    @_during(Step.TOTAL)
    def type_digit(self, digit: int) -> "Sitting":
        return replace(self, typed=str(int(f"{self.typed}{digit}"))[:LONGEST_TOTAL])

    @_during(Step.TOTAL)
    def erase(self) -> "Sitting":
        return replace(self, typed=self.typed[:-1])

    @_during(Step.TOTAL)
    def answer_total(self) -> "Sitting":
        assert self.question
        if not self.typed:
            return self
        answer = int(self.typed)
        noted = replace(self, game=self.game.said(total=answer), typed="")
        if answer != self.question.answer:
            return replace(noted, question=self.question.missed(answer))
        return replace(noted, step=Step.RESULT)

    @_during(Step.RESULT)
    def next_turn(self) -> "Sitting":
        return self._begin_turn(self.game)

    @_during(Step.CURTAIN)
    def lift_curtain(self) -> "Sitting":
        return replace(self, step=Step.CHOOSE)

    @_during(*Step)
    def undo(self) -> "Sitting":
        """Take back the latest move; before the first one, go back to the game that was left."""
        if self.game.turns:
            return self._begin_turn(self.game.undo())
        return self.replaced._curtained() if self.replaced else self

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

    def carry_on(self, secret: bool, ask: Ask) -> "Sitting":
        """Close the options, with the two choices that need no new deal."""
        changed = replace(self, settings=replace(self.settings, secret=secret, ask=ask), cover=None)
        if secret == self.settings.secret or self.step not in (Step.CURTAIN, Step.CHOOSE):
            return changed
        return changed._begin_turn(self.game)

    def start(self, settings: Settings, game: Game | None = None) -> "Sitting":
        """Change to another game. Undo leads back to this one, if anything was played in it."""
        left = replace(self, cover=None, replaced=None) if self.game.turns else self.replaced
        game = game or settings.deal()
        return Sitting(settings, game, Step.CHOOSE, left)._begin_turn(game)

    def _begin_turn(self, game: Game) -> "Sitting":
        step = Step.END if game.over else Step.CHOOSE
        return Sitting(self.settings, game, step, self.replaced)._curtained()

    def _curtained(self) -> "Sitting":
        hide = self.step == Step.CHOOSE and self.settings.secret and len(self.game.players) > 1
        return replace(self, step=Step.CURTAIN) if hide else self

    def _nudged(self, nudge: Nudge) -> "Sitting":
        return replace(self, nudge=nudge, misfit=None)

    def _moved(self, game: Game) -> "Sitting":
        moved, turn = Sitting(self.settings, game, Step.RESULT, self.replaced), game.turns[-1]
        if self.settings.ask == "nothing" or turn.tile.is_joker or not isinstance(turn.move, Place):
            return moved
        return replace(moved, step=Step.SUM, question=Question(turn.tile))
