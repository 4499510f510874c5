"""The class follows the projector: what is on it, everyone's answers, and their revealing.

The activity lives on the projector's page, whose taps come on that page's thread. Answers come on
the server's loop. So whatever is shared is behind one lock.
"""

import threading
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from triominos.languages import in_language
from triominos.screens.following import Card, Followed, Press
from triominos.screens.resuming.resumable import Resumable
from triominos.tutor.everyone import Everyone, Meaning, Step
from triominos.tutor.reports import FirstAnswer

# The spread shows so many different answers, and counts the rest together.
_MOST_BARS = 6


class Bar(NamedTuple):
    """`right` is None until the truth is shown, and for a vote."""

    given: str
    label: str
    hands: int
    right: bool | None


class Together:
    """`keep` hears each child's answer once, when it can no longer be changed.

    `changed` is called, on any thread, when the tablets have something new to show.
    """

    def __init__(
        self, keep: Callable[[dict[str, FirstAnswer]], object], changed: Callable[[], object]
    ) -> None:
        self._keep, self._changed = keep, changed
        self._lock = threading.RLock()
        self._activities: dict[str, Resumable[Any]] = {}
        self._name = ""
        self.followed: Followed[Any] | None = None
        self.everyone = Everyone()
        # This rises whenever the tablets' card changes, and `question` only with a new question.
        self.turn = self.question = 0
        self._cards: dict[str, Card] = {}
        self._kept: set[tuple[Hashable, ...]] = set()
        self._key: Hashable = None

    def show(self, name: str, activity: Resumable[Any]) -> None:
        """The projector's page calls this for each activity that it builds."""
        if activity.screen.followed(activity.state):
            with self._lock:
                self._activities[name] = activity
            activity.screen.follow = partial(self._before_a_tap, name)
            activity.listen(lambda _state: self._look())

    def turn_to(self, name: str) -> None:
        """`name` is the activity that the projector now has on show, or "" for none."""
        with self._lock:
            self._name = name
            self._look()

    def forget(self) -> None:
        """The projector's page has gone, or has another notebook."""
        with self._lock:
            self._activities.clear()
            self.turn_to("")

    def press(self, button: Press) -> None:
        """For the phone's buttons and the spread's. It must run as the projector's page does."""
        with self._lock:
            activity, followed = self._activities.get(self._name), self.followed
            if not (activity and followed):
                return
            if button == "reveal" and followed.pressed(button) is activity.state:
                self._reveal_more()
                return
        activity.act(lambda _state: followed.pressed(button))

    def answer(self, question: object, badge: str, given: str) -> None:
        """An answer to an earlier question may come late, and is dropped."""
        with self._lock:
            if question == self.question and self.followed and self.followed.meaning(given):
                self.everyone.answer(badge, given)

    def talk_about(self, given: str) -> None:
        with self._lock:
            shown = self.everyone.step > Step.OPEN and given in self.everyone.answers.values()
            self.everyone.talking = given if shown else ""

    def card(self, language: str) -> Card | None:
        with self._lock:
            if self.followed and language not in self._cards:
                with in_language(language):
                    self._cards[language] = self.followed.card(self.everyone.step == Step.TRUTH)
            return self._cards.get(language)

    @property
    def is_open(self) -> bool:
        return bool(self.followed and self.followed.asks and self.everyone.step == Step.OPEN)

    def bars(self) -> list[Bar]:
        """How the answers were spread. Once the truth is shown, it has a bar in any case."""
        with self._lock:
            everyone, followed = self.everyone, self.followed
            if not (followed and everyone.answers) or everyone.step == Step.OPEN:
                return []
            shown, bars = everyone.step == Step.TRUTH, []
            for given, count in everyone.spread:
                label, first = followed.meaning(given) or Meaning(given, None)
                bars.append(Bar(given, label, count, first.right if first and shown else None))
            # However rare a right answer is, it is not lost among the rest.
            rest = [bar for bar in bars[_MOST_BARS:] if not bar.right]
            bars = [bar for bar in bars if bar not in rest]
            if shown and followed.truth() and not any(bar.right for bar in bars):
                bars.append(Bar("", followed.truth(), 0, True))
            if rest:
                bars.append(Bar("", "…", sum(bar.hands for bar in rest), None))
            return bars

    def _before_a_tap(self, name: str, wanted: Any) -> Any:  # noqa: ANN401
        """Gives the state that the projector is to show, which may be the one that it has."""
        with self._lock:
            activity, followed, everyone = self._activities.get(name), self.followed, self.everyone
            if not (activity and followed and everyone.answers) or name != self._name:
                return wanted
            is_next = wanted == followed.pressed("next")
            is_reveal = not is_next and wanted == followed.pressed("reveal")
            if not (is_next or is_reveal):
                return wanted
            # A slide has no Reveal of its own, so its Next shows the truth before it goes on.
            next_reveals = followed.truth() and followed.pressed("reveal") is activity.state
            if everyone.step == Step.OPEN or (everyone.step == Step.SPREAD and next_reveals):
                self._reveal_more()
                return activity.state
            winner = everyone.winner(followed.can_be_voted)
            return followed.voted(winner) if is_next and winner else wanted

    def _reveal_more(self) -> None:
        step = self.everyone.step
        if self.followed and self.followed.asks and step < Step.TRUTH:
            has_a_spread = step == Step.OPEN and self.everyone.answers
            self._go_to(Step.SPREAD if has_a_spread else Step.TRUTH)
            self._new_card()

    def _look(self) -> None:
        """Follows whatever the projector now shows."""
        with self._lock:
            activity = self._activities.get(self._name)
            followed = activity.screen.followed(activity.state) if activity else None
            key = (self._name, followed.key) if followed else None
            hidden_again = self.followed and followed and self.followed.revealed > followed.revealed
            if key != self._key or hidden_again:
                self._go_to(Step.SPREAD)
                self._key, self.everyone = key, Everyone()
                self.question += 1
            elif not followed:
                return
            self.followed = followed
            if followed and followed.revealed:
                self._go_to(Step.TRUTH)
            self._new_card()

    def _go_to(self, step: Step) -> None:
        """A child who meets the same question again, after Back, has had their first answer."""
        everyone = self.everyone
        if everyone.step == Step.OPEN and self.followed:
            firsts = {}
            for badge, given in everyone.answers.items():
                meaning = self.followed.meaning(given)
                if meaning and meaning.first and (self._key, badge) not in self._kept:
                    self._kept.add((self._key, badge))
                    firsts[badge] = meaning.first
            self._keep(firsts)
        everyone.step, everyone.talking = max(everyone.step, step), ""

    def _new_card(self) -> None:
        self._cards = {}
        self.turn += 1
        self._changed()
