"""Lesson 7: a score in ten-frames, with leftovers to cross out; and two scores side by side."""

from ...i18n import _
from ...lessons.old.whole_game import TakeAway
from ...tutor.problems import Compare
from ...tutor.question import Hint, Level, Question
from ..aids.dots import key
from ..aids.frames import score_frames
from ..labels import centred
from ..palette import INK
from ..shapes import Drawing, moved
from ..tokens import draw_token
from .plain import score_and_tiles, scoring
from .scene import TILE_AT, Scene, Target


def draw_take_away(task: TakeAway) -> Scene:
    taking = task.taking
    corners = [number for tile in taking.tiles for number in tile.corners]
    drawing = moved(score_and_tiles(taking), TILE_AT)
    drawing += moved(score_frames(taking.score, 8, 5.4, task.taps, corners), 0.8)
    targets = []
    for amount, at in ((10, 6.45 + 1.4j), (1, 6.45 - 1.3j)):
        if task.wanted:
            drawing += [*key(at, 2.6, 2.3), *centred(f"−{amount}", at, 0.95, INK)]
            targets.append(
                Target(amount, _("Take off {amount}").format(amount=amount), at, 2.6, 2.3)
            )
    return Scene(drawing, targets)


def draw_compare(question: Question, problem: Compare, level: Level) -> Scene:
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
    return Scene(drawing)
