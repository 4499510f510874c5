"""A hidden corner, tiles of equal worth, and true or false."""

from collections.abc import Sequence
from math import ceil

from triominos.drawing.palette import BLACK, WHITE
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.card import LINE, Card
from triominos.drawing.paper.lettering import Marks, write
from triominos.drawing.paper.page import FINE, FIRM, cross, rule, side_in, tick
from triominos.drawing.shapes import Shape, moved, oval, polygon
from triominos.drawing.tile import HEIGHT, draw_hiding
from triominos.languages import _
from triominos.lessons.paper.styles import Style, style
from triominos.lessons.task import Task
from triominos.lessons.tasks.add_up.paper import in_a_frame
from triominos.lessons.tasks.parts import along
from triominos.tutor.problems import Claim, Hidden, SameWorth


@style.register
def _hidden(problem: Hidden) -> Style | None:
    if len(problem.shown) == 2:
        return Style(_("Which number is hiding?"), hiding, 3, 60, example=True)
    return Style(_("How many more make 10?"), in_a_frame, 3, 42) if problem.total == 10 else None


@style.register
def _same_worth(problem: SameWorth) -> Style:
    return Style(_("Circle the tile that is worth the same."), same_worth, height=40)


@style.register
def _claim(problem: Claim) -> Style:
    return Style(_("Is it true? Circle ✓ or ✗."), claiming, 2, 58)


def hiding(task: Task, card: Card) -> Marks:
    """The tile balances a weight."""
    problem = task.problem
    assert isinstance(problem, Hidden)
    picture, line = card.area.cut_bottom(LINE)
    way = -1 if problem.total_first else 1
    side = min(33, (picture.height - 8) / HEIGHT)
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
    """The sign points at an empty place. Beside the choices, it would claim the first of them."""
    problem = task.problem
    assert isinstance(problem, SameWorth)
    asked, choices = card.area.cut_left(75)
    first, sign, empty = asked.cut_right(3)[0].columns([1, 0.3, 1])
    side = min(side_in(first), (card.area.height - 4) / HEIGHT, 30)
    marks: Marks = [
        *card.ink.tile(problem.tile, first.centre, side),
        *write("=", sign.centre, 11),
        *card.empty_spot(empty.centre, side, up=True),
        rule(asked.at(1, 0), asked.at(1, 1)),
    ]
    for n, (tile, place) in enumerate(zip(problem.choices, choices.columns(3), strict=True)):
        marks += card.ink.tile(tile, place.centre, side)
        if n == problem.answer:
            marks += card.ring_tile(place.centre, side)
    return marks


def claiming(task: Task, card: Card) -> Marks:
    """Each side is in a tray of its own. Below are a tick and a cross, to ring."""
    problem = task.problem
    assert isinstance(problem, Claim)
    picture, verdicts = card.area.cut_bottom(LINE + 1)
    widths = [_width(problem.left), 1.8, _width(problem.right)]
    unit = min(picture.width / sum(widths), 7)
    left, sign, right = picture.middle(unit * sum(widths), picture.height).columns(widths)
    marks = write("=", sign.at(0.5, 0) + 5.5j, unit * 1.2, bold=True)
    marks += _tray(problem.left, left, unit, card) + _tray(problem.right, right, unit, card)
    true, false = verdicts.at(0.5, 0.45) - 12, verdicts.at(0.5, 0.45) + 12
    if problem.answer:
        return [*marks, *tick(true, 8), *card.ring(true, 6.8), *cross(false, 8)]
    return [*marks, *tick(true, 8), *cross(false, 8), *card.ring(false, 6.8)]


def _width(numbers: Sequence[int]) -> float:
    return sum(map(_tower_width, numbers)) + 0.3


def _tower_width(number: int) -> float:
    towers = max(ceil(number / 5), 1)
    return {1: 1.7, 2: 2.2, 3: 3, 4: 3.8}[towers]


def _tray(numbers: Sequence[int], area: Area, unit: float, card: Card) -> Marks:
    """Each number has its dots above it, in towers of five."""
    marks: Marks = [Shape(area.outline(3), card.ink.tint, card.ink.accent, FINE)]
    towers = area.inset(unit * 0.15).columns([_tower_width(number) for number in numbers])
    pitch = min(unit * 0.8, (area.height - 12) / 5)
    for number, tower in zip(numbers, towers, strict=True):
        foot = complex(tower.centre.real, area.bottom + 5.5)
        marks += write(number, foot, unit * 1.05, bold=True)
        if tower is not towers[0]:
            marks += write("+", foot - tower.width / 2, unit * 0.85)
        for n in range(number):
            place = complex(along(n // 5, ceil(number / 5), 1), n % 5 + 0.5)
            marks += card.dot(foot + 4.5j + place * pitch, pitch, number)
    return marks
