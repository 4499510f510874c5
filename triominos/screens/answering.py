"""What every screen that asks a question has: its prompt, its Hint button and its pads."""

from collections.abc import Container, Iterable
from functools import partial
from typing import Any, NamedTuple

from ipywidgets import Widget

from triominos.languages import _
from triominos.tutor.answering import Answering, Pad
from triominos.tutor.problems import HIGHEST_BUTTON
from triominos.tutor.replies import Saying
from .activity import Act
from .board import cue_disc
from .parts import Panel, button, set_class
from .speaking import Prompter


class Option(NamedTuple):
    answer: int
    label: str
    icon: str = ""
    classes: str = "tri-choice"


class Buttons(Panel):
    """A button for each possible answer."""

    def __init__(self, act: Act[Any], pad: Pad, options: Iterable[Option]) -> None:
        def pressed(answer: int) -> None:
            act(lambda state: state.press(pad, answer))

        self._buttons = {
            answer: button(label, classes, partial(pressed, answer), icon)
            for answer, label, icon, classes in options
        }
        looks = "tri-numbers" if pad == Pad.NUMBERS else "tri-choices"
        super().__init__(looks, *self._buttons.values())

    def render(self, state: Answering) -> None:
        ruled_out, green = state.ruled_out, state.green_button
        for answer, each in self._buttons.items():
            each.disabled = answer in ruled_out
            set_class(each, "tri-go", answer == green)

    def offer(self, answers: Container[int]) -> None:
        for answer, each in self._buttons.items():
            set_class(each, "tri-unused", answer not in answers)


class Keypad(Panel):
    def __init__(self, act: Act[Any]) -> None:
        self._keys = {}
        for digit in "1234567890":
            typed = partial(Answering.type_digit, digit=int(digit))
            self._keys[digit] = button(digit, "tri-digit tri-repeats", partial(act, typed))
        erase, enter = partial(act, Answering.erase), partial(act, Answering.enter)
        self._keys["erase"] = button(_("Erase"), "tri-erase tri-repeats", erase, "backspace")
        self._keys["ok"] = button(_("OK"), "tri-ok tri-enter", enter, "check")
        super().__init__("tri-keypad", *self._keys.values())

    def render(self, state: Answering) -> None:
        green = state.green_key
        for name, key in self._keys.items():
            set_class(key, "tri-go", name == green)


class AnsweringView(Panel):
    """This panel holds the pads. A screen puts `prompt` and `hint` wherever it likes."""

    children: tuple[Widget, ...]

    def __init__(self, act: Act[Any], classes: str = "tri-answers", sounds: bool = True) -> None:
        self._act = act
        self._pads: dict[Pad, Buttons | Keypad] = {}
        self.prompt = Prompter(sounds)
        ask = partial(act, lambda state: state.hint())
        self.hint = button(_("Hint"), "tri-tool tri-ask tri-stays", ask, "lightbulb")
        super().__init__(classes)

    def pad(self, pad: Pad) -> Buttons | Keypad:
        """A pad is made when it is first needed, so that a page opens sooner."""
        if pad not in self._pads:
            act = self._act
            made = Keypad(act) if pad == Pad.KEYPAD else Buttons(act, pad, self.options(pad))
            self._pads[pad] = made
            self.children = (*self.children, made)
        return self._pads[pad]

    def options(self, pad: Pad) -> list[Option]:
        if pad == Pad.TRUE_OR_FALSE:
            return [Option(1, _("True"), "thumbs-up"), Option(0, _("False"), "thumbs-down")]
        if pad == Pad.COMPARING:
            return [
                Option(0, _("Less"), "less-than"),
                Option(1, _("The same"), "equals"),
                Option(2, _("More"), "greater-than"),
            ]
        return [Option(n, str(n), classes="tri-number") for n in range(HIGHEST_BUTTON + 1)]

    def show_pad(self, state: Answering, within_ten: bool = False) -> None:
        """With `within_ten`, the numbers above ten are hidden and the others are larger."""
        wanted = state.pad
        if wanted:
            self.pad(wanted).render(state)
        for pad, panel in self._pads.items():
            set_class(panel, "tri-unused", pad != wanted)
        set_class(self, "tri-for-small", within_ten)
        self.hint.disabled = not state.can_hint

    def show_prompt(self, saying: Saying, after: str = "") -> None:
        self.prompt.show(saying.sentence, cue_disc(saying.cue), after)

    def read_aloud(self, state: Answering, sentence: str, occasion: object, paused: bool) -> None:
        """The sentence and its question are said once for each `occasion`, such as a new miss."""
        if paused:
            self.prompt.say("", None, occasion)
        else:
            self.prompt.say(sentence, state.asking.problem if state.asking else None, occasion)
