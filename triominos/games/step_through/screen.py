"""The step-through screen. It borrows the game's table, rack and score sheet."""

from collections.abc import Callable
from functools import partial

from ipywidgets import IntSlider

from triominos.drawing.picture import Picture
from triominos.drawing.stills import show_game
from triominos.games.play.prompts import prompt
from triominos.games.play.rack_view import RackView
from triominos.games.play.saved_settings import seating
from triominos.games.play.scores_view import ScoreSheet
from triominos.games.play.state import PlayState
from triominos.games.play.table_view import TableView
from triominos.languages import _
from triominos.screens.activity import Activity
from triominos.screens.markup import home_link, text, token
from triominos.screens.parts import Button, Panel, button, html, set_class, set_classes
from triominos.screens.speaking import Prompter
from . import panels
from .following import FollowedStop
from .games_view import GamesView
from .state import Change, StepThrough
from .stops import Kind
from .telling import told

_KEYS: dict[str, Change] = {
    "forward": StepThrough.forward,
    "backward": StepThrough.back,
    "deeper": StepThrough.reveal,
}


class StepThroughScreen(Activity[StepThrough]):
    style_folders = ("games/play", "games/step_through")

    def __init__(self, stepping: StepThrough) -> None:
        super().__init__()
        self._prompt, self._title = Prompter(), html("tri-title")
        self._card, self._chart = html("tri-about"), html("tri-chart")
        self._help, self._ask = html("tri-help"), html("tri-to-ask")
        self._table = TableView(self._choose, lettered=True)
        self._rack = RackView(self._choose, lettered=True)
        self._sheet, self._games = ScoreSheet(), GamesView(self.act)
        step, toggle = "tri-repeats tri-stays", "tri-tool tri-toggle tri-stays"
        self._back = self._button(_("Back"), step, StepThrough.back, "arrow-left")
        self._reveal = self._button(_("Reveal"), step, StepThrough.reveal, "eye")
        self._next = self._button(_("Next"), step, StepThrough.next, "arrow-right")
        self._what_if = self._button(_("What if?"), "tri-tool", StepThrough.what_if, "code-branch")
        self._notes = self._button(_("Notes"), toggle, StepThrough.toggle_notes, "clipboard")
        self._turn = html("tri-turn")
        self._slider = IntSlider(description=_("Turn"), readout=False, continuous_update=False)
        self._slider.observe(self._slid, "value")
        self._rendering = False
        controls = Panel(
            "tri-controls",
            Panel("tri-three", self._back, self._reveal, self._next),
            Panel("tri-slider", self._turn, self._slider),
            self._button(_("Return"), "tri-tool tri-return", StepThrough.back_to_prepared, "reply"),
            self._what_if,
            self._notes,
            self._button(_("Games"), "tri-tool", StepThrough.pause, "cog"),
            html("tri-links", home_link()),
        )
        self._page = Panel(
            "",
            Panel("tri-bar", self._prompt, self._title),
            *(self._table, self._help, self._rack, self._card, self._sheet, self._chart),
            *(self._ask, controls, self._games),
        )
        self.start(stepping, self._page)
        self.taps.on_key(self._pressed)

    def _button(self, label: str, classes: str, change: Change, icon: str) -> Button:
        return button(label, classes, partial(self.act, change), icon)

    def _pressed(self, key: str) -> None:
        if not self.state.paused:
            self.act(_KEYS[key])

    def _choose(self, tap: Callable[[PlayState], PlayState]) -> None:
        self.act(partial(StepThrough.choose, tap=tap))

    def _slid(self, _change: object) -> None:
        if not self._rendering:
            self.act(partial(StepThrough.jump, turn=self._slider.value))

    def render(self, stepping: StepThrough) -> None:
        position, playing = stepping.position, stepping.playing
        stop, revealed = position.stop, bool(position.revealed)
        for view in (self._table, self._rack, self._sheet):
            view.render(playing)
        self._games.render(stepping)
        undecided = stop.kind in (Kind.ENDING, Kind.LEFTOVERS, Kind.WINNER)
        animal = None if undecided else position.settings.animal(stop.player)
        if stepping.hand:
            sentence = prompt(playing).sentence
        else:
            sentence = told(stop, revealed, position.coming)
        self._prompt.show(sentence, token(animal or "flag"))
        asking = stop.problem if stop.asks and not revealed else None
        if stepping.paused:
            sentence, asking = "", None
        self._prompt.say(sentence, asking, playing.misfit)
        self._title.value = panels.title(position)
        self._card.value, self._help.value = panels.about(position), panels.worked(position)
        self._chart.value = panels.score_chart(playing) if stepping.notes else ""
        set_class(self._notes, "tri-ticked", stepping.notes)
        self._ask.value = panels.for_the_teacher(position)
        self._render_controls(stepping)
        looks = {
            "tri-at-fit": stop.kind == Kind.FIT,
            "tri-open": position.class_chooses,
            "tri-wondering": position.prepared,
            "tri-paused": stepping.paused,
            "tri-with-notes": stepping.notes,
        }
        states = " ".join(name for name, holds in looks.items() if holds)
        set_classes(self._page, f"tri-walk tri-seat-{animal or 'nobody'} {states}")

    def _render_controls(self, stepping: StepThrough) -> None:
        position, stop = stepping.position, stepping.position.stop
        hidden = stop.asks and not position.revealed
        self._back.disabled, self._next.disabled = not stepping.steps, not stepping.can_go_on
        self._reveal.disabled = position.revealed == position.to_reveal
        self._what_if.disabled = position.class_chooses
        set_class(self._reveal, "tri-go", hidden)
        set_class(self._next, "tri-go", not hidden)
        last = position.stops[-1]
        if stop.turn == 0:
            where = _("The start")
        elif stop.game.over and stop.turn == last.turn:
            where = _("The end")
        else:
            where = _("Turn {turn} of {turns}") if last.game.over else _("Turn {turn}")
        self._turn.value = text(where.format(turn=stop.turn, turns=last.turn - 1))
        # Moving the slider from here must not count as the teacher's jump.
        self._rendering = True
        try:
            with self._slider.hold_sync():
                self._slider.max, self._slider.value = last.turn, stop.turn
        finally:
            self._rendering = False

    def followed(self, stepping: StepThrough) -> FollowedStop:
        return FollowedStop(stepping)

    def game_settings(self, stepping: StepThrough) -> dict[str, object]:
        return seating(stepping.position.settings, stepping.position.stop.game)

    def restarted(self, fresh: StepThrough) -> StepThrough:
        stepping = self.state
        return StepThrough(
            stepping.position.from_the_start(),
            left_out=stepping.left_out,
            key_reveals=stepping.key_reveals,
            notes=stepping.notes,
        )

    def preview(self) -> Picture:
        position = self.state.position
        problems = [stop.problem for stop in position.stops if stop.problem]
        lines = [problem.written(problem.answer) for problem in problems]
        return Picture(show_game(position.stop.game).png, "\n".join([position.title, *lines]))
