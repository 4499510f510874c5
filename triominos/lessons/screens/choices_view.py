"""The adult's page for a round: its numbers, its help, and when feedback comes."""

from collections.abc import Callable

from ipywidgets import ToggleButtons, Widget

from triominos.lessons.round import Choices, Round
from triominos.lessons.steering import FEEDBACK, HELP, name_of_help
from triominos.lessons.ticket import ExitTicket
from triominos.screens.grown_ups import heading_and_languages
from triominos.screens.parts import Panel, button, option, set_class, set_classes


class ChoicesView(Panel):
    """The page is made when first opened. The choices take effect when the adult closes it."""

    children: tuple[Widget, ...]

    def __init__(self, on_done: Callable[[Choices], None], on_last: Callable[[], None]) -> None:
        self._on_done, self._on_last = on_done, on_last
        self._open = False
        super().__init__("tri-options tri-unused")

    def render(self, round: Round) -> None:
        if round.paused and not self.children:
            self._make(round)
        if round.paused and not self._open:
            has_last = isinstance(round, ExitTicket) and round.cleared is not None
            set_classes(self._last, "tri-small" if has_last else "tri-unused")
            numbers, level, hold = round.chosen
            self._numbers.value, self._hold.value = numbers, hold
            self._help.value = name_of_help(level)
        self._open = round.paused
        set_class(self, "tri-unused", not round.paused)

    def open_fields(self) -> list[Widget]:
        return [self._numbers, self._help, self._hold] if self._open else []

    def _make(self, round: Round) -> None:
        self._numbers = ToggleButtons(options=list(round.plan.decks), _dom_classes=["tri-topics"])
        self._help = ToggleButtons(options=list(HELP))
        self._hold = ToggleButtons(options=FEEDBACK)
        self._last = button("Bring back the last summary", "", self._bring_back, "undo")
        change = "A change starts the questions again"
        adapting = "Adapts: help fades after two right answers, and returns after a slip"
        feedback = option("Feedback", self._hold, about="At the end: missed questions come last")
        if isinstance(round, ExitTicket):
            change = "Once a ticket is begun, a change waits for the next child"
            adapting = (
                "Adapts: a ticket shows no more than the question. The summary notes any other"
            )
            set_class(feedback, "tri-unused", True)
        self.children = (
            heading_and_languages("For the questions on this tablet"),
            option("Numbers", self._numbers, about=change),
            option("Help", self._help, about=adapting),
            feedback,
            Panel("tri-closing", self._last, button("Done", "tri-go", self._done, "check")),
        )

    def _bring_back(self) -> None:
        self._done()
        self._on_last()

    def _done(self) -> None:
        if self._open:
            level = HELP[self._help.value]
            self._on_done(Choices(self._numbers.value, level, self._hold.value))
