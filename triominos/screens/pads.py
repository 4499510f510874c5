"""The buttons that a child answers on. Once a hint holds the answer, green leads to it."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from operator import methodcaller
from typing import Any, NamedTuple

from triominos.languages import _
from triominos.tutor.problems import (
    HIGHEST_BUTTON,
    Claim,
    Compare,
    Hidden,
    Problem,
    Sum,
    TakeOff,
    Total,
)
from triominos.tutor.question import Hint, Question
from .activity import Act
from .parts import Panel, button, set_class


class Option(NamedTuple):
    answer: int
    label: str
    classes: str
    icon: str = ""


class Pad(Panel):
    """A button for each possible answer. One that was tried cannot be tried again."""

    def __init__(
        self, classes: str, options: Sequence[Option], on_answer: Callable[[int], None]
    ) -> None:
        self._buttons = {
            each.answer: button(
                each.label, each.classes, partial(on_answer, each.answer), each.icon
            )
            for each in options
        }
        super().__init__(classes, *self._buttons.values())

    def render(self, question: Question) -> None:
        self.mark(
            question.misses, question.problem.answer if question.hint == Hint.WORKED else None
        )

    def offer(self, answers: Container[int]) -> None:
        for answer, each in self._buttons.items():
            set_class(each, "tri-unused", answer not in answers)

    def mark(self, ruled_out: Container[int | None], green: int | None = None) -> None:
        for answer, each in self._buttons.items():
            each.disabled = answer in ruled_out
            set_class(each, "tri-go", answer == green)


def number_pad(on_answer: Callable[[int], None]) -> Pad:
    numbers = [Option(n, str(n), "tri-number") for n in range(HIGHEST_BUTTON + 1)]
    return Pad("tri-numbers", numbers, on_answer)


def true_or_false_pad(on_answer: Callable[[int], None]) -> Pad:
    options = [
        Option(1, _("True"), "tri-choice", "thumbs-up"),
        Option(0, _("False"), "tri-choice", "thumbs-down"),
    ]
    return Pad("tri-choices", options, on_answer)


def comparing_pad(on_answer: Callable[[int], None]) -> Pad:
    options = [
        Option(0, _("Less"), "tri-choice", "less-than"),
        Option(1, _("The same"), "tri-choice", "equals"),
        Option(2, _("More"), "tri-choice", "greater-than"),
    ]
    return Pad("tri-choices", options, on_answer)


class Keypad(Panel):
    def __init__(
        self,
        on_digit: Callable[[int], None],
        on_erase: Callable[[], None],
        on_ok: Callable[[], None],
    ) -> None:
        self._keys = {
            **{
                n: button(n, "tri-digit tri-repeats", partial(on_digit, int(n)))
                for n in "1234567890"
            },
            "erase": button(_("Erase"), "tri-erase tri-repeats", on_erase, "backspace"),
            "ok": button(_("OK"), "tri-ok tri-enter", on_ok, "check"),
        }
        super().__init__("tri-keypad", *self._keys.values())

    def render(self, question: Question) -> None:
        for name, key in self._keys.items():
            set_class(key, "tri-go", name == question.green_key)


class Answers(Panel):
    """The pad that suits a problem. Each is made when first needed, so a page opens sooner.

    The state that `act` changes has `answer`, `type_digit`, `erase` and `enter`.
    """

    def __init__(self, act: Act[Any]) -> None:
        def answer(given: int) -> None:
            act(methodcaller("answer", given))

        def digit(typed: int) -> None:
            act(methodcaller("type_digit", typed))

        erase, enter = (partial(act, methodcaller(name)) for name in ("erase", "enter"))
        numbers, keypad = partial(number_pad, answer), partial(Keypad, digit, erase, enter)
        self._makers: dict[type[Problem], Callable[[], Pad | Keypad]] = {
            **dict.fromkeys((Sum, Hidden), numbers),
            **dict.fromkeys((Total, TakeOff), keypad),
            Claim: partial(true_or_false_pad, answer),
            Compare: partial(comparing_pad, answer),
        }
        self._pads: dict[object, Pad | Keypad] = {}
        super().__init__("tri-answers")

    def show(self, kind: type[Problem] | None, within_ten: bool) -> Pad | Keypad | None:
        wanted = self._makers.get(kind or Problem)
        if wanted and wanted not in self._pads:
            self._pads[wanted] = wanted()
            self.children = tuple(self._pads.values())
        for maker, pad in self._pads.items():
            set_class(pad, "tri-unused", maker is not wanted)
        set_class(self, "tri-for-small", within_ten)
        return self._pads.get(wanted)
