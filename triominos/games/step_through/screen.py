"""The step-through screen. It borrows the game's table, rack and score sheet."""

from collections.abc import Callable
from functools import partial

from ipywidgets import IntSlider

from triominos.drawing import chart
from triominos.drawing.picture import Picture
from triominos.drawing.stills import show_game
from triominos.drawing.svg import svg
from triominos.games.play.prompts import prompt
from triominos.games.play.rack_view import RackView
from triominos.games.play.saved_settings import seating
from triominos.games.play.scores_view import ScoreSheet
from triominos.games.play.state import PlayPhase, PlayState
from triominos.games.play.table_view import TableView
from triominos.languages import _, short
from triominos.rules import Draw, Game
from triominos.screens.activity import Activity
from triominos.screens.markup import aid_picture, icon, signed, text, token
from triominos.screens.parts import Panel, button, html, set_class, set_classes
from triominos.screens.speaking import Prompter
from triominos.tutor.question import Hint, Question
from .asking import also_fits, to_ask
from .card import card
from .games_view import GamesView
from .state import Position, StepThrough
from .stops import Kind
from .telling import strategy_name, told

_KEYS: dict[str, Callable[[StepThrough], StepThrough]] = {
    "forward": StepThrough.forward,
    "backward": StepThrough.back,
    "deeper": StepThrough.reveal,
}


class StepThroughScreen(Activity[StepThrough]):
    style_folders = ("games/play", "games/step_through")

    def __init__(self, stepping: StepThrough) -> None:
        super().__init__()
        tap = partial(partial, self.act)
        self._prompt, self._title = Prompter(), html("tri-title")
        self._card, self._chart = html("tri-about"), html("tri-chart")
        self._help, self._ask = html("tri-help"), html("tri-to-ask")
        self._table, self._rack = TableView(self._choose, lettered=True), RackView(self._choose)
        self._sheet, self._games = ScoreSheet(), GamesView(self.act)
        self._back = button(_("Back"), "tri-repeats tri-stays", tap(StepThrough.back), "arrow-left")
        self._reveal = button(_("Reveal"), "tri-repeats tri-stays", tap(StepThrough.reveal), "eye")
        self._next = button(
            _("Next"), "tri-repeats tri-stays", tap(StepThrough.next), "arrow-right"
        )
        self._what_if = button(_("What if?"), "tri-tool", tap(StepThrough.what_if), "code-branch")
        self._return = button(
            _("Return"), "tri-tool tri-return", tap(StepThrough.back_to_prepared), "reply"
        )
        self._notes = button(
            _("Notes"), "tri-tool tri-toggle tri-stays", tap(StepThrough.toggle_notes), "clipboard"
        )
        self._turn = html("tri-turn")
        self._slider = IntSlider(description=_("Turn"), readout=False, continuous_update=False)
        self._slider.observe(self._slid, "value")
        self._rendering = False
        controls = Panel(
            "tri-controls",
            Panel("tri-three", self._back, self._reveal, self._next),
            Panel("tri-slider", self._turn, self._slider),
            self._return,
            self._what_if,
            self._notes,
            button(_("Games"), "tri-tool", tap(StepThrough.pause), "cog"),
        )
        self._page = Panel(
            "",
            Panel("tri-bar", self._prompt, self._title),
            *(self._table, self._help, self._rack, self._card, self._sheet, self._chart),
            *(self._ask, controls, self._games),
        )
        self.start(stepping, self._page)
        self.taps.on_key(self._pressed)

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
        sentence = (
            prompt(playing).sentence if stepping.hand else told(stop, revealed, position.coming)
        )
        self._prompt.show(sentence, token(animal or "flag"))
        asking = stop.problem if stop.asks and not revealed else None
        self._prompt.say(*(("", None) if stepping.paused else (sentence, asking)), playing.misfit)
        self._title.value = _title(position)
        self._card.value, self._help.value = card(position), _worked(position)
        self._chart.value = _chart(playing) if stepping.notes else ""
        set_class(self._notes, "tri-ticked", stepping.notes)
        self._ask.value = _ask(position)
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
        for each, green in ((self._reveal, hidden), (self._next, not hidden)):
            set_class(each, "tri-go", green)
        last = position.stops[-1]
        turn = _("Turn {turn} of {turns}") if last.game.over else _("Turn {turn}")
        where = turn.format(turn=stop.turn, turns=last.turn - 1) if stop.turn else _("The start")
        if stop.game.over and stop.turn == last.turn:
            where = _("The end")
        self._turn.value = text(where)
        self._rendering = True
        try:
            with self._slider.hold_sync():
                self._slider.max, self._slider.value = last.turn, stop.turn
        finally:
            self._rendering = False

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
        lines = (
            stop.problem.written(stop.problem.answer) for stop in position.stops if stop.problem
        )
        return Picture(show_game(position.stop.game).png, "\n".join([position.title, *lines]))


def _title(position: Position) -> str:
    title = _(position.title) if position.stop.kind == Kind.START else ""
    title = _("What if?") if position.prepared else title
    code = position.settings.code
    label = text(_("Game code"))
    shown = f'<p class="tri-code"><small>{label}</small><b>{code}</b></p>' if code else ""
    return f"<p>{text(title)}</p>{shown}" if title else shown


def _ask(position: Position) -> str:
    more = ""
    if position.class_chooses:
        more = f"<b>{_how_to_choose(position)}</b> Next would choose for the class."
    elif position.stop.kind == Kind.FIT and position.revealed:
        others = also_fits(position.stop.game, position.coming)
        more = "Also right: " + "; ".join(others[:3]) + "; …" * (len(others) > 3) if others else ""
    elif 0 < position.revealed < position.to_reveal:
        more = "Reveal again: " + ("how to work it out", "a second way")[position.revealed - 1]
    question = to_ask(position.stop, bool(position.revealed), position.settings.prefer)
    return f"<p>{icon('comments')} <b>Ask:</b> {text(question)}</p><small>{more}</small>"


def _how_to_choose(position: Position) -> str:
    moves = position.stop.game.legal_moves
    if not position.revealed:
        return "Tap a tile and its spot, or Draw."
    if Draw() not in moves:
        return "Tap a tile, then its spot."
    return "Tap Draw, or a tile and the joker." if moves[1:] else "Tap Draw."


def _worked(position: Position) -> str:
    way, problem = position.working, position.stop.problem
    if not (way and problem):
        return ""
    name = f"<p>{text(strategy_name(way.strategy))}</p>"
    return f"<div>{name}{aid_picture(Question(problem, way.strategy, Hint.WORKED))}</div>"


def _chart(playing: PlayState) -> str:
    """It shows no more than the score sheet does."""
    game = playing.game
    lines = [[start] for start in Game.begin(game.deal, game.rules).totals]
    for turn in game.turns[:-1] if playing.step == PlayPhase.SUM else game.turns:
        for name, line in zip(game.players, lines, strict=True):
            line.append(turn.total if name == turn.player else line[-1])
    if playing.known_scores != [line[-1] for line in lines]:
        lines = [[*line, score] for line, score in zip(lines, playing.known_scores, strict=True)]
    named = dict(zip(game.players, lines, strict=True))
    drawing = chart.draw_chart({playing.settings.animal(n): line for n, line in named.items()})
    scores = "; ".join(f"{short(n)}: {', '.join(map(signed, line))}" for n, line in named.items())
    label = text(_("Scores turn by turn. {scores}").format(scores=scores))
    return f'<div role="img" aria-label="{label}">{svg(drawing, chart.WIDTH, chart.HEIGHT)}</div>'
