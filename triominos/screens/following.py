"""What a class's tablets are given of an activity that is on the projector.

A tablet gets only a `Card`, which is finished HTML. So it never holds the activity's state, and
cannot hold an answer early.
"""

import re
from collections.abc import Hashable, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from triominos.drawing.shapes import POINTS, Drawing, bounds, moved
from triominos.drawing.svg import svg
from triominos.languages import _
from triominos.tutor.answering import PADS, Pad
from triominos.tutor.everyone import Meaning
from triominos.tutor.problems import Problem, SameWorth
from .markup import icon, picture, text

State = TypeVar("State")
Press = Literal["back", "reveal", "next"]
_SMALL_NUMBERS, _ALL_NUMBERS = range(11), range(21)


class Place(NamedTuple):
    """A place to tap in a card's picture. It adds its `value` to the child's answer."""

    value: str
    name: str
    at: complex
    width: float
    height: float
    letter: str = ""


class Option(NamedTuple):
    """A button whose `face` is HTML. With a `group`, it is only that part of an answer."""

    value: str
    name: str
    face: str
    group: str = ""


class Card(NamedTuple):
    """`spoken` is what a voice adds to the sentence. `picture` and `equation` are HTML.

    An answer is one of the `options`, a number on the `keypad`, or so many `taps` on places.
    """

    sentence: str
    spoken: str = ""
    picture: str = ""
    equation: str = ""
    options: Sequence[Option] = ()
    keypad: bool = False
    taps: int = 0


class Followed(Generic[State]):
    """One state of an activity, as the class follows it. Words come in the present language."""

    # This stays the same while one question is asked and revealed.
    key: Hashable
    # The activity takes answers here, or did until it was `revealed`.
    asks: bool
    revealed: bool = False
    # A vote on taps has no truth to reveal after its spread.
    has_a_truth: bool = True

    def card(self, with_the_truth: bool) -> Card:
        raise NotImplementedError

    def meaning(self, given: str) -> Meaning | None:
        """It is None for what no button on the card gives."""
        raise NotImplementedError

    def truth(self) -> str:
        """The true answer's label, or "" if no one answer is the true one."""
        return ""

    def for_talk(self, given: str) -> tuple[str, str]:
        """An answer's picture, as HTML, and the words to go under it."""
        raise NotImplementedError

    def to_say(self) -> str:
        """For the teacher, and never for the projector."""
        raise NotImplementedError

    def pressed(self, button: Press) -> State:
        raise NotImplementedError

    def can_be_voted(self, given: str) -> bool:
        """Whether Next would carry this answer out, if most of the class gave it."""
        return False

    def voted(self, given: str) -> State:
        raise NotImplementedError


def options_for(problem: Problem, small: bool = False) -> list[Option]:
    """The same buttons as a child has alone. There are none for a keypad or a picture."""
    match PADS.get(type(problem)):
        case Pad.NUMBERS:
            return number_options(small)
        case Pad.TRUE_OR_FALSE:
            named = [(1, _("True"), "thumbs-up"), (0, _("False"), "thumbs-down")]
        case Pad.COMPARING:
            less, same = (0, _("Less"), "less-than"), (1, _("The same"), "equals")
            named = [less, same, (2, _("More"), "greater-than")]
        case _:
            named = []
    return [Option(str(n), name, icon(picture) + text(name)) for n, name, picture in named]


def number_options(small: bool) -> list[Option]:
    return [Option(str(n), str(n), str(n)) for n in (_SMALL_NUMBERS if small else _ALL_NUMBERS)]


def meaning_of(problem: Problem, given: str, number: int) -> Meaning | None:
    names = {option.value: option.name for option in options_for(problem)}
    if isinstance(problem, SameWorth):
        names = {str(n): problem.spelled(n) for n in range(len(problem.choices))}
    if given in names or (not names and re.fullmatch("0|[1-9][0-9]{0,2}", given)):
        return Meaning.of(problem, int(given), number, names.get(given, ""))
    return None


def fitted(drawing: Drawing, words: str, places: Sequence[Place] = ()) -> str:
    """A picture of any size, with a margin."""
    low, high = bounds(drawing)
    middle, size = (low + high) / 2, (high - low) * 1.04
    places = [place._replace(at=place.at - middle) for place in places]
    return with_places(moved(drawing, -middle), size.real, size.imag, words, places)


def with_places(
    drawing: Drawing, width: float, height: float, words: str, places: Sequence[Place]
) -> str:
    """The drawing is centred on 0. It stands still, since a tablet may come to it at any time."""
    drawing = [shape._replace(motion=None) for shape in drawing]
    if not places:
        return picture(drawing, width, height, words)
    named = f'<svg role="group" aria-label="{text(words)}"'
    drawn = svg(drawing, width, height).replace("<svg", named, 1).removesuffix("</svg>")
    return f"{drawn}{''.join(map(_place, places))}</svg>"


def _place(place: Place) -> str:
    x, y = place.at.real * POINTS, -place.at.imag * POINTS
    width, height = place.width * POINTS, place.height * POINTS
    left, top = x - width / 2, y - height / 2
    box = f'x="{left:.0f}" y="{top:.0f}" width="{width:.0f}" height="{height:.0f}"'
    letter = f'<text x="{x:.0f}" y="{y:.0f}" font-size="{0.6 * width:.0f}">{place.letter}</text>'
    return (
        f'<g role="button" tabindex="0" aria-label="{text(place.name)}" data-group="place" '
        f'data-value="{place.value}"><rect {box} rx="{0.25 * POINTS:.0f}"/>{letter}</g>'
    )
