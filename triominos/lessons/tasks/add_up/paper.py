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
        case Sum([first, second]) | Total(first, second, None):
            if len(Split(first, second).parts) == 2:
                sentence = _("Split the second number. Make a ten first.")
                return Style(sentence, splitting, 2, 34, example=True)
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
        tray = box(at, 3.5 * pitch, 2.5 * pitch, 5)
        marks.append(Shape(tray, card.ink.tint, card.ink.accent, FINE))
        for place in dot_places(number):
            marks += card.dot(at + place * pitch, pitch, number)
    return marks + card.asks(problem, line)


def in_a_frame(task: Task, card: Card) -> Marks:
    """The frame has dots to count, a double in two rows, or a number on its way to ten."""
    picture, line = card.area.cut_bottom(LINE)
    frames = card.frames(10, picture.cut_bottom(2.5)[0], largest=9.5)
    marks: Marks = [*frames.drawing]
    problem = task.problem
    assert isinstance(problem, Sum | Hidden)
    if isinstance(problem, Hidden):
        marks += card.drawn_in(frames, range(problem.shown[0], problem.total))
    groups = problem.shown if isinstance(problem, Hidden) else problem.numbers
    for row, number in enumerate(groups):
        for n in range(number):
            marks += card.dot(frames.places[5 * row + n], frames.size * 0.88, number)
    return marks + card.asks(problem, line)


def splitting(task: Task, card: Card) -> Marks:
    problem = task.problem
    assert isinstance(problem, Sum | Total)
    start, amount = problem.numbers if isinstance(problem, Sum) else (problem.score, problem.points)
    to_ten, rest = map(Box, Split(start, amount).parts)
    terms: list[Term] = [start, "+", to_ten, "+", rest, "=", Box(problem.answer)]
    above, line = card.area.cut_bottom(LINE)
    return equation([start, "+", amount], above.inset(-2)) + equation(terms, line, card.pen)


def plain(task: Task, card: Card) -> Marks:
    """Show what the question is about, and give no help."""
    picture, line = card.area.cut_bottom(LINE - 1)
    picture = picture.cut_bottom(2)[0]
    problem = task.alone().problem
    match problem:
        case Sum(tile=Tile() as tile):
            marks: Marks = [*card.tile(tile, picture)]
        case Total(score, tile=Tile() as tile):
            marks = card.holding(score, [tile], picture)
        case TakeOff(score, tiles=tiles):
            # The child adds up the leftovers too.
            terms: list[Term] = [score, "−", Box(score - problem.answer), "=", Box(problem.answer)]
            return card.holding(score, tiles, picture) + equation(terms, line, card.pen)
    return marks + card.asks(problem, line)
