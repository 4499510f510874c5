"""After a move: the enlarged tile, the question and its buttons, then what the move earned."""

from functools import partial
from math import ceil, sqrt

from ..i18n import _, short
from ..rules import JOKER, Draw, Game, Place, Swap, Turn
from ..tutor.problems import Sum, TakeOff
from ..tutor.question import Hint, Question
from ..widgets.activity import Act
from ..widgets.asking import equation
from ..widgets.markup import aid_picture, icon, tile_image, token
from ..widgets.pads import Keypad, number_pad
from ..widgets.parts import Panel, button, html, set_classes
from .state import ASKING, PlayPhase, PlayState


class QuestionView(Panel):
    """`help` is the tutor's picture, which lies over the table."""

    def __init__(self, act: Act[PlayState]) -> None:
        self._card, self.help = html("tri-card"), html("tri-help")
        self._numbers = number_pad(lambda n: act(partial(PlayState.answer_sum, answer=n)))
        self._keypad = Keypad(
            lambda n: act(partial(PlayState.type_digit, digit=n)),
            partial(act, PlayState.erase),
            partial(act, PlayState.enter),
        )
        self._hint = button(
            _("Hint"), "tri-tool tri-ask", partial(act, PlayState.hint), "lightbulb"
        )
        self._next = button("", "tri-next", partial(act, PlayState.next_turn), "arrow-right")
        self._lift = button("", "tri-lift", partial(act, PlayState.lift_curtain), "eye")
        show = button(
            _("Show the sum"), "tri-show tri-go tri-enter", partial(act, PlayState.show_sum), "eye"
        )
        pads = (self._numbers, self._keypad)
        super().__init__("tri-asking", self._card, self._hint, *pads, show, self._next, self._lift)

    def render(self, playing: PlayState) -> None:
        question, shown = playing.question, ""
        if playing.step == PlayPhase.CURTAIN:
            animal = playing.settings.animal(playing.player)
            self._card.value = f'<div class="tri-curtain">{token(animal)}</div>'
            self._lift.description = _("I am {name}").format(name=short(playing.player))
            set_classes(self._lift, "tri-lift tri-go tri-enter")
        elif playing.step == PlayPhase.RESULT:
            self._card.value = _result(playing)
        elif question:
            self._card.value = _question(playing, question)
        if playing.step in (PlayPhase.RESULT, PlayPhase.TAKEN_OFF):
            self._label_next(playing)
        if playing.step in ASKING and question:
            (self._numbers if playing.step == PlayPhase.SUM else self._keypad).render(question)
            self._hint.disabled = question.hint == Hint.WORKED
            if question.hint:
                shown = aid_picture(question)
        self.help.value = shown
        set_classes(self._numbers, f"tri-numbers tri-for-{playing.settings.tiles}")

    def _label_next(self, playing: PlayState) -> None:
        name = playing.game.turn or next((name for name, _ in playing.still_to_take_off), None)
        if name is None:
            self._next.description, who = _("Who won?"), "crown"
        else:
            self._next.description = _("Next: {name}").format(name=short(name))
            who = playing.settings.animal(name)
        set_classes(self._next, f"tri-next tri-go tri-enter tri-{who}")


def latest_tile(game: Game) -> str:
    """The tile of the latest move, lying as it does on the table."""
    tile = game.turns[-1].tile
    return tile_image(
        tile, all(spot.points_up for spot, laid in game.table.items() if laid == tile)
    )


def _question(playing: PlayState, question: Question) -> str:
    if isinstance(question.problem, TakeOff):
        tiles = question.problem.tiles
        images = "".join(tile_image(tile, dots=len(tiles) <= 2) for tile in tiles)
        across = min(len(tiles), ceil(sqrt(len(tiles) * 1.6)))
        about = f'<div class="tri-held" style="--across:{across}">{images}</div>'
    elif playing.step == PlayPhase.TOTAL:
        tile = playing.last.tile
        about = (
            f'{latest_tile(playing.game)}<p class="tri-done">{Sum.of(tile).written(tile.sum)}</p>'
        )
    else:
        about = latest_tile(playing.game)
    return f'<div class="tri-question">{about}</div>{equation(question)}'


def _result(playing: PlayState) -> str:
    turn, shown, lines = playing.last, latest_tile(playing.game), ""
    settings = playing.settings
    if isinstance(turn.move, Swap):
        shown = f"{shown}{icon('exchange-alt')}{tile_image(JOKER)}"
    elif isinstance(turn.move, Draw) and settings.secret and settings.is_computer(turn.player):
        shown = token("back")
    elif isinstance(turn.move, Draw):
        shown = f"{token('back')}{icon('arrow-right')}{shown}"
    elif not turn.tile.is_joker:
        lines = equation(Question(Sum.of(turn.tile), solved=True))
    if playing.question:
        shown = f"{token('star')}{shown}{token('star')}"
    animal = token(settings.animal(turn.player))
    if playing.game.rules.scoring == "counters":
        lines += f'<p class="tri-earned">{animal}{_counters(turn)}</p>'
    elif isinstance(turn.move, Place):
        total = f"{turn.total - turn.earned} + {turn.earned} = <b>{turn.total}</b>"
        lines += f'<p class="tri-earned">{animal}<span>{total}</span></p>'
    return f'<div class="tri-result"><div>{shown}</div>{lines}</div>'


def _counters(turn: Turn) -> str:
    kept = token("counter") * min(turn.total, turn.total - turn.earned)
    change = {1: token("counter", "tri-won"), -1: token("counter", "tri-paid"), 0: ""}[turn.earned]
    sign = {1: "+ 1 = ", -1: "− 1 = ", 0: ""}[turn.earned]
    before = f"{turn.total - turn.earned} " if sign else ""
    return (
        f'<span class="tri-counters">{kept}{change}</span>'
        f"<span>{before}{sign}<b>{turn.total}</b></span>"
    )
