"""A balance. It rests on props until an answer is tried."""

from collections.abc import Sequence
from math import atan2, ceil, copysign, degrees

from triominos.drawing.aid import draw_aid
from triominos.drawing.alternatives import describe_aid, listed, tile_name, tile_names
from triominos.drawing.dots import card, chip, dot, key, spread
from triominos.drawing.labels import centred
from triominos.drawing.palette import EDGE, GO, INK, PLAIN, RIM, WHITE
from triominos.drawing.picture import Scene, Target
from triominos.drawing.shapes import (
    Drawing,
    Motion,
    Shape,
    box,
    moved,
    moving,
    oval,
    polygon,
    stroke,
)
from triominos.drawing.tile import HEIGHT, draw_hiding, draw_spot, draw_tile
from triominos.drawing.tokens import draw_token
from triominos.languages import _
from triominos.lessons.screens.scene import View, draw
from triominos.lessons.tasks.parts import along
from triominos.rules import Tile
from triominos.tutor.problems import Claim, Hidden, SameWorth
from triominos.tutor.question import Hint, Level

_GROUND, _PIVOT, _TIP = -2.8, -1.95j, 0.32


def _balance(
    sides: Sequence[Drawing], heavier: int | None, tray: float, worths: Sequence[object] = ("", "")
) -> Drawing:
    """Each side stands on 0. `heavier` is the left's worth less the right's, if that is known."""
    tip = copysign(_TIP, heavier) if heavier else 0
    ends = [_PIVOT + way * (tray / 2 + 0.35 + tip * 1j) for way in (-1, 1)]
    foot = [_PIVOT + 0.3j, complex(0.7, _GROUND), complex(-0.7, _GROUND)]
    tipping = Motion(turn=degrees(atan2(tip, tray / 2 + 0.35)), pivot=_PIVOT) if tip else None
    drawing = moving([Shape(stroke(*ends), line=RIM, width=0.16)], tipping)
    drawing += [Shape(polygon(foot, 0.12), RIM)]
    drawing += centred({None: "?", 0: "="}.get(heavier, "≠"), -2.42j, 0.6, WHITE)
    for way, end, side, worth in zip((-1, 1), ends, sides, worths, strict=True):
        if heavier is None:
            drawing.append(Shape(box(end - 0.48j, 0.7, 0.76, 0.08), EDGE))
        hung = [Shape(stroke(end, end + 0.5j), line=RIM, width=0.16)]
        hung += [Shape(box(end + 0.5j, tray, 0.2, 0.1), RIM), *moved(side, end + 0.62j)]
        if worth != "":
            hung += [Shape(oval(end - 0.05j, 0.48), WHITE, RIM, 0.06)]
            hung += centred(worth, end - 0.05j, 0.52, INK, widest=0.7)
        drawing += moving(hung, Motion(offset=-way * tip * 1j) if tip else None)
    return drawing


def _standing(tile: Drawing, side: float) -> Drawing:
    return moved(tile, side * HEIGHT / 2 * 1j, side)


def _weight(number: int) -> Drawing:
    outline = polygon([-1.1, -0.8 + 1.7j, 0.8 + 1.7j, 1.1], 0.2)
    handle = Shape(oval(1.85j, 0.3), line=PLAIN, width=0.16)
    return [handle, Shape(outline, PLAIN), *centred(number, 0.82j, 1.05, WHITE)]


def _words(left: str, right: str) -> str:
    return _("A balance. On the left: {left}. On the right: {right}.").format(
        left=left, right=right
    )


@draw.register
def _hidden(problem: Hidden, view: View) -> Scene:
    question = view.question
    tried = problem.answer if question.solved else question.just_missed
    aid = draw_aid(question, view.level)
    text = "?" if tried is None else str(tried)
    if len(problem.shown) == 1 and aid:
        return Scene(aid, describe_aid(question, aid))
    if len(problem.shown) == 1:
        cover = Shape(box(0.85 + 0.75j, 1.45, 1.45, 0.35), WHITE, INK, 0.06)
        parts = [*chip(problem.shown[0], -0.85 + 0.75j, 1.5), cover]
        parts += centred(text, 0.85 + 0.75j, 1.05, INK, widest=1.2)
    elif question.solved:
        parts = _standing(draw_tile(Tile(*problem.shown, problem.answer)), 3.7)
    else:
        parts = _standing(draw_hiding(problem.shown, text), 3.7)
    told = listed([*problem.shown, problem.answer if question.solved else _("a hidden number")])
    if problem.total_first:
        heavier = None if tried is None else problem.answer - tried
        balance = _balance([_weight(problem.total), parts], heavier, 3.7)
        words = _words(str(problem.total), told)
    else:
        heavier = None if tried is None else tried - problem.answer
        balance = _balance([parts, _weight(problem.total)], heavier, 3.7)
        words = _words(told, str(problem.total))
    if not aid:
        return Scene(balance, words)
    both = [*moved(balance, -3.8, 0.96), *moved(aid, 4.1, 0.66)]
    return Scene(both, f"{words} {describe_aid(question, aid)}")


