"""The whole game screen. The stylesheet shows the parts that belong to the present step."""

from functools import partial

from ipywidgets import Widget

from ...pictures.picture import Picture
from ...pictures.scenes import show_game
from ...pictures.table import draw_table
from ...words import _
from ..activity import Activity
from ..markup import text, token
from ..parts import Panel, button, html, set_classes
from ..speaking import Prompter
from .ending import ending
from .links import links
from .options_view import OptionsView
from .prompts import prompt, starting_again, to_say
from .question_view import QuestionView
from .rack_view import RackView
from .saved_settings import to_save
from .score_sheet import ScoreSheet
from .sitting import Sitting, Step
from .table_view import TableView


class GameScreen(Activity[Sitting]):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        tap = partial(partial, self.act)
        self._prompt = Prompter()
        self._ending, self._links = html("tri-ending"), html("tri-links")
        self._undo = button(_("Undo"), "tri-tool tri-undo", tap(Sitting.undo), "undo")
        bar = Panel(
            "tri-bar",
            self._prompt,
            button(_("Play again"), "tri-tool tri-restart", tap(Sitting.play_again), "random"),
            self._undo,
            button(_("Grown-ups"), "tri-tool tri-adults", tap(Sitting.open_options), "cog"),
        )
        again = button(_("Play again"), "tri-again tri-go", tap(Sitting.play_again), "random")
        confirm = Panel(
            "tri-confirm",
            html("tri-heading", text(starting_again())),
            button(_("Keep playing"), "tri-keep tri-go", tap(Sitting.uncover), "play"),
            button(_("Start again"), "tri-sure", tap(Sitting.confirm_again), "random"),
        )
        table, rack, question = TableView(self.act), RackView(self.act), QuestionView(self.act)
        sheet, options = ScoreSheet(), OptionsView(self.act)
        self._options = options
        self._views = (table, rack, question, sheet, options)
        self._desk = desk = Panel(
            "tri-desk", rack, question, Panel("tri-after", again, self._links)
        )
        side = Panel("tri-side", rack.others, sheet)
        self._stage = Panel(
            "", bar, table, question.help, self._ending, desk, side, confirm, options
        )
        self.start(sitting, self._stage)

    def render(self, sitting: Sitting) -> None:
        for view in self._views:
            view.render(sitting)
        self._render_prompt(sitting)
        self._undo.disabled = not sitting.can_undo
        if sitting.step == Step.END and sitting.game.outcome:
            self._ending.value = ending(sitting, sitting.game.outcome)
            self._links.value = links(sitting.game, self.game_settings(sitting))
        # Not on the stage: a change of colours there would restyle the whole table.
        seat = "nobody" if sitting.step == Step.END else sitting.settings.animal(sitting.player)
        set_classes(self._prompt.shown, f"tri-html tri-prompt tri-seat-{seat}")
        set_classes(self._desk, f"tri-desk tri-seat-{seat}")
        cover = sitting.cover or "none"
        set_classes(self._stage, f"tri-stage tri-step-{sitting.step} tri-cover-{cover}")

    def _render_prompt(self, sitting: Sitting) -> None:
        picture, sentence = prompt(sitting)
        who = "crown" if sitting.step == Step.END else sitting.settings.animal(sitting.player)
        self._prompt.show(sentence, token(who), picture)
        occasion = (sitting.misfit, sitting.question and sitting.question.misses)
        self._prompt.say(*to_say(sitting, sentence), occasion)

    def game_settings(self, sitting: Sitting) -> dict[str, object]:
        return to_save(sitting.settings, sitting.game)

    def open_fields(self) -> list[Widget]:
        return self._options.open_fields()

    def resumed(self, sitting: Sitting) -> Sitting:
        return sitting.curtained()

    def restarted(self, fresh: Sitting) -> Sitting:
        return fresh.set_like(self.state)

    def preview(self) -> Picture:
        if self.state.settings.secret:
            return Picture.of(draw_table(self.state.game.table), "A game with secret racks", 110)
        return show_game(self.state.game)
