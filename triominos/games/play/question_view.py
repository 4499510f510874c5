"""After a move: the enlarged tile, the question and its buttons, then what the move earned."""

from functools import partial
from math import ceil, sqrt

from triominos.formats.badges import called
from triominos.languages import _
from triominos.rules import JOKER, Draw, Game, Place, Swap, Turn
from triominos.screens.activity import Act
from triominos.screens.answering import AnsweringView, Buttons, Option
from triominos.screens.asking import equation
from triominos.screens.markup import aid_picture, icon, tile_image, token
from triominos.screens.parts import button, html, set_classes
from triominos.tutor.answering import Pad
from triominos.tutor.problems import HIGHEST_CORNER, Blank, Chosen, Sum, TakeOff, Term, Total
from triominos.tutor.question import Question
from .idea_pictures import idea_picture
from .ideas import FALSE, NO_DOUBLE, TRUE, Idea
from .state import PlayPhase, PlayState


class QuestionView(AnsweringView):
    """`help` is the tutor's picture, which lies over the table."""

    def __init__(self, act: Act[PlayState]) -> None:
        super().__init__(act, "tri-asking")
        self._card, self.help = html("tri-card"), html("tri-help")
        self._next = button("", "tri-next", partial(act, PlayState.next_turn), "arrow-right")
        self._lift = button(
            "", "tri-lift tri-go tri-enter", partial(act, PlayState.lift_curtain), "eye"
        )
        show = button(
            _("Show the sum"), "tri-show tri-go tri-enter", partial(act, PlayState.show_sum), "eye"
        )
        # This Hint button goes away with its question, so it must not keep the focus.
        self.hint.remove_class("tri-stays")
        pads = self.pad(Pad.NUMBERS), self.pad(Pad.KEYPAD)
        self.children = (self._card, self.hint, *pads, show, self._next, self._lift)

    def options(self, pad: Pad) -> list[Option]:
        if pad != Pad.OFFERED:
            return super().options(pad)
        corners = range(HIGHEST_CORNER + 1)
        return [
            *(Option(n, str(n), classes="tri-choice tri-corner") for n in corners),
            Option(NO_DOUBLE, _("No double"), "times", "tri-choice tri-no-double"),
            Option(TRUE, _("True"), "thumbs-up"),
            Option(FALSE, _("False"), "thumbs-down"),
        ]

    def render(self, playing: PlayState) -> None:
        if playing.step == PlayPhase.CURTAIN:
            animal = playing.settings.animal(playing.player)
            self._card.value = f'<div class="tri-curtain">{token(animal)}</div>'
            self._lift.description = _("I am {name}").format(name=called(playing.player))
        elif playing.step == PlayPhase.RESULT:
            self._card.value = _result(playing)
        elif playing.question:
            self._card.value = _question(playing, playing.question)
        if playing.step in (PlayPhase.RESULT, PlayPhase.TAKEN_OFF):
            self._label_next(playing)
        self.show_pad(playing, within_ten=playing.settings.tiles == "small")
        if playing.step == PlayPhase.STAR_CHOICE and (star := playing.star_question):
            self._offer(star.offered)
        asking = playing.asking
        self.help.value = aid_picture(asking) if asking and asking.hint else idea_picture(playing)

    def _offer(self, answers: tuple[int, ...]) -> None:
        choices = self.pad(Pad.OFFERED)
        assert isinstance(choices, Buttons)
        choices.offer(answers)
        # The choices come first, away from where the numbers were just tapped.
        self.children = (choices, *(each for each in self.children if each is not choices))

    def _label_next(self, playing: PlayState) -> None:
        name = playing.game.turn
        if name is None and playing.still_to_take_off:
            name, _leftovers = playing.still_to_take_off[0]
        if name is None:
            self._next.description, who = _("Who won?"), "crown"
        else:
            self._next.description = _("Next: {name}").format(name=called(name))
            who = playing.settings.animal(name)
        set_classes(self._next, f"tri-next tri-go tri-enter tri-{who}")


