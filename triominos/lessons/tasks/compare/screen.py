"""Two scores side by side."""

from math import ceil

from triominos.drawing.aid import scoring
from triominos.drawing.frames import score_frames
from triominos.drawing.labels import centred
from triominos.drawing.palette import INK
from triominos.drawing.picture import Scene
from triominos.drawing.shapes import Drawing, moved
from triominos.drawing.tokens import draw_token
from triominos.languages import _
from triominos.lessons.screens.scene import View, draw
from triominos.tutor.problems import Compare
from triominos.tutor.question import Hint, Level


@draw.register
def _scene(problem: Compare, view: View) -> Scene:
    fox = _side("fox", problem.left, problem.right, view)
    owl = _side("owl", problem.right, problem.left, view)
    words = _("Fox has {left}, and Owl has {right}.").format(left=problem.left, right=problem.right)
    return Scene(moved(fox, -4) + moved(owl, 4), words)


def _side(animal: str, score: int, other: int, view: View) -> Drawing:
    question, side = view.question, scoring(animal, score, 0)
    if score > other and (question.solved or question.hint == Hint.WORKED):
        side += draw_token("crown", -2.5, 1)
    if view.level == Level.NUMERALS and not question.hint:
        return moved(side, 0, 1.25)
    # Both sides get frames of one size, or the smaller score would look the larger.
    size = min(0.62, 3.2 / _frames_height(max(score, other)))
    middle = 1.05 - _frames_height(score) * size / 2
    drawing = moved(side, 2.05j, 0.85)
    drawing += moved(score_frames(score, 10.4, 99, largest=1), middle * 1j, size)
    if question.hint >= Hint.STRATEGY:
        drawing += centred(f"{score // 10 * 10} + {score % 10}", -2.55j, 0.55, INK)
    return drawing


def _frames_height(score: int) -> float:
    return 2.4 * max(ceil(score / 20), 1) - 0.4
