"""Practice: a round that is picked for each child, and ends on what they have gained."""

from collections.abc import Callable, Mapping
from time import monotonic
from typing import cast

from triominos.facts.history import History
from triominos.languages import _, ngettext
from triominos.lessons.daily import for_today
from triominos.lessons.lesson_round import LessonRound, begin_round
from triominos.lessons.round import Round, Stage
from triominos.screens.collection import MyTiles
from triominos.screens.histories import Histories, InTheBrowser
from triominos.tutor.patterns import unturned
from triominos.tutor.replies import Cue, Saying
from triominos.tutor.reports import FirstAnswer, Report
from .gains_view import Gains
from .history_view import HistoryView
from .round_screen import RoundScreen


class PracticeScreen(RoundScreen):
    """It times each first answer from the tap that brought its question, and shows no time."""

    def __init__(self, round: Round) -> None:
        self._histories: Histories = InTheBrowser()
        self._file: HistoryView | None = None
        # The question that the latest tap brought, and when. One that was resumed is not timed.
        self._asked: tuple[object, float] = None, 0
        self._took: dict[object, int] = {}
        super().__init__(round)
        self._mine = MyTiles()
        self._bar.children = (*self._bar.children, self._mine.opener)
        self._page.children = (*self._page.children, self._mine)

    def remember(self, histories: Histories) -> None:
        self._histories = histories
        self._mine.remember(histories)
        if self._file and isinstance(histories, InTheBrowser):
            self._file.histories = histories
        if self.state.over or self.state.paused:
            self.show(self.state)

    def _history_of(self, badge: str) -> History:
        badges = self._histories.badges
        return self._histories.history_of(badge or badges[0]) if badges else History()

    def _for_today(self, round: Round) -> Round:
        return for_today(cast(LessonRound, round), self._histories.today, self._history_of)

    def resumed(self, round: Round) -> Round:
        self._asked, self._took = (None, 0), {}
        return self._for_today(round)

    def steered(
        self, round: Round, usual: Round, numbers: str | None, choices: Mapping[str, str]
    ) -> Round:
        # A new day comes first, since the teacher's topic must outlast it.
        return self._for_today(super().steered(self._for_today(round), usual, numbers, choices))

    def act(self, change: Callable[[Round], Round]) -> None:
        def timed(before: Round) -> Round:
            after, now = self._for_today(change(before)), monotonic()
            question, since = self._asked
            if _on_show(after) != _on_show(before):
                self._asked = _on_show(after), now
            elif question == _on_show(after) and (after.stage == Stage.DONE or after.question.hint):
                self._took.setdefault(question, max(round(1000 * (now - since)), 1))
            return after

        super().act(timed)

    def report(self, round: Round) -> Report:
        def timed(badge: str, answer: FirstAnswer) -> tuple[str, FirstAnswer]:
            took = self._took.get((round.seed, badge, answer.number, answer.question), 0)
            return badge, answer._replace(took=took)

        told = super().report(round)
        return told.in_turns(told.turn, (timed(*each) for each in told.given))

    def render(self, round: Round) -> None:
        self._gains = self._gains_in(cast(LessonRound, round)) if round.over else []
        super().render(round)
        if round.paused and isinstance(self._histories, InTheBrowser):
            if not self._file:
                self._file = HistoryView(self._histories, self._history_changed)
                *options, closing = self._choices.children
                self._choices.children = (*options, self._file, closing)
            self._file.render()

    def _history_changed(self) -> None:
        """The round was picked for another history, so a new one waits behind the adult's page."""
        self.act(lambda round: begin_round(round.plan, round.choices, round.seed + 1).pause())

    def _gains_in(self, round: LessonRound) -> list[Gains]:
        today, badges = self._histories.today, self._histories.badges
        rounds = sorted(round.everyone, key=lambda own: own.share.seat if own.share else 0)
        return [
            Gains(own.turn or next(iter(badges), "fox"), own, self._history_of(own.turn), today)
            for own in rounds
        ]

    def saying(self, round: Round) -> Saying:
        if count := sum(len(each.new) for each in self._gains):
            return Saying(Cue.RIGHT, ngettext("You won a tile!", "You won new tiles!", count))
        if any(each.facts for each in self._gains):
            return Saying(Cue.RIGHT, _("Look at your new stars!"))
        return round.saying

    def ending(self, round: Round, badges: list[str]) -> str:
        return "".join(each.markup() for each in self._gains)


def _on_show(round: Round) -> object:
    return round.seed, round.turn, round.number, unturned(round.question.problem).written()
