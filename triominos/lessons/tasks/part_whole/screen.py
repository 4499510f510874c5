"""A triangle with the whole at its top, or two bars. Beside it is what the question is about."""

from collections.abc import Mapping

from triominos.drawing.aid import draw_aid
from triominos.drawing.alternatives import describe_aid
from triominos.drawing.dots import card, chip, coloured_as, dot, key, ring, spotlight
from triominos.drawing.labels import centred
from triominos.drawing.palette import EDGE, GOLD, INK, PAPER, WHITE
from triominos.drawing.picture import Scene, Target
from triominos.drawing.shapes import Drawing, Motion, Shape, moved, moving, polygon
from triominos.drawing.stories import draw_story
from triominos.drawing.tokens import draw_token
from triominos.languages import _
from triominos.lessons.screens.scene import View, draw
from triominos.lessons.tasks.parts import Choices, along
from triominos.tutor.problems import WHOLE, Equation, Story, in_figures
from triominos.tutor.question import Level
from triominos.tutor.spoken import aloud
from triominos.tutor.stories import told
from .task import PartWhole

_SUBJECT_AT, _TRIANGLE_AT = -3.05, 5
# Where the two parts and the whole go, from the triangle's middle.
_CORNERS = (-1.05 - 1.6j, 1.05 - 1.6j, 0.3j)
_TIPS = (-2.95 - 2.65j, 2.95j, 2.95 - 2.65j)
_BLUE = "#cfe3ff"
_BARS_LEFT, _BARS_LENGTH, _BAR_HEIGHT = -1.1, 8.8, 1.7


@draw.register
def _equation(problem: Equation, view: View) -> Scene:
    aid = draw_aid(view.question, view.level, view.animal)
    if aid:
        return Scene(aid, describe_aid(view.question, aid))
    known, drawing = problem.known, list[Shape]()
    for place, number in enumerate(known):
        drawing += chip(number, along(place, len(known), 3.6), 3)
    return Scene(drawing, aloud("", problem).strip())


@draw.register
def _story(problem: Story, view: View) -> Scene:
    question = view.question
    if question.hint:
        return _equation(problem, view)
    points = view.level != Level.NUMERALS
    drawing = draw_story(problem, question.solved, points, acted=not question.solved)
    # Panels with no points are short enough to be drawn larger.
    return Scene(moved(drawing, 0, 1 if points or problem.compares else 1.35), told(problem))


@draw.register
def _scene(task: PartWhole, view: View) -> Scene:
    equation, story, question = task.equation, task.story, view.question
    texts = {
        where: equation.numbers[place] if question.solved or place != equation.unknown else "?"
        for where, place in task.placed.items()
    }
    if story and story.compares:
        return _comparing(task, story, texts, view)
    drawing = [Shape(polygon([_TRIANGLE_AT + tip for tip in _TIPS], 0.5), _BLUE, EDGE, 0.06)]
    targets, names = list[Target](), (_("Left part"), _("Right part"), _("The whole"))
    for where, corner in enumerate(_CORNERS):
        at = _TRIANGLE_AT + corner
        drawing += _place(task, where, texts, at, 1.9)
        if where not in texts:
            targets.append(Target(where, names[where], at, 2.1, 1.9))
    words = told(story) if story else aloud("", equation).strip()
    aid = [] if task.wanted or (story and not question.hint) else draw_aid(question, view.level)
    if aid:
        subject, words = moved(aid, 0, 0.85), f"{words} {describe_aid(question, aid)}"
    elif story:
        points = view.level != Level.NUMERALS
        subject = moved(
            draw_story(story, question.solved, points, not task.taps, task.placing), 0, 0.88
        )
    elif task.placing is not None:
        number = equation.numbers[task.placing]
        subject = card(0, 3, 3) + spotlight(0, 3, 3, True) + centred(number, 0, 2, INK, 2.3)
    elif task.wanted:
        choices = Choices(7.6, 1.7, [task.just_refused], cross_at=3.6 + 0.5j)
        for row, (target, terms) in enumerate(task.additions.items()):
            at, written = _SUBJECT_AT + 1.9j * (1 - row), in_figures(terms)
            choices.add(target, written, at, centred(written, at, 1, INK))
        return Scene(drawing + choices.drawing, words, choices.targets)
    else:
        written = equation.written(equation.answer if question.solved else None)
        subject = card(0, 8, 2.4) + centred(written, 0, 1.1, INK)
    return Scene(drawing + moved(subject, _SUBJECT_AT), words, targets)


