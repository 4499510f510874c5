"""Tap in a real tile's corners and its sum. The tutor answers, and the score is kept."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial

from ipywidgets import ToggleButtons

from triominos.drawing.labels import dot_places
from triominos.drawing.palette import NUMBER_COLOURS, NUMBER_INKS
from triominos.drawing.picture import Picture
from triominos.drawing.shapes import Shape, oval
from triominos.drawing.svg import address, face, svg
from triominos.drawing.tile import draw_partly
from triominos.formats.codes import ANIMALS
from triominos.languages import _
from triominos.screens.activity import Activity
from triominos.screens.answering import AnsweringView
from triominos.screens.grown_ups import grown_ups_button, heading_and_languages
from triominos.screens.markup import token
from triominos.screens.parts import Button, Panel, button, html, option, set_class, set_classes
from triominos.tutor.answering import Pad
from triominos.tutor.problems import HIGHEST_CORNER, Sum
from triominos.tutor.reports import FirstAnswer, Report
from .board import board
from .reporting import answers_at_home, report
from .scores_view import ScoresView
from .tally import ASK, ASKS, Tally, TallyPhase

_CORNERS = (*range(1, HIGHEST_CORNER + 1), 0)


class TallyScreen(Activity[Tally]):
    style_folders = ("games/play", "lessons/screens", "games/tile_checker")

    def __init__(self, tally: Tally) -> None:
        super().__init__()
        tap = partial(partial, self.act)
        self._answering, self._board = AnsweringView(self.act, sounds=False), html("tri-board")
        self._undo = button(_("Undo"), "tri-tool tri-stays tri-repeats", tap(Tally.undo), "undo")
        self._finish = button(_("Finish"), "tri-tool", tap(Tally.finish), "flag-checkered")
        adults = grown_ups_button(tap(Tally.pause))
        self._scores = ScoresView(self.act)
        self._others = [
            button(_("Joker"), "tri-instead tri-joker", tap(Tally.joker)),
            button(_("Draw"), "tri-instead tri-back", tap(Tally.draw)),
            button(_("No more"), "tri-no-more", tap(Tally.no_more), "hand-paper"),
        ]
        self._next = button(_("Next"), "", tap(Tally.next), "arrow-right")
        take_off = tap(partial(Tally.choose, leftovers=True))
        leave_on = tap(partial(Tally.choose, leftovers=False))
        again = button(_("Play again"), "tri-on tri-go", tap(Tally.begin_again), "redo")
        # While no question is asked, one of these panels takes the place of the pads.
        self._below = {
            TallyPhase.CORNERS: Panel("tri-corners", *map(self._corner, _CORNERS), *self._others),
            TallyPhase.RESULT: Panel("tri-going", self._next),
            TallyPhase.FINISHING: Panel(
                "tri-choices",
                button(_("Take them off"), "tri-choice", take_off, "minus"),
                button(_("Who won?"), "tri-choice", leave_on, "crown"),
            ),
            TallyPhase.END: Panel("tri-going", again),
        }
        answering = self._answering
        pads = answering.pad(Pad.NUMBERS), answering.pad(Pad.KEYPAD)
        answering.children = (*pads, *self._below.values())
        self._page = Panel(
            "",
            html("tri-unused", f"<style>{_button_styles()}</style>"),
            Panel("tri-bar", answering.prompt, answering.hint, self._undo, self._finish, *adults),
            self._board,
            self._scores,
            answering,
            *([self._options()] if adults else []),
        )
        self.start(tally, self._page)

    def _corner(self, number: int) -> Button:
        tap = partial(self.act, partial(Tally.corner, number=number))
        return button(str(number), f"tri-digit tri-repeats tri-corner-{number}", tap)

    def _options(self) -> Panel:
        self._players = ToggleButtons(options=range(1, len(ANIMALS) + 1))
        self._ask = ToggleButtons(options=ASKS)

        def chosen(_change: object) -> None:
            if not self._filling:
                players, ask = self._players.value, self._ask.value
                self.act(lambda tally: replace(tally.with_players(players), ask_total=ask))

        for each in (self._players, self._ask):
            each.observe(chosen, "value")
        return Panel(
            "tri-options",
            heading_and_languages("Keeping the score of a game with real tiles"),
            option("Players", self._players, about="A tap on an animal makes it their turn."),
            option("Ask for", self._ask, about="The true sum is always what is scored."),
            Panel(
                "tri-closing",
                button("New game", "tri-small", partial(self.act, Tally.begin_again), "redo"),
                button("Back", "tri-go", partial(self.act, partial(Tally.pause, paused=False))),
            ),
        )

    def render(self, tally: Tally) -> None:
        saying, seat = tally.saying, tally.colour(tally.seat) if tally.playing else "nobody"
        takes_turns = tally.playing and len(tally.seats) > 1
        whose_turn = token(tally.animal(tally.seat)) if takes_turns else ""
        self._answering.show_prompt(saying, whose_turn)
        occasion = (tally.seat, tally.corners, tally.asking.misses if tally.asking else None)
        self._answering.read_aloud(tally, saying.sentence, occasion, tally.paused)
        self._answering.show_pad(tally)
        for step, panel in self._below.items():
            set_class(panel, "tri-unused", step != tally.step)
        self._board.value = board(tally)
        self._scores.render(tally)
        self._undo.disabled = not (tally.notes or tally.corners)
        self._finish.disabled = not (tally.game and tally.can_finish)
        for each in self._others:
            each.disabled = bool(tally.corners)
        coming = tally.animal(tally.next_seat)
        set_classes(self._next, f"tri-on tri-next tri-go tri-enter tri-{coming}")
        if tally.paused:
            # Filling in the adult's page must not count as a choice made on it.
            self._filling = True
            self._players.value, self._ask.value = tally.players, tally.ask_total
            self._filling = False
        paused = "tri-paused" if tally.paused else ""
        taking_off = "tri-taking-off" if tally.taking_off else ""
        set_classes(self._page, f"tri-lesson tri-tally tri-seat-{seat} {paused} {taking_off}")

    def report(self, tally: Tally) -> Report | None:
        return report(tally)

    def answers_at_home(self, tally: Tally, child: str) -> list[tuple[str, FirstAnswer]]:
        return answers_at_home(tally, child)

    def seated(self, tally: Tally, children: Mapping[str, str | None]) -> Tally:
        return tally.seated(children)

    def steered(
        self, tally: Tally, usual: Tally, numbers: str | None, choices: Mapping[str, str]
    ) -> Tally:
        ask_total = ASKS.get(choices.get(ASK, ""), False)
        return tally if ask_total == tally.ask_total else replace(tally, ask_total=ask_total)

    def restarted(self, fresh: Tally) -> Tally:
        return replace(fresh, players=self.state.players, ask_total=self.state.ask_total)

    def preview(self) -> Picture:
        corners = self.state.corners if len(self.state.corners) == 3 else (3, 1, 2)
        shown = Sum(corners)
        words = f"{self.state.saying.sentence} Such as: {shown.written(shown.answer)}"
        return Picture.of(draw_partly(corners), words, 160)


@cache
def _button_styles() -> str:
    """Each corner's button has that corner's colour and dots."""
    styles = f'.tri-joker{{--picture:url("{face("J", True, False)}")}}'
    for n in _CORNERS:
        dots = [Shape(oval(place * 0.3, 0.115), NUMBER_INKS[n]) for place in dot_places(n)]
        look = f"--fill:{NUMBER_COLOURS[n]};--on:{NUMBER_INKS[n]}"
        styles += f'.tri-corner-{n}{{{look};--picture:url("{address(svg(dots))}")}}'
    return styles
