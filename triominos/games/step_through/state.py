"""A teacher walking through a game: where the class is, and what each button does. No widgets."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from triominos.formats.codes import Code
from triominos.formats.stored import STAND_INS, StandIn, stored
from triominos.games.play.settings import Player, Settings
from triominos.games.play.state import PlayPhase, PlayState
from triominos.languages import translatable
from triominos.rules import Game, Move, Place, Rules, Swap, Tile
from triominos.rules.opponents import Opponent
from triominos.tutor.strategies import Working
from .prepared import PREPARED, Prepared
from .stops import CAN_BE_LEFT_OUT, Kind, Stop, stops, stops_of_move

AGAINST_THE_COMPUTER = Rules(target=50)
_SAVED = translatable("A saved game")
_DEALT, _AGAINST = translatable("The class chooses"), translatable("Against the computer")
# The stops are stored as their game, and worked out from it again.
STAND_INS[tuple[Stop, ...]] = StandIn(Game, lambda every: every[-1].game, stops)


@stored("position")
@dataclass(frozen=True)
class Position:
    """`revealed` counts the answer, then each way to it. `prepared` is where "What if?" began."""

    title: str
    settings: Settings
    stops: tuple[Stop, ...]
    index: int = 0
    revealed: int = 0
    prepared: "Position | None" = None

    @classmethod
    def of(cls, game: Game, title: str = _SAVED) -> "Position":
        return cls(title, Settings.like(game, False, "nothing"), stops(game))

    @classmethod
    def ready(cls, prepared: Prepared) -> "Position":
        settings = replace(_settings(Code.read(prepared.code)), prefer=prepared.prefer)
        return cls(prepared.title, settings, stops(prepared.game))

    @classmethod
    def coded(cls, code: Code) -> "Position":
        """The code of a ready game brings its moves too."""
        for prepared in PREPARED:
            if prepared.code == str(code):
                return cls.ready(prepared)
        return cls(_DEALT, _settings(code), stops(code.game()))

    @classmethod
    def against(cls, computer: Opponent, seed: int | None) -> "Position":
        players = (Player("Class", "fox"), Player("Computer", "owl"))
        usual = Settings(players, 0, AGAINST_THE_COMPUTER, "box", False, False, "nothing")
        settings = replace(usual, computer=computer).shuffled(seed)
        return cls(_AGAINST, settings, stops(settings.deal()))

    @property
    def stop(self) -> Stop:
        return self.stops[self.index]

    @property
    def coming(self) -> Move | None:
        """At "Which tile fits?", the move that is played next, unless the class is to choose."""
        if self.stop.kind != Kind.FIT or self.class_chooses:
            return None
        if self.at_last_stop:
            return self.computers_move
        return self.stops[self.index + 1].game.turns[-1].move

    @property
    def at_last_stop(self) -> bool:
        return self.index == len(self.stops) - 1

    @property
    def class_chooses(self) -> bool:
        undecided = self.at_last_stop and self.stop.kind == Kind.FIT
        return undecided and not self.settings.is_computer(self.stop.player)

    @property
    def computers_move(self) -> Move:
        """The computer also moves for a class that makes no choice, and takes the highest sum."""
        if self.settings.computer and self.settings.is_computer(self.stop.player):
            return self.settings.computer.move(self.stop.game)
        return Opponent.HIGHEST.move(self.stop.game)

    @property
    def workings(self) -> list[Working]:
        return self.stop.workings(self.settings.prefer)

    @property
    def working(self) -> Working | None:
        """The way that is on show."""
        return self.workings[self.revealed - 2] if self.revealed > 1 else None

    @property
    def to_reveal(self) -> int:
        return 1 + len(self.workings) if self.stop.asks else 0

    def at(self, index: int) -> "Position":
        return replace(self, index=index, revealed=0)

    def from_the_start(self) -> "Position":
        """The same game, without the moves that a class chose."""
        own = self.prepared or self
        start = own.at(0)
        return replace(start, stops=own.stops[:2]) if own.title in (_DEALT, _AGAINST) else start

    def after(self, game: Game) -> "Position":
        return replace(self, stops=(*self.stops, *stops_of_move(self.stop.game, game)))


def _settings(code: Code) -> Settings:
    return Settings.default(False, "nothing").coded(code)


@stored("step-through", left_out=("paused",))
@dataclass(frozen=True)
class StepThrough:
    """`steps` are the positions that Back returns to. `hand` is a move that is half made.

    `key_reveals` is how much the forward key reveals before it moves on.
    With `notes`, the screen also has the score sheet, the chart, the game's code and what to ask.
    """

    position: Position
    steps: tuple[Position, ...] = ()
    hand: PlayState | None = None
    left_out: frozenset[Kind] = frozenset()
    key_reveals: int = 1
    paused: bool = False
    notes: bool = False

    @property
    def can_go_on(self) -> bool:
        return self.position.stop.kind != Kind.WINNER

    @property
    def playing(self) -> PlayState:
        """The stop as the game's own table, rack and score sheet show it."""
        position, stop = self.position, self.position.stop
        kind, revealed = stop.kind, bool(position.revealed)
        shown = PlayState(position.settings, stop.game, PlayPhase.CHOOSE)
        if kind == Kind.FIT and not revealed:
            return replace(self.hand or shown, unaided=True)
        move = position.coming
        if isinstance(move, Place | Swap):
            at = move.at if isinstance(move, Place) else stop.game.table.joker_spot
            return replace(shown, hinting=True, picked=Tile(move.face), only_at=at)
        if kind == Kind.FIT:
            return replace(self.hand or shown, hinting=True)
        if kind == Kind.TAKE_OFF:
            step = PlayPhase.LEFTOVERS if stop.asks and not revealed else PlayPhase.TAKEN_OFF
            return replace(shown, step=step, taking_off=stop.player)
        if kind == Kind.WINNER:
            return replace(shown, step=PlayPhase.END)
        if kind in (Kind.START, Kind.ENDING, Kind.LEFTOVERS):
            return replace(shown, step=PlayPhase.CURTAIN)
        # Until a turn's total is out, the sheet has a "?" for it.
        hidden_from = position.index + 1 if revealed else position.index
        later = [each.kind for each in position.stops[hidden_from:] if each.game is stop.game]
        return replace(shown, step=PlayPhase.SUM if Kind.TOTAL in later else PlayPhase.RESULT)

    def reveal(self) -> "StepThrough":
        position = self.position
        if position.revealed == position.to_reveal:
            return self
        return self.go(replace(position, revealed=position.revealed + 1))

    def next(self) -> "StepThrough":
        position = self.position
        if not self.can_go_on:
            return self
        if position.at_last_stop:
            position = position.after(position.stop.game.play(position.computers_move))
        return self._on_from(position, position.index + 1)

    def forward(self) -> "StepThrough":
        """The forward key of a keyboard or a clicker reveals, and then goes on."""
        hidden = self.position.revealed < min(self.position.to_reveal, self.key_reveals)
        return self.reveal() if hidden else self.next()

    def back(self) -> "StepThrough":
        if not self.steps:
            return self
        return replace(self, position=self.steps[-1], steps=self.steps[:-1], hand=None)

    def jump(self, turn: int) -> "StepThrough":
        position = self.position
        later = (index for index, stop in enumerate(position.stops) if stop.turn >= turn)
        first = next(later, len(position.stops) - 1)
        return self if turn == position.stop.turn else self._on_from(position, first)

    def what_if(self) -> "StepThrough":
        """Go to this turn's choice, or at the end to the last one, and let the class make it."""
        position = self.position
        if position.class_chooses:
            return self
        choices = [index for index, stop in enumerate(position.stops) if self._is_a_choice(stop)]
        index = max((index for index in choices if index <= position.index), default=choices[0])
        cut = replace(position.at(index), stops=position.stops[: index + 1])
        return self.go(replace(cut, prepared=position.prepared or position))

    def back_to_prepared(self) -> "StepThrough":
        return self.go(self.position.prepared) if self.position.prepared else self

    def choose(self, tap: Callable[[PlayState], PlayState]) -> "StepThrough":
        """Pass on a tap on the rack or the table, if the class is choosing a move."""
        position = self.position
        if not position.class_chooses:
            return self
        hand = tap(self.playing)
        if hand.step == PlayPhase.CHOOSE:
            return replace(self, hand=replace(hand, unaided=False))
        return self.go_on_to(hand.game)

    def go_on_to(self, game: Game) -> "StepThrough":
        """Go on after the move that the class has chosen, which has led to this game."""
        return self._on_from(self.position.after(game), self.position.index + 1)

    def go(self, position: Position) -> "StepThrough":
        """Every step goes through here, so that Back can undo it."""
        steps = (*self.steps, self.position)
        return replace(self, position=position, steps=steps, hand=None, paused=False)

    def toggle_notes(self) -> "StepThrough":
        return replace(self, notes=not self.notes)

    def pause(self) -> "StepThrough":
        return replace(self, paused=True)

    def carry_on(self) -> "StepThrough":
        return replace(self, paused=False)

    def toggle(self, kind: Kind) -> "StepThrough":
        """Leave a kind of stop out, or put it back. One must stay, or turns would pass unseen."""
        left_out = self.left_out ^ {kind}
        return self if left_out >= set(CAN_BE_LEFT_OUT) else replace(self, left_out=left_out)

    def _is_a_choice(self, stop: Stop) -> bool:
        return stop.kind == Kind.FIT and not self.position.settings.is_computer(stop.player)

    def _on_from(self, position: Position, index: int) -> "StepThrough":
        """Go to the first stop from `index` on that is not left out, or else to the last."""
        while index < len(position.stops) - 1 and position.stops[index].kind in self.left_out:
            index += 1
        return self.go(position.at(index))


Change = Callable[[StepThrough], StepThrough]
