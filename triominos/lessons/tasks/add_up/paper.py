"""A tile with its dots, dots in a ten-frame, and on an exit ticket the bare question."""

from triominos.drawing.labels import dot_places
from triominos.drawing.paper.card import LINE, Box, Card, Term, equation
from triominos.drawing.paper.lettering import Marks
from triominos.drawing.paper.page import FINE
from triominos.drawing.shapes import Shape, box
from triominos.languages import _
from triominos.lessons.paper.styles import Style, style, ticket_style
from triominos.lessons.splitting import Split
from triominos.lessons.task import Task
from triominos.rules import Tile
from triominos.tutor.problems import Hidden, Sum, TakeOff, Total


@style.register
def _style(problem: Sum | Total) -> Style | None:
    match problem:
        case Sum(tile=Tile()):
            return Style(_("Count the dots. How many in all?"), counting, 2, 61, example=True)
        case Sum([_one]):
            return Style(_("How many dots?"), in_a_frame, 3, 43)
        case Sum(numbers) if max(numbers) <= 5:
            return Style(_("Add the two rows."), in_a_frame, 3, 43)
        case Sum([first, second]) | Total(first, second, None) if Split(first, second).parts[1:]:
            return Style(_("Split the second number. Make a ten first."), splitting, 2, 34, True)
    return ticket_style(problem)


@ticket_style.register
def _ticket_style(problem: Sum | Total | TakeOff) -> Style | None:
    match problem:
        case Sum(tile=Tile()):
            return Style(_("Add up the corners."), plain, 3, 56)
        case Total(tile=Tile()):
            return Style(_("What is the new score?"), plain, 3, 60)
        case TakeOff(tiles=[_first, *_others]):
            return Style(_("How many points are left?"), plain, 3, 60)
    return None


def counting(task: Task, card: Card) -> Marks:
    """The tile, and its three groups again with dots large enough to touch."""
    problem = task.problem
    assert isinstance(problem, Sum)
    assert problem.tile
    picture, line = card.area.cut_bottom(LINE)
    tile, groups = picture.cut_bottom(2)[0].cut_right(46)
    marks: Marks = [*card.tile(problem.tile, tile.cut_right(3)[0])]
    pitch = 6.2
    for number, tip in zip(problem.numbers, (1.4j, 1.9 - 1.4j, -1.9 - 1.4j), strict=True):
        at = groups.centre + tip * pitch
        marks.append(
            Shape(box(at, 3.5 * pitch, 2.5 * pitch, 5), card.ink.tint, card.ink.accent, FINE)
        )
        marks += [
            s for place in dot_places(number) for s in card.dot(at + place * pitch, pitch, number)
        ]
    return marks + card.asks(problem, line)


def in_a_frame(task: Task, card: Card) -> Marks:
    """Dots to count; a double, one row above the other; or a number on its way to ten."""
    picture, line = card.area.cut_bottom(LINE)
    frames = card.frames(10, picture.cut_bottom(2.5)[0], largest=9.5)
    marks: Marks = [*frames.drawing]
    match problem := task.problem:
        case Sum((count,)):
            dots = [(n, count) for n in range(count)]
        case Sum((upper, lower)):
            dots = [(n, upper) for n in range(upper)] + [(5 + n, lower) for n in range(lower)]
        case Hidden((shown,)):
            dots = [(n, shown) for n in range(shown)]
            marks += card.drawn_in(frames, range(shown, problem.total))
    marks += [s for n, of in dots for s in card.dot(frames.places[n], frames.size * 0.88, of)]
    return marks + card.asks(problem, line)


def splitting(task: Task, card: Card) -> Marks:
    problem = task.problem
    assert isinstance(problem, Sum | Total)
    start, amount = problem.numbers if isinstance(problem, Sum) else (problem.score, problem.points)
    to_ten, rest = map(Box, Split(start, amount).parts)
    terms: list[Term] = [start, "+", to_ten, "+", rest, "=", Box(problem.answer)]
    above, line = card.area.cut_bottom(LINE)
    return equation([start, "+", amount, "="], above.inset(-2)) + equation(terms, line, card.pen)


def plain(task: Task, card: Card) -> Marks:
    """What the question is about, and no help."""
    picture, line = card.area.cut_bottom(LINE - 1)
    picture = picture.cut_bottom(2)[0]
    match problem := task.alone().problem:
        case Sum(tile=Tile() as tile):
            marks: Marks = [*card.tile(tile, picture)]
        case Total(score, tile=Tile() as tile):
            marks = card.holding(score, [tile], picture)
        case TakeOff(score, tiles=tiles):
            marks = card.holding(score, tiles, picture)
    return marks + card.asks(problem, line)
