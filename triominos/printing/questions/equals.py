"""Lesson 6: a hidden corner, tiles of equal worth, and true or false."""

from ...pictures.palette import BLACK, WHITE
from ...pictures.shapes import Shape, moved, oval, polygon
from ...pictures.tile import HEIGHT, draw_hiding
from ...teaching.problems import Claim, Hidden, SameWorth
from ...teaching.task import Task
from ..ink import FIRM, cross, rule, side_in, tick
from ..lettering import Marks, write
from .card import LINE, Card
from .equation import Term, equation, laid_out, terms_of


def hiding(task: Task, card: Card) -> Marks:
    """The tile balances a weight."""
    problem = task.problem
    assert isinstance(problem, Hidden)
    picture, line = card.area.cut_bottom(LINE)
    way, side = -1 if problem.total_first else 1, min(33, (picture.height - 8) / HEIGHT)
    beam = picture.centre + (4 - side * HEIGHT / 2) * 1j
    tile, weight = beam - way * 10 + (side * HEIGHT / 2 + 0.5) * 1j, beam + way * 17.5 + 0.7j
    outline = polygon([weight + point for point in (-8, -6 + 13j, 6 + 13j, 8)], 1.5)
    foot = polygon([beam, beam + 3.5 - 5j, beam - 3.5 - 5j], 0.6)
    return [
        *moved(draw_hiding(problem.shown, "?", card.ink.colour), tile, side),
        Shape(oval(weight + 14j, 2.3), line=BLACK, width=0.8),
        Shape(outline, card.ink.tint, BLACK, FIRM),
        *write(problem.total, weight + 6.3j, 7, bold=True),
        Shape(foot, WHITE, BLACK, FIRM),
        rule(beam - 26, beam + 26, width=0.9),
        *card.asks(problem, line),
    ]


def same_worth(task: Task, card: Card) -> Marks:
    problem = task.problem
    assert isinstance(problem, SameWorth)
    first, sign, *places = card.area.columns([1, 0.35, 1, 1, 1])
    side = min(side_in(first) - 3, 33)
    marks: Marks = [*card.ink.tile(problem.tile, first.centre, side), *write("=", sign.centre, 12)]
    for n, (tile, place) in enumerate(zip(problem.choices, places, strict=True)):
        marks += card.ink.tile(tile, place.centre, side)
        if n == problem.answer:
            marks += card.ring_tile(place.centre, side)
    return marks


def claiming(task: Task, card: Card) -> Marks:
    """Each number has its dots above it. Below are a tick and a cross, to ring."""
    problem = task.problem
    assert isinstance(problem, Claim)
    picture, verdicts = card.area.cut_bottom(LINE)
    towers, line = picture.cut_bottom(13)
    terms: list[Term] = [term if isinstance(term, int | str) else "=" for term in terms_of(problem)]
    size = 7.5
    marks = equation(terms, line, size=size)
    pitch = min(5, towers.height / 5, line.width / 12)
    for term, at in zip(terms, laid_out(terms, line, size)[0], strict=True):
        for n in range(term if isinstance(term, int) else 0):
            assert isinstance(term, int)
            x = (n // 5 - (term - 1) // 5 / 2) * pitch
            marks += card.dot(
                complex(at.real + x, towers.bottom + (n % 5 + 0.3) * pitch), pitch, term
            )
    for true, sign, at in ((1, tick, verdicts.centre - 12), (0, cross, verdicts.centre + 12)):
        marks += sign(at, 8) + (card.ring(at, 7) if true == problem.answer else [])
    return marks