def latest_tile(game: Game) -> str:
    """The tile of the latest move, lying as it does on the table."""
    tile = game.turns[-1].tile
    up = all(spot.points_up for spot, laid in game.table.items() if laid == tile)
    return tile_image(tile, up)


def _question(playing: PlayState, question: Question) -> str:
    if isinstance(question.problem, TakeOff):
        tiles = question.problem.tiles
        images = "".join(tile_image(tile, dots=len(tiles) <= 2) for tile in tiles)
        across = min(len(tiles), ceil(sqrt(len(tiles) * 1.6)))
        about = f'<div class="tri-held" style="--across:{across}">{images}</div>'
    elif playing.step == PlayPhase.STAR_CHOICE and (star := playing.star_question):
        if star.wrote is None:
            return f'<div class="tri-question">{latest_tile(playing.game)}</div>'
        bear = f'<div class="tri-question">{token("bear")}</div>'
        return bear + equation(question, star.wrote)
    elif playing.step in (PlayPhase.TOTAL, PlayPhase.STAR_NUMBER):
        added = Sum.of(playing.last.tile).written(playing.last.tile.sum)
        about = f'{latest_tile(playing.game)}<p class="tri-done">{added}</p>'
    else:
        about = latest_tile(playing.game)
    terms: list[Term] = question.terms
    if isinstance(question.problem, Total) and len(question.chosen) > 1:
        to_ten, rest = map(Chosen, question.chosen)
        terms = [question.problem.score, "+", to_ten, "+", rest, "=", Blank()]
    return f'<div class="tri-question">{about}</div>{equation(question, terms=terms)}'


def _result(playing: PlayState) -> str:
    turn, shown, lines = playing.last, latest_tile(playing.game), ""
    settings = playing.settings
    if isinstance(turn.move, Swap):
        shown = f"{shown}{icon('exchange-alt')}{tile_image(JOKER)}"
    elif isinstance(turn.move, Draw) and _draws_face_down(playing):
        shown = token("back")
    elif isinstance(turn.move, Draw):
        shown = f"{token('back')}{icon('arrow-right')}{shown}"
    elif not turn.tile.is_joker:
        corners = Sum.of(turn.tile)
        if playing.question and isinstance(playing.question.problem, Sum):
            # The question has the corners in the order that the child chose.
            corners = playing.question.problem
        lines = equation(Question(corners, solved=True))
    # Where stars are won, they stand for nothing else.
    if playing.won_a_star or (playing.question and settings.idea in (None, Idea.COUNT_ALL)):
        shown = f"{token('star')}{shown}{token('star')}"
    animal = token(settings.animal(turn.player))
    if playing.game.rules.scoring == "counters":
        lines += f'<p class="tri-earned">{animal}{_counters(turn)}</p>'
    elif isinstance(turn.move, Place):
        parts = " + ".join(map(str, playing.split_points or [turn.earned]))
        total = f"{playing.score_before} + {parts} = <b>{turn.total}</b>"
        lines += f'<p class="tri-earned">{animal}<span>{total}</span></p>'
    return f'<div class="tri-result"><div>{shown}</div>{lines}</div>'


def _draws_face_down(playing: PlayState) -> bool:
    """The drawn tile lies beside the button that hands the tablet over, where all can see it."""
    settings = playing.settings
    return settings.has_a_curtain or (settings.secret and settings.is_computer(playing.player))


def _counters(turn: Turn) -> str:
    before = turn.total - turn.earned
    counters, working = token("counter") * min(before, turn.total), ""
    if turn.earned > 0:
        counters, working = counters + token("counter", "tri-won"), f"{before} + 1 = "
    elif turn.earned < 0:
        counters, working = counters + token("counter", "tri-paid"), f"{before} − 1 = "
    return f'<span class="tri-counters">{counters}</span><span>{working}<b>{turn.total}</b></span>'