def _place(
    task: PartWhole, where: int, texts: Mapping[int, object], at: complex, width: float
) -> Drawing:
    """An empty place stands up like a button. A number that has just been put there slides in."""
    if where not in texts:
        drawing = key(at, width, _BAR_HEIGHT)
        if where == task.just_refused:
            drawing += draw_token("cross", at, 0.9)
        return drawing
    number = centred(texts[where], at, 1.1, INK, widest=width - 0.2)
    sliding = Motion(offset=_SUBJECT_AT - at) if where in task.taps and task.wanted else None
    return card(at, width, _BAR_HEIGHT, GOLD if where == WHOLE else WHITE) + moving(number, sliding)


def _comparing(task: PartWhole, story: Story, texts: Mapping[int, object], view: View) -> Scene:
    """The bars are to scale only once they have their numbers, or their lengths would tell."""
    question = view.question
    dots = not task.wanted and (view.level == Level.DOTS or question.solved)
    share = story.parts[0] / story.whole
    if not dots:
        share = 0.6 if task.wanted else min(max(share, 0.2), 0.8)
    lengths = (share * _BARS_LENGTH, (1 - share) * _BARS_LENGTH, _BARS_LENGTH)
    lefts = (_BARS_LEFT - 0.45j, _BARS_LEFT + lengths[0] - 0.45j, _BARS_LEFT + 1.55j)
    names = (_("Short bar"), _("The gap"), _("Long bar"))
    drawing = moved(draw_story(story, question.solved, points=False, lit=task.placing), -4.75, 0.58)
    targets = []
    for where, (left, length) in enumerate(zip(lefts, lengths, strict=True)):
        at = left + length / 2
        if dots and where != WHOLE:
            drawing += _bar_of_dots(story, where, left, question.solved)
            drawing += centred(texts[where], at - 1.65j, 1.1, INK)
        elif where == 1 and where not in texts:
            drawing += _the_gap(at, length, crossed=task.just_refused == 1)
        else:
            drawing += _place(task, where, texts, at, length - 0.1)
        if where not in texts:
            targets.append(Target(where, names[where], at, length, _BAR_HEIGHT))
    return Scene(drawing, told(story), targets)


def _the_gap(at: complex, length: float, crossed: bool) -> Drawing:
    """The gap is no one's score, so it is a span and not a bar."""
    drawing = key(at, length - 0.1, _BAR_HEIGHT, PAPER)
    for way in (-1, 1):
        tip = at + way * (length / 2 - 0.25)
        drawing.append(
            Shape(polygon([tip, tip - way * 0.45 + 0.3j, tip - way * 0.45 - 0.3j]), EDGE)
        )
    return drawing + draw_token("cross", at, 0.9) if crossed else drawing


def _bar_of_dots(story: Story, part: int, left: complex, solved: bool) -> Drawing:
    pitch, count = _BARS_LENGTH / story.whole, story.parts[part]
    drawing = card(
        left + count * pitch / 2, count * pitch - 0.04, _BAR_HEIGHT, PAPER if part else WHITE
    )
    size = min(pitch, 1.3)
    for n in range(count):
        at = left + (n + 0.5) * pitch
        missing = part == story.unknown and not solved
        drawing += ring(at, size) if missing else dot(at, size, coloured_as(story.parts, part))
    return drawing
