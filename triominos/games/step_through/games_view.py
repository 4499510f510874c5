"""The teacher's page: which game to step through, and where to stop."""

from dataclasses import replace
from functools import partial

from triominos.formats.codes import Code
from triominos.games.play.saved_settings import restored, save_link, seating
from triominos.games.play.settings import COMPUTERS
from triominos.rules import Game
from triominos.rules.opponents import Opponent
from triominos.screens.activity import Act
from triominos.screens.grown_ups import Opener, heading_and_languages
from triominos.screens.markup import text
from triominos.screens.parts import Button, Panel, button, html, option, set_class
from triominos.screens.seed import fixed_seed
from .prepared import PREPARED, Prepared
from .state import AGAINST_THE_COMPUTER, Change, Position, StepThrough
from .stops import Kind

_STOPS = {
    Kind.FIT: "Which tile fits?",
    Kind.PLACED: "The tile placed",
    Kind.SUM: "Its sum",
    Kind.TOTAL: "The new total",
}
_KEY_REVEALS = {1: "The answer", 2: "And how", 3: "And a second way"}


class GamesView(Panel):
    def __init__(self, act: Act[StepThrough]) -> None:
        def pick(label: str, change: Change) -> Button:
            return button(label, "tri-pick tri-stays tri-repeats", partial(act, change))

        self._ready: dict[str, Button] = {}
        shelf = []
        for prepared in PREPARED:
            opens = button(prepared.title, "", partial(act, partial(_open_ready, prepared)))
            self._ready[prepared.title] = opens
            purpose = html("tri-purpose", f"<p>{text(prepared.purpose)}</p>")
            shelf.append(Panel("tri-ready", opens, purpose))
        self._stops = {
            kind: pick(name, partial(StepThrough.toggle, kind=kind))
            for kind, name in _STOPS.items()
        }
        self._depths = {
            depth: pick(name, partial(replace, key_reveals=depth))
            for depth, name in _KEY_REVEALS.items()
        }
        computers = [
            button(name, "tri-pick", partial(act, partial(_open_against, computer)), "robot")
            for name, computer in COMPUTERS.items()
        ]
        self._opener, self._links = Opener(act, _open_saved, _open_code), html("tri-links")
        race = f"A new deal, and a race to {AGAINST_THE_COMPUTER.target}"
        game_form = Panel(
            "tri-form",
            option("The class against the computer", Panel("tri-picks", *computers), about=race),
            option("Another deal", self._opener.code_box, about="The class chooses the moves"),
        )
        stops = Panel("tri-picks", *self._stops.values())
        stops_form = Panel(
            "tri-form",
            option("Stop at", stops, about="Tap one to leave it out. One must stay."),
            option("The forward key reveals", Panel("tri-picks", *self._depths.values())),
        )
        carry_on = partial(act, StepThrough.carry_on)
        back = button("Back to this game", "tri-resume tri-go", carry_on, "arrow-left")
        super().__init__(
            "tri-options",
            heading_and_languages("Choose a game"),
            Panel("tri-shelf", *shelf),
            game_form,
            self._opener.problem,
            html("tri-heading", "Choose the stops"),
            stops_form,
            Panel("tri-footer", Panel("tri-files", self._opener.file_picker, self._links), back),
        )

    def render(self, stepping: StepThrough) -> None:
        if not stepping.paused:
            self._opener.clear()
            return
        for kind, each in self._stops.items():
            _tick(each, kind not in stepping.left_out)
            each.disabled = stepping.toggle(kind) is stepping
        for depth, each in self._depths.items():
            _tick(each, depth == stepping.key_reveals)
        for title, each in self._ready.items():
            _tick(each, title == stepping.position.title)
        game = stepping.position.stops[-1].game
        self._links.value = save_link(game, seating(stepping.position.settings, game))


def _tick(each: Button, on: bool) -> None:
    each.icon = "check" if on else ""
    each.add_class("tri-toggle")
    set_class(each, "tri-ticked", on)


def _open_ready(prepared: Prepared, stepping: StepThrough) -> StepThrough:
    return stepping.go(Position.ready(prepared))


def _open_against(computer: Opponent, stepping: StepThrough) -> StepThrough:
    return stepping.go(Position.against(computer, fixed_seed()))


def _open_saved(stepping: StepThrough, game: Game, saved: object) -> StepThrough:
    position = Position.of(game)
    # A projector shows every rack, and asks its own questions.
    settings = replace(restored(game, saved, position.settings), secret=False, ask="nothing")
    return stepping.go(replace(position, settings=settings))


def _open_code(stepping: StepThrough, code: Code) -> StepThrough:
    return stepping.go(Position.coded(code))
