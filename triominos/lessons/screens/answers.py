"""The pad that suits the question. Each is made when first needed, so a page opens sooner."""

from collections.abc import Callable
from functools import partial

from ...tutor.problems import Claim, Compare, Hidden, Problem, Sum, TakeOff, Total
from ...widgets.activity import Act
from ...widgets.pads import Keypad, Pad, comparing_pad, number_pad, true_or_false_pad
from ...widgets.parts import Panel, set_class, set_classes
from ..round import Round, Stage


class Answers(Panel):
    def __init__(self, act: Act[Round]) -> None:
        def answer(given: int) -> None:
            act(partial(Round.answer, answer=given))

        def digit(typed: int) -> None:
            act(partial(Round.type_digit, digit=typed))

        self._makers: dict[str, Callable[[], Pad | Keypad]] = {
            "numbers": partial(number_pad, answer),
            "keypad": partial(Keypad, digit, partial(act, Round.erase), partial(act, Round.enter)),
            "true": partial(true_or_false_pad, answer),
            "compare": partial(comparing_pad, answer),
        }
        self._pads: dict[str, Pad | Keypad] = {}
        super().__init__("tri-answers")

    def render(self, round: Round) -> None:
        wanted = _pad_for(round.question.problem) if round.stage == Stage.ASK else None
        in_parts = round.stage == Stage.HANDS and round.task.on_the_pad
        wanted = "numbers" if in_parts else wanted
        if wanted and wanted not in self._pads:
            self._pads[wanted] = self._makers[wanted]()
            self.children = tuple(self._pads.values())
        for name, pad in self._pads.items():
            set_class(pad, "tri-unused", name != wanted)
        if in_parts and isinstance(numbers := self._pads["numbers"], Pad):
            numbers.mark([round.task.just_refused], round.pointed_at)
        elif wanted:
            self._pads[wanted].render(round.question)
        set_classes(self, f"tri-answers {'tri-for-small' if round.within_ten else ''}")


def _pad_for(problem: Problem) -> str | None:
    match problem:
        case Sum() | Hidden():
            return "numbers"
        case Total() | TakeOff():
            return "keypad"
        case Claim():
            return "true"
        case Compare():
            return "compare"
    return None
