"""After a move: the enlarged tile, the question and its buttons, then what the move earned."""

from functools import partial

from ...rules import JOKER, Draw, Place, Swap, Tile, Turn
from ...teaching.question import Help, Question
from ...words import _
from ..activity import Act
from ..markup import chip, icon, short, tile_image, token
from ..parts import Panel, button, html, set_classes
from .sitting import Sitting, Step

HIGHEST_NUMBER = 20


class QuestionView(Panel):
    def __init__(self, act: Act[Sitting]) -> None:
        self._card = html("tri-card")
        self._numbers = [
            button(str(n), "tri-number", partial(act, partial(Sitting.answer_sum, answer=n)))
            for n in range(HIGHEST_NUMBER + 1)
        ]
        digits = [
            button(
                str(n), "tri-digit tri-repeats", partial(act, partial(Sitting.type_digit, digit=n))
            )
            for n in (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)
        ]
        erase = button(
            _("Erase"), "tri-erase tri-repeats", partial(act, Sitting.erase), "backspace"
        )
        ok = button(_("OK"), "tri-ok tri-enter", partial(act, Sitting.answer_total), "check")
        self._keys = {**{key.description: key for key in digits}, "erase": erase, "ok": ok}
        self._pad = Panel("tri-numbers", *self._numbers)
        keypad = Panel("tri-keypad", *digits[:9], erase, digits[9], ok)
        self._next = button("", "tri-next", partial(act, Sitting.next_turn), "arrow-right")
        self._lift = button("", "tri-lift", partial(act, Sitting.lift_curtain), "eye")
        super().__init__("tri-asking", self._card, self._pad, keypad, self._next, self._lift)

    def render(self, sitting: Sitting) -> None:
        if sitting.step == Step.CURTAIN:
            animal = sitting.settings.animal(sitting.player)
            self._card.value = f'<div class="tri-curtain">{token(animal)}</div>'
            self._lift.description = _("I am {name}").format(name=short(sitting.player))
            set_classes(self._lift, "tri-lift tri-go tri-enter")
        elif sitting.step == Step.RESULT:
            self._card.value = _result(sitting)
            self._label_next(sitting)
        elif sitting.question:
            self._card.value = _question(sitting, sitting.question)
        if sitting.step == Step.SUM and sitting.question:
            self._mark_numbers(sitting.question)
        if sitting.step == Step.TOTAL:
            for name, key in self._keys.items():
                (key.add_class if name == sitting.green_key else key.remove_class)("tri-go")
        set_classes(self._pad, f"tri-numbers tri-for-{sitting.settings.tiles}")

    def _mark_numbers(self, question: Question) -> None:
        for number, each in enumerate(self._numbers):
            shown = question.help == Help.ANSWER and number == question.answer
            each.disabled = number in question.misses
            set_classes(each, "tri-number tri-go" if shown else "tri-number")

    def _label_next(self, sitting: Sitting) -> None:
        name = sitting.game.turn
        if name is None:
            self._next.description, picture = _("Who won?"), "crown"
        else:
            self._next.description = _("Next: {name}").format(name=short(name))
            picture = sitting.settings.animal(name)
        set_classes(self._next, f"tri-next tri-go tri-enter tri-{picture}")


def _big(sitting: Sitting) -> str:
    """The tile of the latest move, lying as it does on the table."""
    tile = sitting.last.tile
    up = all(spot.points_up for spot, laid in sitting.game.table.items() if laid == tile)
    return tile_image(tile, up)


def _addends(tile: Tile) -> str:
    return " + ".join(map(chip, tile.corners))


def _box(content: object, classes: str = "") -> str:
    return f'<span class="tri-box {classes}">{content}</span>'


def _question(sitting: Sitting, question: Question) -> str:
    missed = "tri-missed" if question.misses and not sitting.typed else ""
    box = _box(sitting.typed or "?", missed)
    beside, asked = _dots(question), f"{_addends(question.tile)} = {box}"
    if question.score is not None:
        done = f'<p class="tri-done">{_addends(question.tile)} = {question.tile.sum}</p>'
        beside = beside or done
        asked = f"{question.score} + {question.tile.sum} = {box}"
    return (
        f'<div class="tri-question">{_big(sitting)}{beside}</div>'
        f'<p class="tri-equation">{asked}</p>'
    )


def _dots(question: Question) -> str:
    """A row of dots for each corner."""
    if question.help == Help.NONE:
        return ""
    rows = (
        "".join(chip(len(row), n if question.help > Help.DOTS else "", "tri-dot") for n in row)
        for row in question.counting
    )
    small = "tri-hundreds" if question.answer > 99 else ""
    return f'<div class="tri-dots {small}">{"".join(f"<span>{row}</span>" for row in rows)}</div>'


def _result(sitting: Sitting) -> str:
    turn, picture, lines = sitting.last, _big(sitting), ""
    if isinstance(turn.move, Swap):
        picture = f"{picture}{icon('exchange-alt')}{tile_image(JOKER)}"
    elif isinstance(turn.move, Draw):
        picture = f"{token('back')}{icon('arrow-right')}{picture}"
    elif not turn.tile.is_joker:
        answer = _box(turn.tile.sum, "tri-right")
        lines = f'<p class="tri-equation">{_addends(turn.tile)} = {answer}</p>'
    if sitting.question:
        picture = f"{token('star')}{picture}{token('star')}"
    animal = token(sitting.settings.animal(turn.player))
    if sitting.game.rules.scoring == "counters":
        lines += f'<p class="tri-earned">{animal}{_counters(turn)}</p>'
    elif isinstance(turn.move, Place):
        total = f"{turn.total - turn.earned} + {turn.earned} = <b>{turn.total}</b>"
        lines += f'<p class="tri-earned">{animal}<span>{total}</span></p>'
    return f'<div class="tri-result"><div>{picture}</div>{lines}</div>'


def _counters(turn: Turn) -> str:
    kept = token("counter") * min(turn.total, turn.total - turn.earned)
    change = {1: token("counter", "tri-won"), -1: token("counter", "tri-paid"), 0: ""}[turn.earned]
    sign = {1: "+ 1 = ", -1: "− 1 = ", 0: ""}[turn.earned]
    before = f"{turn.total - turn.earned} " if sign else ""
    return (
        f'<span class="tri-counters">{kept}{change}</span>'
        f"<span>{before}{sign}<b>{turn.total}</b></span>"
    )
