"""Lessons 3 and 4: doubles, and filling ten-frames."""

from collections.abc import Sequence

from ...drawing.aids.dots import thing
from ...drawing.aids.frames import Frames
from ...drawing.shapes import Shape, oval
from ...lessons.old.doubles import PickPair
from ...lessons.old.make_ten import FillFrames
from ...lessons.task import Task
from ...paper.card import LINE, Card
from ...paper.equation import Box, Term, equation, terms_of
from ...paper.lettering import Marks, paragraph, write
from ...tutor.problems import Hidden, Sum
from ...tutor.question import Question


def in_a_frame(task: Task, card: Card) -> Marks:
    """A double, one row above the other; or a number on its way to ten."""
    picture, line = card.area.cut_bottom(LINE)
    frames = card.frames(10, picture.cut_bottom(2.5)[0], largest=9.5)
    marks: Marks = [*frames.drawing]
    match problem := task.problem:
        case Sum((upper, lower)):
            dots = [(n, upper) for n in range(upper)] + [(5 + n, lower) for n in range(lower)]
        case Hidden((shown,)):
            dots = [(n, shown) for n in range(shown)]
            marks += _drawn_in(frames, range(shown, problem.total), card)
    marks += [s for n, of in dots for s in card.dot(frames.places[n], frames.size * 0.88, of)]
    return marks + card.asks(problem, line)


def pairing(task: PickPair, card: Card) -> Marks:
    """A row of dots for each corner, in order of size, so that the pair lie together."""
    picture, line = card.area.cut_bottom(LINE)
    tile, dots = picture.cut_bottom(2)[0].cut_right(43)
    rows = dots.middle(dots.width, min(dots.height, 30)).rows(3)
    numbers = sorted(task.tile.corners)
    marks: Marks = [*card.tile(task.tile, tile.cut_right(3)[0])]
    for number, row in zip(numbers, rows, strict=True):
        marks += write(number, row.at(0) + 5, 6, bold=True)
        marks += [
            s for n in range(number) for s in card.dot(row.at(0) + 12.5 + n * 6.3, 6.3, number)
        ]
    if card.pen:
        first = 0 if numbers[1] - numbers[0] <= numbers[2] - numbers[1] else 1
        both = rows[first]._replace(bottom=rows[first + 1].bottom)
        pair = both.cut_left(11.5 + 6.3 * numbers[first + 1])[0]
        marks.append(Shape(pair.outline(6), line=card.pen, width=0.9))
    return marks + card.asks(task.problem, line)


def filling(task: FillFrames, card: Card) -> Marks:
    tile, rest = card.area.cut_left(46)
    picture, line = rest.cut_bottom(LINE)
    frames = card.frames(20, picture.cut_bottom(2.5)[0])
    given = max(task.tile.corners) if card.begun else 0
    marks: Marks = [*card.tile(task.tile, tile), *frames.drawing]
    marks += [s for at in frames.places[:given] for s in card.dot(at, frames.size * 0.88, given)]
    marks += _drawn_in(frames, range(given, task.tile.sum), card)
    return marks + card.asks(task.problem, line)


def story(task: FillFrames, card: Card) -> Marks:
    """Each animal with its things and its sentence. The child writes the whole addition."""
    picture, line = card.area.cut_bottom(LINE)
    marks: Marks = []
    told = zip(("fox", "owl", "frog"), task.tile.corners, picture.columns(3, 4), strict=True)
    for group, (animal, number, column) in enumerate(told):
        words, things = column.cut_top(12)
        marks += card.ink.token(animal, words.at(0) + 6.5, 12)
        sentence = task.tap(*range(group)).instruction().sentence
        marks += paragraph(sentence, words.cut_left(14)[1], 4.1)
        for n in range(number):
            marks += card.ink.picture(
                thing(task.thing, things.at(0, 0.55) + 6 + n * 11, 11, number)
            )
    question, answer = line.cut_left(76)
    marks += paragraph(task.asking(Question(task.problem)).sentence, question.cut_left(1)[1], 4.8)
    a, b, c = task.tile.corners
    terms: list[Term] = [Box(a), "+", Box(b), "+", Box(c), "=", Box(task.tile.sum)]
    return marks + equation(terms_of(task.problem) if card.begun else terms, answer, card.pen)


def _drawn_in(frames: Frames, boxes: Sequence[int], card: Card) -> Marks:
    """The dots that the child is to draw."""
    if not card.pen:
        return []
    return [Shape(oval(frames.places[n], frames.size * 0.22), card.pen) for n in boxes]
