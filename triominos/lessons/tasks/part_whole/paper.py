"""A triangle or two bars to fill in, beside a subtraction or a story."""

from triominos.drawing import stories
from triominos.drawing.palette import BLACK, WHITE
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.card import LINE, Box, Card, Term, equation, terms_of
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import FINE, FIRM
from triominos.drawing.shapes import Shape, box, moved, polygon
from triominos.languages import _
from triominos.lessons.paper.styles import Style, only_written, style, ticket_style
from triominos.lessons.task import Task
from triominos.tutor.problems import WHOLE, Blank, Equation, Story
from triominos.tutor.stories import question_in, told
from .task import FIRST_ADDITION, PartWhole


@style.register
def _style(task: PartWhole) -> Style:
    if not task.story:
        return Style(_("Fill in the triangle. Write the addition."), subtracting, 2, 62, True)
    if task.story.compares:
        return Style(_("Fill in the bars. Write the answer."), telling, height=56, example=True)
    return Style(_("Fill in the triangle. Write the answer."), telling, height=56, example=True)


@ticket_style.register
def _ticket_style(problem: Equation) -> Style:
    if isinstance(problem, Story):
        return Style(_("Listen to the story. Write the answer."), bare_story, 3)
    return Style(_("Write the missing number."), only_written, 3)


def subtracting(task: PartWhole, card: Card) -> Marks:
    top, below = card.area.cut_bottom(LINE)
    picture, above = top.cut_bottom(2)[0].cut_left(42)
    addition = task.additions[FIRST_ADDITION + WHOLE]
    terms: list[Term] = [
        Box(task.equation.answer) if isinstance(term, Blank) else _to_write(term, card.begun)
        for term in addition
    ]
    marks = _triangle(task.equation, picture.cut_right(2)[0], card)
    return (
        marks
        + equation(terms_of(task.equation), above, card.pen)
        + equation(terms, below, card.pen)
    )


def _to_write(term: object, begun: bool) -> Term:
    if not isinstance(term, int):
        return str(term)
    return term if begun else Box(term)


def telling(task: PartWhole, card: Card) -> Marks:
    story = task.story
    assert story
    words, rest = card.area.cut_top(11)
    picture, diagram, answer = rest.cut_top(1)[1].columns([76, 66, 24], gap=4)
    marks = paragraph(f"{told(story)} {question_in(story)}", words, 4.4)
    marks += _acted(story, picture, card, points=card.begun)
    marks += _bars(story, diagram, card) if story.compares else _triangle(story, diagram, card)
    return marks + equation([Box(story.answer)], answer, card.pen)


def bare_story(task: Task, card: Card) -> Marks:
    story = task.problem
    assert isinstance(story, Story)
    words, rest = card.area.cut_top(card.area.height * 0.34)
    picture, line = rest.cut_bottom(LINE - 3)
    marks = paragraph(f"{told(story)} {question_in(story)}", words, 3.4)
    marks += _acted(story, picture.inset(1), card, points=False)
    return marks + equation([Box(story.answer)], line, card.pen)


def _acted(story: Story, area: Area, card: Card, points: bool) -> Marks:
    scale = min(area.width / stories.WIDTH, area.height / stories.HEIGHT)
    drawing = stories.draw_story(story, answered=False, points=points)
    return [*card.ink.picture(moved(drawing, area.centre, scale))]


def _triangle(problem: Equation, area: Area, card: Card) -> Marks:
    side = min(area.width, area.height * 1.1, 46)
    tips = [area.centre + tip * side for tip in (-0.5 - 0.45j, 0.45j, 0.5 - 0.45j)]
    marks: Marks = [Shape(polygon(tips, 3), card.ink.tint, card.ink.accent, FINE)]
    corners = (-0.17 - 0.28j, 0.17 - 0.28j, 0.04j)
    for number, corner in zip(problem.numbers, corners, strict=True):
        marks += _to_fill(number, area.centre + corner * side, side * 0.3, side * 0.28, card)
    return marks


def _bars(story: Story, area: Area, card: Card) -> Marks:
    length, left = area.width, area.at(0)
    marks = _to_fill(story.whole, area.centre + 7.5j, length, 13, card)
    marks += _to_fill(story.parts[0], left + 0.3 * length - 7.5j, 0.6 * length, 13, card)
    gap = left + 0.81 * length - 7.5j
    marks += _to_fill(story.parts[1], gap, 0.38 * length, 13, card, FINE)
    for way in (-1, 1):
        tip = gap + way * (0.19 * length - 1)
        marks.append(Shape(polygon([tip, tip - way * 3 + 2j, tip - way * 3 - 2j]), BLACK))
    return marks


def _to_fill(
    number: int, at: complex, width: float, height: float, card: Card, edge: float = FIRM
) -> Marks:
    marks: Marks = [Shape(box(at, width, height, 2), WHITE, BLACK, edge)]
    if card.pen:
        marks += write(number, at, height * 0.6, widest=width - 1, bold=True, colour=card.pen)
    return marks