@draw.register
def _claim(problem: Claim, view: View) -> Scene:
    question = view.question
    dots = bool(question.hint) or view.level != Level.NUMERALS
    left, right = sum(problem.left), sum(problem.right)
    tried = question.solved or question.misses
    sides = [_towers(numbers, dots) for numbers in (problem.left, problem.right)]
    told = Hint.WORKED if question.solved else question.hint
    worths = [left if told >= Hint.STRATEGY else "", right if told == Hint.WORKED else ""]
    words = _words(_written(problem.left, worths[0]), _written(problem.right, worths[1]))
    return Scene(_balance(sides, left - right if tried else None, 6.2, worths), words)


def _written(numbers: Sequence[int], worth: object) -> str:
    addition = " + ".join(map(str, numbers))
    return f"{addition} = {worth}" if worth != "" and len(numbers) > 1 else addition


def _towers(numbers: Sequence[int], dots: bool) -> Drawing:
    """Each number has its dots above it, in towers of five."""
    drawing: Drawing = []
    size = 1.1 if dots else 1.5
    for place, number in enumerate(numbers):
        x = along(place, len(numbers), 2)
        drawing += chip(number, complex(x, size / 2), size)
        if place > 0:
            drawing += centred("+", complex(x - 1, size / 2), 0.5, INK)
        if dots:
            for n in range(number):
                at = complex(x + along(n // 5, ceil(number / 5), 0.56), 1.42 + n % 5 * 0.52)
                drawing += dot(at, 0.56, number)
    return drawing


@draw.register
def _same_worth(problem: SameWorth, view: View) -> Scene:
    question = view.question
    chosen = problem.answer if question.solved else question.just_missed
    tried = None if chosen is None else problem.choices[chosen]
    told = Hint.WORKED if question.solved else question.hint
    left = _standing(draw_tile(problem.tile), 3)
    right = _standing(draw_tile(tried) if tried else draw_spot(up=True), 3)
    if question.hint:
        left += moved(_in_fives(problem.tile), 3.6j, 0.8)
    worths = (problem.tile.sum, tried.sum if tried else "")
    heavier = problem.tile.sum - tried.sum if tried else None
    balance = _balance([left, right], heavier, 3, worths if told >= Hint.STRATEGY else ("", ""))
    drawing, targets = moved(balance, -4.45), []
    for n, tile in enumerate(problem.choices):
        x, green = 0.75 + n * 2.85, told == Hint.WORKED and n == problem.answer
        drawing += key(x, 2.7, 4.4, "#d8f3e5", GO) if green else key(x, 2.7, 4.4)
        if question.hint:
            drawing += moved(draw_tile(tile), x + 0.85j, 2.55) + moved(_in_fives(tile), x - 0.75j)
        else:
            drawing += moved(draw_tile(tile), x + 0.1j, 2.55)
        if n in question.misses:
            drawing += draw_token("cross", x + 0.9 + 1.7j, 0.65)
        if question.hint == Hint.WORKED:
            corner = x - 0.85 + 1.7j
            drawing += card(corner, 0.8, 0.7) + centred(tile.sum, corner, 0.5, INK)
        targets.append(Target(n, tile_name(tile), x, 2.7, 4.4))
    words = _("On the balance: {tile}. To choose from: {tiles}.")
    words = words.format(tile=tile_name(problem.tile), tiles=tile_names(problem.choices))
    return Scene(drawing, words, targets)


def _in_fives(tile: Tile) -> Drawing:
    drawing: Drawing = []
    for n, of in enumerate(spread(tile.corners)):
        drawing += dot(complex(n % 5 - 2, -(n // 5)) * 0.48, 0.5, of)
    return drawing
