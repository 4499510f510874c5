"""Ten-frames to draw dots in, and a story to write as a sum."""

from triominos.drawing.dots import spread, thing
from triominos.drawing.paper.card import LINE, Box, Card, Term, equation, terms_of
from triominos.drawing.paper.lettering import Marks, paragraph
from triominos.languages import _
from triominos.lessons.paper.styles import Style, style, ticket_style
from triominos.lessons.splitting import Split
from triominos.tutor.question import Question
from .task import ANIMALS, FillFrames


@style.register
def _style(task: FillFrames) -> Style:
    if task.thing:
        return Style(_("Add up the story."), story, height=49)
    return Style(_("Draw the dots. Fill one frame first."), filling, height=49, example=True)


def filling(task: FillFrames, card: Card) -> Marks:
    tile, rest = card.area.cut_left(46)
    picture, line = rest.cut_bottom(LINE)
    frames = card.frames(20, picture.cut_bottom(2.5)[0])
    a, b, c = sorted(task.tile.corners, reverse=True)
    given = spread([a, b]) if card.begun else []
    marks: Marks = [*card.tile(task.tile, tile), *frames.drawing]
    for at, of in zip(frames.places, given, strict=False):
        marks += card.dot(at, frames.size * 0.88, of)
    marks += card.drawn_in(frames, range(len(given), task.tile.sum))
    terms: list[Term] = [a + b if card.begun else Box(a + b)]
    for part in Split(a + b, c).parts or [c]:
        terms += ["+", Box(part)]
    return marks + equation([*terms, "=", Box(task.tile.sum)], line, card.pen)


@ticket_style.register
def _ticket_style(task: FillFrames) -> Style | None:
    return (
        Style(task.asking(Question(task.problem)).sentence, bare_story, 3) if task.thing else None
    )


def bare_story(task: FillFrames, card: Card) -> Marks:
    picture, line = card.area.cut_bottom(LINE - 1)
    marks: Marks = []
    for group, (animal, row) in enumerate(
        zip(ANIMALS, picture.cut_bottom(1)[0].rows(3), strict=True)
    ):
        size = min(row.height, 10)
        marks += card.ink.token(animal, row.at(0) + size / 2, size)
        marks += paragraph(task.sentence_about(group), row.cut_left(size + 2)[1], 3.8)
    return marks + equation([Box(task.tile.sum)], line, card.pen)


def story(task: FillFrames, card: Card) -> Marks:
    """Each animal has its things and its sentence. The child writes the whole addition."""
    picture, line = card.area.cut_bottom(LINE)
    marks: Marks = []
    told = zip(ANIMALS, task.tile.corners, picture.columns(3, 4), strict=True)
    for group, (animal, number, column) in enumerate(told):
        words, things = column.cut_top(12)
        marks += card.ink.token(animal, words.at(0) + 6.5, 12)
        sentence = task.sentence_about(group)
        marks += paragraph(sentence, words.cut_left(14)[1], 4.1)
        for n in range(number):
            at = things.at(0, 0.55) + 6 + n * 11
            marks += card.ink.picture(thing(task.thing, at, 11, number))
    question, answer = line.cut_left(76)
    marks += paragraph(task.asking(Question(task.problem)).sentence, question.cut_left(1)[1], 4.8)
    a, b, c = task.tile.corners
    terms: list[Term] = [Box(a), "+", Box(b), "+", Box(c), "=", Box(task.tile.sum)]
    return marks + equation(terms_of(task.problem) if card.begun else terms, answer, card.pen)
