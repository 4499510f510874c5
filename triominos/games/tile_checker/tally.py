"""The score of a game with real tiles, kept one tile at a time. Each tap gives the next state."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from triominos.formats.badges import player_name, put_right, seat_animals
from triominos.formats.codes import ANIMALS
from triominos.formats.stored import stored
from triominos.languages import _
from triominos.rules import Ending, Outcome
from triominos.tutor.answering import Answering
from triominos.tutor.problems import Problem, Sum, TakeOff, Total
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying, say, who_won

# This is the adult's one choice, with whether each of its options asks for the total.
ASK, ASKS = "table-asks", {"The sum": False, "The sum, then the total": True}


class Event(StrEnum):
    PLACED = auto()
    DREW = auto()
    LEFT = auto()
    NO_MORE_LEFT = auto()
    FINISHED = auto()
    CHOSE_LEFTOVERS = auto()
    CHOSE_WINNER = auto()
    BEGAN_AGAIN = auto()


class TallyPhase(StrEnum):
    CORNERS = auto()
    SUM = auto()
    TOTAL = auto()
    RESULT = auto()
    FINISHING = auto()
    END = auto()


@stored("note")
class Note(NamedTuple):
    """One thing that happened in the game. Undo takes back a note at a time."""

    seat: int
    did: Event
    corners: tuple[int, ...] = ()

    @property
    def points(self) -> int:
        worth = Sum(self.corners).answer
        return -worth if self.did == Event.LEFT else worth


@stored("first-try")
class FirstTry(NamedTuple):
    seat: int
    problem: Problem
    given: int


@stored("score-keeper", left_out=("paused",))
@dataclass(frozen=True)
class Tally(Answering):
    """`corners` are those tapped so far. A tile is noted once its questions are answered.

    In a class, `badges` has the child of each seat. Undo takes back none of the first `tries`.
    """

    players: int = 1
    ask_total: bool = False
    notes: tuple[Note, ...] = ()
    seat: int = 0
    corners: tuple[int, ...] = ()
    question: Question | None = None
    paused: bool = False
    badges: tuple[str, ...] = ()
    away: frozenset[int] = frozenset()  # The seats of the children who have left the table.
    tries: tuple[FirstTry, ...] = ()

    @property
    def seats(self) -> list[int]:
        """The seats of the players who are at the table now."""
        return [seat for seat in range(self.players) if seat not in self.away]

    def name(self, seat: int) -> str:
        return player_name(self.badges[seat]) if self.badges else ANIMALS[seat]

    def animal(self, seat: int) -> str:
        """The player's picture: their badge, or else their animal."""
        return self.badges[seat] if self.badges else ANIMALS[seat].lower()

    def colour(self, seat: int) -> str:
        """The animal whose colour the player has."""
        return seat_animals([*map(self.animal, self.seats)])[self.seats.index(seat)]

    @cached_property
    def game(self) -> list[Note]:
        """The notes since the game began."""
        since = takewhile(lambda note: note.did != Event.BEGAN_AGAIN, reversed(self.notes))
        return list(since)[::-1]

    @property
    def scores(self) -> list[int]:
        game = self.game
        seats = range(self.players)
        return [sum(note.points for note in game if note.seat == seat) for seat in seats]

    @property
    def games(self) -> list["Tally"]:
        """The table as it stood at the end of each game so far, and then as it stands."""
        ends = [place for place, note in enumerate(self.notes) if note.did == Event.BEGAN_AGAIN]
        return [*(replace(self, notes=self.notes[:end], question=None) for end in ends), self]

    @property
    def taking_off(self) -> bool:
        return self._has(Event.CHOSE_LEFTOVERS)

    @cached_property
    def step(self) -> TallyPhase:
        if self.question and self.question.solved:
            return TallyPhase.RESULT
        if self.question:
            return TallyPhase.SUM if isinstance(self.question.problem, Sum) else TallyPhase.TOTAL
        if self._has(Event.CHOSE_WINNER) or not self._still_in:
            return TallyPhase.END
        if self._has(Event.FINISHED) and not self.taking_off:
            return TallyPhase.FINISHING
        return TallyPhase.CORNERS

    @property
    def playing(self) -> bool:
        return self.step not in (TallyPhase.FINISHING, TallyPhase.END)

    @property
    def asking(self) -> Question | None:
        return self.question if self.question and not self.question.solved else None

    @property
    def winners(self) -> list[int]:
        scores = self.scores
        best = max(scores[seat] for seat in self.seats)
        return [seat for seat in self.seats if scores[seat] == best]

    @property
    def next_seat(self) -> int:
        """After a leftover tile, the same child may have another."""
        if self.taking_off:
            return self.seat
        return next((seat for seat in self.seats if seat > self.seat), self.seats[0])

    @property
    def saying(self) -> Saying:
        if self.question:
            return say(self.question)
        if self.step == TallyPhase.END:
            names = tuple(map(self.name, self.winners))
            scores = tuple(self.scores[seat] for seat in self.seats)
            outcome = Outcome(Ending.LAST_TILE_PLACED, names[0], (), scores, names)
            return Saying(Cue.RIGHT, who_won(outcome))
        if self.step == TallyPhase.FINISHING:
            return Saying(Cue.TAKE_OFF, _("Do leftover tiles come off?"))
        if self.corners:
            return Saying(Cue.TAP, _("Tap the next corner."))
        if self.taking_off:
            return Saying(Cue.TAP, _("Any tiles left? Tap their corners."))
        return Saying(Cue.TAP, _("Tap the three corners of your tile."))

    def corner(self, number: int) -> "Tally":
        if self.step != TallyPhase.CORNERS:
            return self
        corners = (*self.corners, number)
        question = Question(Sum(corners)) if len(corners) == 3 else None
        return replace(self, corners=corners, question=question)

    def joker(self) -> "Tally":
        return self._no_points(Event.PLACED)

    def draw(self) -> "Tally":
        return self._no_points(Event.DREW)

    def next(self) -> "Tally":
        return self._at(self.next_seat) if self.step == TallyPhase.RESULT else self

    def turn_to(self, seat: int) -> "Tally":
        """Real games get out of turn, so any child can say that it is theirs."""
        if seat not in self._still_in:
            return self
        if self.step == TallyPhase.RESULT:
            return self._at(seat)
        if self.step in (TallyPhase.CORNERS, TallyPhase.SUM):
            return replace(self, seat=seat)
        return self

    def join(self) -> "Tally":
        """In a class, a child joins by picking their badge."""
        return self if self.badges else self.with_players(min(self.players + 1, len(ANIMALS)))

    def seated(self, children: Collection[str]) -> "Tally":
        """A child who joins gets a new seat. One who leaves keeps theirs, with its points."""
        here = [self.badges[seat] for seat in self.seats] if self.badges else []
        if set(here) == set(children):
            return self
        renamed = dict(zip(here, put_right(here, children), strict=True))
        renamed |= {right: wrong for wrong, right in renamed.items()}
        badges = [renamed.get(badge, badge) for badge in self.badges]
        badges += sorted(set(children) - set(badges))
        away = frozenset(seat for seat, badge in enumerate(badges) if badge not in children)
        tally = replace(self, players=len(badges), badges=tuple(badges), away=away)
        return tally if self.seat in tally.seats else tally._at(self.seat)

    def with_players(self, players: int) -> "Tally":
        """A player who is taken away keeps their points, should they come back."""
        tally = replace(self, players=players)
        return tally if self.seat < players else tally._at(self.seat)

    @property
    def can_finish(self) -> bool:
        between_questions = self.step in (TallyPhase.CORNERS, TallyPhase.RESULT)
        return between_questions and not self._has(Event.FINISHED)

    def finish(self) -> "Tally":
        return self._noting(Event.FINISHED)._at(0) if self.can_finish else self

    def choose(self, leftovers: bool) -> "Tally":
        did = Event.CHOSE_LEFTOVERS if leftovers else Event.CHOSE_WINNER
        return self._noting(did) if self.step == TallyPhase.FINISHING else self

    def no_more(self) -> "Tally":
        if self.step != TallyPhase.CORNERS or not self.taking_off or self.corners:
            return self
        tally = self._noting(Event.NO_MORE_LEFT)
        return tally._at(min(tally._still_in, default=self.seat))

    def begin_again(self) -> "Tally":
        tally = self._noting(Event.BEGAN_AGAIN) if self.game else self
        return replace(tally._at(0), paused=False)

    def undo(self) -> "Tally":
        if self.corners and self.step != TallyPhase.RESULT:
            return replace(self, corners=self.corners[:-1], question=None)
        if not self.notes:
            return self
        seat = self.notes[-1].seat
        tally = replace(self, notes=self.notes[:-1], players=max(self.players, seat + 1))
        return tally._at(seat)

    def pause(self, paused: bool = True) -> "Tally":
        return replace(self, paused=paused)

    @property
    def _still_in(self) -> list[int]:
        """The seats of the players who may still have a tile to tap in."""
        done = {note.seat for note in self.game if note.did == Event.NO_MORE_LEFT}
        return [seat for seat in self.seats if seat not in done]

    def _has(self, did: Event) -> bool:
        return any(note.did == did for note in self.game)

    def _at(self, seat: int) -> "Tally":
        if seat not in self.seats:
            seat = (self._still_in or self.seats)[0]
        return replace(self, seat=seat, corners=(), question=None)

    def _noting(self, did: Event, corners: tuple[int, ...] = ()) -> "Tally":
        return replace(self, notes=(*self.notes, Note(self.seat, did, corners)))

    def _no_points(self, did: Event) -> "Tally":
        if self.step != TallyPhase.CORNERS or self.corners or self.taking_off:
            return self
        return self._noting(did)._at(self.next_seat)

    def _answered(self, question: Question, answer: int) -> "Tally":
        return self._with_a_try(FirstTry(self.seat, question.problem, answer))._marked(question)

    def _with_a_try(self, tried: FirstTry) -> "Tally":
        """A tile that is tapped in again after Undo has had its first try, at its sum and total."""
        again = any(each[:2] == tried[:2] for each in self.tries[-2:])
        if again or self._question.hint:
            return self
        return replace(self, tries=(*self.tries, tried))

    def _marked(self, question: Question) -> "Tally":
        if not question.solved:
            return replace(self, question=question)
        if self.step == TallyPhase.SUM and (total := self._total()):
            return replace(self, question=Question(total))
        noted = self._noting(Event.LEFT if self.taking_off else Event.PLACED, self.corners)
        return replace(noted, question=question)

    def _total(self) -> Total | TakeOff | None:
        """No child of this age is asked to go below zero, and the keypad has three digits."""
        score, tile = self.scores[self.seat], Sum(self.corners).tile
        if not (self.ask_total and tile and score and tile.sum):
            return None
        total = TakeOff.of(score, [tile]) if self.taking_off else Total.of(score, tile)
        return total if 0 <= total.answer < 1000 else None
