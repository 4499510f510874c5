"""Tap in a real tile's corners and its sum. The tutor answers, and the score is kept."""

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
from triominos.screens.board import cue_disc
from triominos.screens.grown_ups import heading_and_languages
from triominos.screens.markup import token
from triominos.screens.pads import Keypad, number_pad
from triominos.screens.parts import Panel, button, html, option, set_class, set_classes
from triominos.screens.speaking import Prompter
from triominos.tutor.problems import HIGHEST_CORNER, Sum
from triominos.tutor.question import Hint
from .board import animal, board
from .scores_view import ScoresView
from .tally import Tally, TallyPhase

_CORNERS = (*range(1, HIGHEST_CORNER + 1), 0)


class TallyScreen(Activity[Tally]):
    style_folders = ("games/play", "lessons/screens", "games/tile_checker")

    def __init__(self, tally: Tally) -> None:
        super().__init__()
        tap = partial(partial, self.act)
        self._prompt, self._board = Prompter(), html("tri-board")
        self._hint = button(_("Hint"), "tri-tool tri-ask tri-stays", tap(Tally.hint), "lightbulb")
        self._undo = button(_("Undo"), "tri-tool tri-stays tri-repeats", tap(Tally.undo), "undo")
        self._finish = button(_("Finish"), "tri-tool", tap(Tally.finish), "flag-checkered")
        adults = button(_("Grown-ups"), "tri-tool", tap(Tally.pause), "cog")
        self._scores = ScoresView(self.act)
        self._others = [
            button(_("Joker"), "tri-instead tri-joker", tap(Tally.joker)),
            button(_("Draw"), "tri-instead tri-back", tap(Tally.draw)),
            button(_("No more"), "tri-no-more", tap(Tally.no_more), "hand-paper"),
        ]
        corners = (
            button(
                str(n),
                f"tri-digit tri-repeats tri-corner-{n}",
                tap(partial(Tally.corner, number=n)),
            )
            for n in _CORNERS
        )
        self._numbers = number_pad(lambda n: self.act(partial(Tally.answer_sum, answer=n)))
        self._keypad = Keypad(
            lambda n: self.act(partial(Tally.type_digit, digit=n)),
            tap(Tally.erase),
            tap(Tally.enter),
        )
        self._next = button("", "", tap(Tally.next), "arrow-right")
        finishing = Panel(
            "tri-choices",
            button(
                _("Take them off"),
                "tri-choice",
                tap(partial(Tally.choose, leftovers=True)),
                "minus",
            ),
            button(
                _("Who won?"), "tri-choice", tap(partial(Tally.choose, leftovers=False)), "crown"
            ),
        )
        again = button(_("Play again"), "tri-on tri-go", tap(Tally.begin_again), "redo")
        self._below = {
            TallyPhase.CORNERS: Panel("tri-corners", *corners, *self._others),
            TallyPhase.SUM: self._numbers,
            TallyPhase.TOTAL: self._keypad,
            TallyPhase.RESULT: Panel("tri-going", self._next),
            TallyPhase.FINISHING: finishing,
            TallyPhase.END: Panel("tri-going", again),
        }
        self._page = Panel(
            "",
            html("tri-unused", f"<style>{_button_styles()}</style>"),
            Panel("tri-bar", self._prompt, self._hint, self._undo, self._finish, adults),
            self._board,
            self._scores,
            Panel("tri-answers", *self._below.values()),
            self._options(),
        )
        self.start(tally, self._page)

    def _options(self) -> Panel:
        self._players = ToggleButtons(options=range(1, len(ANIMALS) + 1))
        self._ask = ToggleButtons(options=[("The sum", False), ("The sum, then the total", True)])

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
        step, question = tally.step, tally.question
        playing = step not in (TallyPhase.FINISHING, TallyPhase.END)
        who = token(animal(tally.seat)) if playing and tally.players > 1 else ""
        cue, sentence = tally.saying
        self._prompt.show(sentence, cue_disc(cue), who)
        self._board.value = board(tally)
        self._scores.render(tally)
        asking = question if step in (TallyPhase.SUM, TallyPhase.TOTAL) else None
        said = ("", None) if tally.paused else (sentence, asking.problem if asking else None)
        self._prompt.say(*said, (tally.seat, tally.corners, asking and asking.misses))
        self._hint.disabled = not asking or asking.hint == Hint.WORKED
        self._undo.disabled = not (tally.notes or tally.corners)
        self._finish.disabled = not tally.game or tally.finish() is tally
        for each in self._others:
            each.disabled = bool(tally.corners)
        for shown, panel in self._below.items():
            set_class(panel, "tri-unused", shown != step)
        if asking:
            (self._numbers if step == TallyPhase.SUM else self._keypad).render(asking)
        self._next.description = _("Next")
        set_classes(self._next, f"tri-on tri-next tri-go tri-enter tri-{animal(tally.next_seat)}")
        self._filling = True
        self._players.value, self._ask.value = tally.players, tally.ask_total
        self._filling = False
        looks = "tri-paused " * tally.paused + "tri-taking-off" * tally.taking_off
        seat = animal(tally.seat) if playing else "nobody"
        set_classes(self._page, f"tri-lesson tri-tally tri-seat-{seat} {looks}")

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
