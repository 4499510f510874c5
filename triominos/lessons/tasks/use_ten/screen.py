"""Two numbers in two ten-frames, or in two rows."""

from triominos.drawing.alternatives import describe_groups
from triominos.drawing.dots import card, coloured_as, dot, ring
from triominos.drawing.frames import in_two_rows, ten_frames
from triominos.drawing.labels import centred
from triominos.drawing.palette import GOLD, INK
from triominos.drawing.picture import Scene
from triominos.drawing.shapes import Drawing, Motion, moved, moving
from triominos.languages import _
from triominos.lessons.screens.scene import View, draw
from triominos.lessons.tasks.parts import Choices
from triominos.tutor.question import Level
from .task import DOUBLE, MAKE_TEN, UseTen


@draw.register
def _scene(task: UseTen, view: View) -> Scene:
    words = describe_groups(task.pair)
    dots = view.level != Level.NUMERALS or view.question.solved or bool(task.refused)
    if task.way == DOUBLE:
        return Scene(_rows(task, dots), words)
    if task.way == MAKE_TEN:
        return Scene(_frames(task, dots), words)
    choices = Choices(5.4, 2.6, [task.just_refused], cross_at=2.4 + 1j)
    at = -3.2 - 1.55j
    choices.add(MAKE_TEN, _("Make a ten"), at, moved(_a_full_frame(), at))
    at = 3.2 - 1.55j
    choices.add(DOUBLE, _("Use a double"), at, moved(_a_double(), at))
    return Scene(
        moved(_frames(task, dots, False), 1.5j, 0.85) + choices.drawing, words, choices.targets
    )


def _frames(task: UseTen, dots: bool, with_numerals: bool = True) -> Drawing:
    """The larger number is in the first frame. The child's part of the other slides across."""
    large, small = max(task.pair), min(task.pair)
    across = task.taps[1] if task.way == MAKE_TEN and len(task.taps) > 1 else 0
    if not dots:
        held = (large + across, "?" if across and task.wanted else small - across)
        cards = [
            card(x, 6.5, 2.6) + centred(n, x, 1.6, INK)
            for x, n in zip((-3.6, 3.6), held, strict=True)
        ]
        return [shape for each in cards for shape in each]
    frames = ten_frames(20, 15, 2.9, largest=1.4)
    drawing, of = list(frames.drawing), coloured_as((large, small), 1)
    for at in frames.places[:large]:
        drawing += dot(at, frames.size, large)
    for at in frames.places[10 : 10 + small - across]:
        drawing += dot(at, frames.size, of)
    for n in range(across):
        at, source = frames.places[large + n], frames.places[10 + small - 1 - n]
        drawing += moving(dot(at, frames.size, of), Motion(offset=source - at, wait=0.1 * n))
    if task.way == MAKE_TEN and not across:
        # A wrong part shows where its dots would go.
        for at in frames.places[large : min(large + (task.just_refused or 0), 10)]:
            drawing += ring(at, frames.size)
    if not with_numerals:
        return drawing
    numerals = centred(large + across, -3.8 - 1.9j, 1.1, INK)
    numerals += centred("?" if across and task.wanted else small - across, 3.8 - 1.9j, 1.1, INK)
    return moved(drawing, 0.6j) + numerals


def _rows(task: UseTen, dots: bool) -> Drawing:
    """A dot that sticks out is the one more."""
    drawing = card(0, 15, 3.6)
    if not dots:
        return card(0, 7, 3.6) + centred("{} + {}".format(*task.pair), 0, 1.6, INK)
    for row, number in enumerate(task.pair):
        drawing += centred(number, complex(-6.6, 0.7 - 1.4 * row), 1, INK)
    return drawing + moved(in_two_rows(task.pair, 1.25), 0.7)


def _a_full_frame() -> Drawing:
    frames = ten_frames(10, 3, 2, largest=0.6)
    dots = [shape for at in frames.places for shape in dot(at, frames.size, None)]
    return moved([*frames.drawing, *dots], -0.9) + centred(10, 1.65, 1, INK, widest=1.4)


def _a_double() -> Drawing:
    """Two rows alike. They are short, so that they are not taken for this question's."""
    drawing: Drawing = []
    for y in (0.55j, -0.55j):
        drawing += card(y, 3, 0.95, GOLD)
        drawing += [shape for x in (-0.9, 0, 0.9) for shape in dot(x + y, 0.75, None)]
    return drawing
