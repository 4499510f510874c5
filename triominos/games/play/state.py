"""Children at a game: what the screen is waiting for, and what each tap does. No widgets."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

from triominos.formats.stored import stored
from triominos.rules import Draw, Game, IllegalMove, Place, Spot, Swap, Tile, Turn
from triominos.rules.opponents import Opponent
from triominos.screens.seed import fixed_seed
from triominos.tutor.answering import Answering, Pad
from triominos.tutor.problems import Problem, Sum, TakeOff, Total
from triominos.tutor.question import Question
from triominos.tutor.strategies import through_ten, without
from .ideas import (
    BEFORE_THE_SUM,
    BETWEEN_SCORES,
    FALSE,
    Idea,
    StarQuestion,
    is_worth_asking,
    star_question,
)
from .settings import Ask, Settings

P = ParamSpec("P")


class PlayPhase(StrEnum):
    CURTAIN = auto()
    CHOOSE = auto()
    STAR_CHOICE = auto()
    STAR_NUMBER = auto()
    SUM = auto()
    TOTAL = auto()
    WATCH = auto()
    RESULT = auto()
    LEFTOVERS = auto()
    TAKEN_OFF = auto()
    END = auto()


FOR_A_STAR = (PlayPhase.STAR_CHOICE, PlayPhase.STAR_NUMBER)
ASKING = (PlayPhase.SUM, PlayPhase.TOTAL, PlayPhase.LEFTOVERS)
_BEFORE_THE_RESULT = (PlayPhase.SUM, PlayPhase.TOTAL, PlayPhase.WATCH, *FOR_A_STAR)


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


Tap = Callable[Concatenate["PlayState", P], "PlayState"]


def _during(*steps: PlayPhase) -> Callable[[Tap[P]], Tap[P]]:
    """Ignore a tap that was queued up and arrives after its step is over."""

    def guard(tap: Tap[P]) -> Tap[P]:
        @wraps(tap)
        def guarded(self: "PlayState", /, *args: P.args, **kwargs: P.kwargs) -> "PlayState":
            return tap(self, *args, **kwargs) if self.step in steps and not self.cover else self

        return guarded

    return guard


@stored("play", left_out=("misfit", "cover"))
@dataclass(frozen=True)
class PlayState(Answering):
    """A move is in `game` as soon as it is made; the steps after it only ask and show."""

    settings: Settings
    game: Game
    step: PlayPhase
    replaced: "PlayState | None" = None  # The game that was left for this one, for Undo.
    cover: Cover | None = None
    picked: Tile | None = None
    hinting: bool = False
    nudge: Nudge | None = None
    misfit: Misfit | None = None
    question: Question | None = None
    taking_off: str | None = None  # The player who is asked about their leftovers.
    only_at: Spot | None = None  # The one spot that a hint may light.
    unaided: bool = False  # The screen does not let on which tiles fit, or that none does.
    stars: tuple[int, ...] = ()  # The places of the turns that won a star.
    for_the_star: int | None = None  # This turn's try for a star.
    missed_stars: frozenset[int] = frozenset()  # The places of wrong tries. Undo keeps them.

    @classmethod
    def open(cls, game: Game, secret: bool, ask: Ask) -> "PlayState":
        return cls(Settings.like(game, secret, ask), game, PlayPhase.CHOOSE)._begin_turn(game)

    @classmethod
    def dealt(cls, settings: Settings) -> "PlayState":
        if settings.seed is None:
            settings = settings.shuffled(fixed_seed())
        game = settings.deal()
        return cls(settings, game, PlayPhase.CHOOSE)._begin_turn(game)

    @property
    def last(self) -> Turn:
        return self.game.turns[-1]

    @property
    def score_before(self) -> int:
        """The score that the latest move was added to."""
        return self.last.total - self.last.earned

    @property
    def after_move(self) -> bool:
        return self.step in (*_BEFORE_THE_RESULT, PlayPhase.RESULT)

    @property
    def hides_new_score(self) -> bool:
        """A question about the gap between scores comes once the new score is worked out."""
        if self.step in FOR_A_STAR and self.settings.idea in BETWEEN_SCORES:
            return False
        return self.step in _BEFORE_THE_RESULT

    @property
    def asking(self) -> Question | None:
        return self.question if self.step in (*ASKING, *FOR_A_STAR) else None

    @property
    def covered(self) -> bool:
        return self.cover is not None

    @property
    def pad(self) -> Pad | None:
        if self.step == PlayPhase.STAR_CHOICE:
            return Pad.OFFERED
        return Pad.KEYPAD if self.step == PlayPhase.STAR_NUMBER else super().pad

    @property
    def can_hint(self) -> bool:
        """A star's question has one try and no hints."""
        return self.step in ASKING and super().can_hint

    @property
    def star_question(self) -> StarQuestion | None:
        """A miss gives the answer away, so a turn's question is asked once, even after Undo."""
        if len(self.game.turns) - 1 in self.missed_stars:
            return None
        if self.after_move and self.question and self.step != PlayPhase.WATCH:
            return star_question(self.settings.idea, self.game)
        return None

    @property
    def won_a_star(self) -> bool:
        return self.after_move and len(self.game.turns) - 1 in self.stars

    def stars_of(self, name: str) -> int:
        return [self.game.turns[place].player for place in self.stars].count(name)

    @property
    def split_points(self) -> tuple[int, ...]:
        """The tile's points, split at the ten that the child was asked about."""
        star = self.star_question
        if not (star and star.idea in (Idea.MAKE_TEN, Idea.NEXT_TEN)) or self.for_the_star is None:
            return ()
        return through_ten(self.score_before, self.last.earned)

    @property
    def player(self) -> str:
        """The name of the child who has the tablet."""
        if self.taking_off is not None:
            return self.taking_off
        if self.after_move or not self.game.turn:
            return self.last.player
        return self.game.turn

    @property
    def must_draw(self) -> bool:
        return self.step == PlayPhase.CHOOSE and Draw() in self.game.legal_moves

    @property
    def told_to_draw(self) -> bool:
        return self.must_draw and not self.unaided

    @property
    def fits(self) -> list[tuple[Tile, Spot]]:
        """Each rack tile with each spot where it fits, the joker's spot included."""
        joker = self.game.table.joker_spot
        moves = self.game.legal_moves
        places = [(Tile(move.face), move.at) for move in moves if isinstance(move, Place)]
        if joker is None:
            return places
        return places + [(Tile(move.face), joker) for move in moves if isinstance(move, Swap)]

    @property
    def lit_tiles(self) -> set[Tile]:
        if self.unaided:
            return set()
        if self.nudge == Nudge.PICK_FOR_SWAP:
            return self._swappable
        return {tile for tile, _spot in self.fits} if self.hinting else set()

    @property
    def _swappable(self) -> set[Tile]:
        return {tile for tile, spot in self.fits if spot == self.game.table.joker_spot}

    @property
    def lit_spots(self) -> list[Spot]:
        """Where a hint shines: on `only_at`, or wherever the picked tile, or any tile, fits."""
        if self.unaided or not self.hinting:
            return []
        spots = dict.fromkeys(at for tile, at in self.fits if self.picked in (tile, None))
        return [at for at in spots if self.only_at in (at, None)]

    @property
    def known_scores(self) -> list[int]:
        """The scores as far as they have been worked out, so that none gives an answer away."""
        game = self.game
        if self.step == PlayPhase.END:
            return list(game.scores)
        scores = list(game.totals)
        if self.hides_new_score:
            scores[game.players.index(self.player)] -= self.last.earned
        if self.taking_off is not None:
            done = game.players.index(self.taking_off)
            if self.step == PlayPhase.TAKEN_OFF:
                done += 1
            scores[:done] = game.scores[:done]
        return scores

    @property
    def still_to_take_off(self) -> list[tuple[str, TakeOff]]:
        """The players yet to be asked about leftovers. A score below zero is never asked."""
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
        return self.begun or self.replaced is not None

    @property
    def begun(self) -> bool:
        """Whether a child has made a move."""
        return not all(self.settings.is_computer(turn.player) for turn in self.game.turns)

    @_during(PlayPhase.CHOOSE)
    def tap_tile(self, tile: Tile) -> "PlayState":
        if tile not in self.game.rack:
            return self
        return replace(self, picked=tile, nudge=None, misfit=None)

    @_during(PlayPhase.CHOOSE)
    def tap_spot(self, spot: Spot) -> "PlayState":
        if spot == self.game.table.joker_spot:
            return self.swap()
        if self.picked is None:
            return self._nudged(Nudge.PICK_FIRST)
        try:
            return self._moved(self.game.place(self.picked, spot))
        except IllegalMove as refusal:
            return replace(self, misfit=Misfit(spot, refusal), nudge=None)

    @_during(PlayPhase.CHOOSE)
    def swap(self) -> "PlayState":
        joker = self.game.table.joker_spot
        if joker is None:
            return self
        if self.picked is None:
            may_try = self.unaided or self._swappable
            return self._nudged(Nudge.PICK_FOR_SWAP if may_try else Nudge.NO_SWAP)
        try:
            return self._moved(self.game.swap(self.picked))
        except IllegalMove as refusal:
            return replace(self, misfit=Misfit(joker, refusal), nudge=None)

    @_during(PlayPhase.CHOOSE)
    def draw(self) -> "PlayState":
        if self.must_draw:
            return self._moved(self.game.draw())
        return self.hint()._nudged(Nudge.A_TILE_FITS)

    def hint(self) -> "PlayState":
        if self.step == PlayPhase.CHOOSE and not self.covered:
            return replace(self, hinting=True, nudge=None, misfit=None)
        return super().hint()

    def _answered(self, question: Question, answer: int) -> "PlayState":
        if self.step in FOR_A_STAR:
            return self._tried_for_a_star(answer)
        if self.step == PlayPhase.SUM:
            return self._answered_the_sum(question, answer)
        if self.step == PlayPhase.TOTAL:
            noted = replace(self, game=self.game.said(total=answer), question=question)
            return noted._after_the_score() if question.solved else noted
        step = PlayPhase.TAKEN_OFF if question.solved else self.step
        return replace(self, question=question, step=step)

    def _answered_the_sum(self, question: Question, answer: int) -> "PlayState":
        noted = replace(self, game=self.game.said(sum=answer), question=question)
        if not question.solved:
            return noted
        star = self.star_question
        comes_now = self.settings.idea not in (*BEFORE_THE_SUM, *BETWEEN_SCORES)
        if star and comes_now and is_worth_asking(star, self.game):
            return noted._ask_for_a_star(star)
        return noted._after_the_sum(self._asks_totals)

    def _tried_for_a_star(self, given: int) -> "PlayState":
        star = self.star_question
        if not star or (star.offered and given not in star.offered):
            return self
        stars = (*self.stars, len(self.game.turns) - 1) if given == star.right else self.stars
        tried = replace(self, stars=stars, for_the_star=given)
        if star.idea in BETWEEN_SCORES:
            return replace(tried, step=PlayPhase.RESULT)
        if star.idea == Idea.CHECK:
            # A score that Bear got right is not asked again.
            return tried._after_the_sum(asks_total=star.right == FALSE)
        if star.idea not in BEFORE_THE_SUM:
            return tried._after_the_sum(self._asks_totals)
        first = star.chosen(given)
        rest = without(self.last.tile.corners, first)
        return replace(tried, step=PlayPhase.SUM, question=self._ask(Sum((*first, *rest)), first))

    @_during(PlayPhase.WATCH)
    def show_sum(self) -> "PlayState":
        return replace(self, step=PlayPhase.RESULT, question=None)

    @_during(PlayPhase.RESULT, PlayPhase.TAKEN_OFF)
    def next_turn(self) -> "PlayState":
        if not self.still_to_take_off:
            return self._begin_turn(self.game)
        name, problem = self.still_to_take_off[0]
        return replace(self, step=PlayPhase.LEFTOVERS, question=self._ask(problem), taking_off=name)

    @_during(PlayPhase.CURTAIN)
    def lift_curtain(self) -> "PlayState":
        return replace(self, step=PlayPhase.CHOOSE)

    @_during(*PlayPhase)
    def undo(self) -> "PlayState":
        """Take back a child's latest move; before any, go back to the game that was left."""
        if not self.begun:
            return self.replaced.curtained() if self.replaced else self
        game = self.game.undo()
        while self.settings.is_computer(game.turn):
            game = game.undo()
        return self._begin_turn(game)

    @_during(*PlayPhase)
    def play_again(self) -> "PlayState":
        if self.step == PlayPhase.END:
            return self.start(self.settings)
        return replace(self, cover=Cover.AGAIN)

    def confirm_again(self) -> "PlayState":
        return self.start(self.settings) if self.cover == Cover.AGAIN else self

    def open_options(self) -> "PlayState":
        return replace(self, cover=Cover.OPTIONS)

    def uncover(self) -> "PlayState":
        return replace(self, cover=None)

    def carry_on(self, secret: bool, ask: Ask, computer: Opponent | None) -> "PlayState":
        """Close the options, with the choices that need no new deal."""
        settings = replace(self.settings, secret=secret, ask=ask, computer=computer)
        changed = replace(self, settings=settings, cover=None)
        same_hands = (secret, computer) == (self.settings.secret, self.settings.computer)
        if same_hands or self.step not in (PlayPhase.CURTAIN, PlayPhase.CHOOSE):
            return changed
        return changed._begin_turn(self.game)

    def start(self, settings: Settings, game: Game | None = None) -> "PlayState":
        """Change to another game. Undo leads back to this one, if anything was played in it."""
        left = replace(self, cover=None, replaced=None) if self.begun else self.replaced
        if game is None:
            settings = settings.shuffled()
            game = settings.deal()
        return PlayState(settings, game, PlayPhase.CHOOSE, left)._begin_turn(game)

    def set_like(self, before: "PlayState") -> "PlayState":
        """This new game, with the choices made for `before`. Its deal stays if it suits them."""
        own, chosen = self.settings, replace(before.settings, idea=self.settings.idea)
        # With no seed, the game was given, and has its own players.
        seats_suit = own.seed is not None or self.game.players == before.game.players
        if own.kind != chosen.kind or not seats_suit:
            return PlayState.dealt(replace(chosen, seed=None))
        settings = replace(chosen, seed=own.seed)
        game = self.game if own.seed is None else settings.deal()
        return PlayState(settings, game, PlayPhase.CHOOSE)._begin_turn(game)

    def curtained(self) -> "PlayState":
        """The same state, with no secret tile on show."""
        if self.settings.has_a_curtain and self.step == PlayPhase.CHOOSE:
            return replace(self, step=PlayPhase.CURTAIN)
        return self

    def _begin_turn(self, game: Game) -> "PlayState":
        settings = self.settings
        if settings.computer and settings.is_computer(game.turn):
            return self._moved(game.play(settings.computer.move(game)))
        step = PlayPhase.END if game.over else PlayPhase.CHOOSE
        return self._with(game, step).curtained()

    def _with(self, game: Game, step: PlayPhase) -> "PlayState":
        """Leave this turn, for the next one or by Undo. Only its star, won or missed, is kept."""
        latest, missed = len(self.game.turns) - 1, self.missed_stars
        if self.for_the_star is not None and latest not in self.stars:
            missed |= {latest}
        stars = tuple(place for place in self.stars if place < len(game.turns))
        return PlayState(self.settings, game, step, self.replaced, stars=stars, missed_stars=missed)

    def _ask(self, problem: Problem, chosen: tuple[int, ...] = ()) -> Question:
        return Question(problem, self.settings.prefer, chosen=chosen)

    def _ask_for_a_star(self, star: StarQuestion) -> "PlayState":
        step = PlayPhase.STAR_CHOICE if star.offered else PlayPhase.STAR_NUMBER
        return replace(self, step=step, question=self._ask(star.problem))

    def _after_the_sum(self, asks_total: bool) -> "PlayState":
        if not asks_total:
            return self._after_the_score()
        total = Total.of(self.score_before, self.last.tile)
        return replace(self, step=PlayPhase.TOTAL, question=self._ask(total, self.split_points))

    def _after_the_score(self) -> "PlayState":
        star = self.star_question
        if star and star.idea in BETWEEN_SCORES:
            return self._ask_for_a_star(star)
        return replace(self, step=PlayPhase.RESULT)

    def _nudged(self, nudge: Nudge) -> "PlayState":
        return replace(self, nudge=nudge, misfit=None)

    def _moved(self, game: Game) -> "PlayState":
        moved, turn = self._with(game, PlayPhase.RESULT), game.turns[-1]
        if turn.tile.is_joker or not isinstance(turn.move, Place):
            return moved
        question = self._ask(Sum.of(turn.tile))
        if self.settings.is_computer(turn.player):
            # The computer waits for a tap, so that a child has time to add along.
            return replace(moved, step=PlayPhase.WATCH, question=question)
        if self.settings.ask == "nothing":
            return moved
        asked = replace(moved, step=PlayPhase.SUM, question=question)
        star = asked.star_question
        return asked._ask_for_a_star(star) if star and star.idea in BEFORE_THE_SUM else asked
