"""The whole game screen. The stylesheet shows the parts that belong to the present step."""

from collections.abc import Mapping
from functools import partial

from ipywidgets import Widget

from triominos.drawing.picture import Picture
from triominos.drawing.stills import show_game
from triominos.drawing.tile import draw_table
from triominos.languages import _
from triominos.screens.activity import Activity
from triominos.screens.grown_ups import grown_ups_button
from triominos.screens.markup import onward_link, text, token
from triominos.screens.parts import Panel, button, html, set_classes
from triominos.screens.speaking import Sound
from triominos.tutor.reports import FirstAnswer, Report
from .options_view import OptionsView
from .prompts import prompt, starting_again, to_say
from .question_view import QuestionView
from .rack_view import RackView
from .reporting import answers_at_home, report
from .saved_settings import save_link, to_save
from .scores_view import ScoreSheet, ending
from .seating import seated
from .state import PlayPhase, PlayState
from .steering import steered
from .table_view import TableView


class GameScreen(Activity[PlayState]):
    style_folders = ("games/play",)

    def __init__(self, playing: PlayState) -> None:
        super().__init__()
        tap = partial(partial, self.act)
        table, rack, question = TableView(self.act), RackView(self.act), QuestionView(self.act)
        self._prompt = question.prompt
        self._ending, self._links = html("tri-ending"), html("tri-links")
        self._undo = button(_("Undo"), "tri-tool tri-undo", tap(PlayState.undo), "undo")
        adults = grown_ups_button(tap(PlayState.open_options))
        bar = Panel(
            "tri-bar",
            self._prompt,
            button(_("Play again"), "tri-tool tri-restart", tap(PlayState.play_again), "random"),
            self._undo,
            *adults,
        )
        again = button(_("Play again"), "tri-again tri-go", tap(PlayState.play_again), "random")
        confirm = Panel(
            "tri-confirm",
            html("tri-heading", text(starting_again())),
            button(_("Keep playing"), "tri-keep tri-go", tap(PlayState.uncover), "play"),
            button(_("Start again"), "tri-sure", tap(PlayState.confirm_again), "random"),
        )
        sheet = ScoreSheet()
        self._options = OptionsView(self.act) if adults else None
        options = [self._options] if self._options else []
        self._views = (table, rack, question, sheet, *options)
        self._desk = desk = Panel(
            "tri-desk",
            rack,
            question,
            Panel("tri-after", html("tri-links", onward_link()), again, self._links),
        )
        side = Panel("tri-side", rack.others, sheet)
        self._stage = Panel(
            "", bar, table, question.help, self._ending, desk, side, confirm, *options
        )
        self.start(playing, self._stage)

    def render(self, playing: PlayState) -> None:
        for view in self._views:
            view.render(playing)
        self._render_prompt(playing)
        self._undo.disabled = not playing.can_undo
        if playing.step == PlayPhase.END and playing.game.outcome:
            self._ending.value = ending(playing, playing.game.outcome)
            if self._options:
                self._links.value = save_link(playing.game, self.game_settings(playing))
        # The seat's class is kept off the stage, where it would restyle the whole table.
        over = playing.step == PlayPhase.END
        seat = "nobody" if over else playing.settings.colour(playing.player)
        set_classes(self._prompt.shown, f"tri-html tri-prompt tri-seat-{seat}")
        set_classes(self._desk, f"tri-desk tri-seat-{seat}")
        cover = playing.cover or "none"
        asks = "tri-asks" if playing.asking else ""
        set_classes(self._stage, f"tri-stage tri-step-{playing.step} tri-cover-{cover} {asks}")

    def _render_prompt(self, playing: PlayState) -> None:
        picture, sentence = prompt(playing)
        who = "crown" if playing.step == PlayPhase.END else playing.settings.animal(playing.player)
        self._prompt.show(sentence, token(who), picture)
        occasion = (playing.misfit, playing.question.misses if playing.question else None)
        self._prompt.say(*to_say(playing, sentence), occasion)
        self._prompt.sound(_sound(playing), (len(playing.game.turns), playing.step, occasion))

    def game_settings(self, playing: PlayState) -> dict[str, object]:
        settings = self._options.for_this_game(playing) if self._options else playing.settings
        return to_save(settings, playing.game)

    def report(self, playing: PlayState) -> Report:
        return report(playing)

    def answers_at_home(self, playing: PlayState, child: str) -> list[tuple[str, FirstAnswer]]:
        return answers_at_home(playing, child)

    def seated(self, playing: PlayState, children: Mapping[str, str | None]) -> PlayState:
        return seated(playing, children)

    def steered(
        self, playing: PlayState, usual: PlayState, numbers: str | None, choices: Mapping[str, str]
    ) -> PlayState:
        return steered(playing, usual.settings, choices)

    def open_fields(self) -> list[Widget]:
        return self._options.open_fields() if self._options else []

    def resumed(self, playing: PlayState) -> PlayState:
        return playing.curtained()

    def restarted(self, fresh: PlayState) -> PlayState:
        return fresh.set_like(self.state)

    def preview(self) -> Picture:
        if self.state.settings.secret:
            return Picture.of(draw_table(self.state.game.table), "A game with secret racks", 110)
        return show_game(self.state.game)


def _sound(playing: PlayState) -> Sound | None:
    question = playing.question
    if playing.misfit or (question and question.just_missed is not None):
        return Sound.AGAIN
    if question and question.hint and not question.solved:
        return None
    if playing.step == PlayPhase.END or (playing.won_a_star and question and not question.solved):
        return Sound.STAR
    if question and (question.solved or playing.step == PlayPhase.TOTAL):
        return Sound.RIGHT
    return Sound.TILE if playing.after_move else None
