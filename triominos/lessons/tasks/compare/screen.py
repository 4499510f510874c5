"""Two scores side by side."""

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
    question, level, _animal = view
    frames = bool(question.hint) or level != Level.NUMERALS
    drawing: Drawing = []
    for animal, x, score, other in (
        ("fox", -4, problem.left, problem.right),
        ("owl", 4, problem.right, problem.left),
    ):
        side = scoring(animal, score, 0)
        if score > other and (question.solved or question.hint == Hint.WORKED):
            side += draw_token("crown", -2.5, 1)
        if not frames:
            drawing += moved(side, x, 1.25)
            continue
        drawing += moved(side, x + 2.05j, 0.85)
        # Both sides get frames of one size, or the smaller score would look the larger.
        rows = -(-max(score, other, 1) // 20)
        size = min(0.62, 3.2 / (2.4 * rows - 0.4))
        top = 1.05 - (2.4 * -(-max(score, 1) // 20) - 0.4) * size / 2
        drawing += moved(score_frames(score, 10.4, 99, largest=1), complex(x, top), size)
        if question.hint >= Hint.STRATEGY:
            drawing += centred(f"{score // 10 * 10} + {score % 10}", x - 2.55j, 0.55, INK)
    words = _("Fox has {left}, and Owl has {right}.")
    return Scene(drawing, words.format(left=problem.left, right=problem.right))
