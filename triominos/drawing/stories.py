"""A story acted out by its picture, for a child who cannot read it."""

from triominos.tutor.problems import WHOLE, Story
from .dots import card, crossed, dot, spotlight
from .labels import centred
from .palette import ALARM, GO, INK
from .shapes import Drawing, Motion, Shape, moved, moving, polygon, stroke
from .tokens import draw_token
from .track import gap_between

# The picture is centred on 0, and is this wide and this high.
WIDTH, HEIGHT = 11, 5.4
_POINT_PITCH, _SECONDS_A_PANEL = 0.56, 1.1


def draw_story(
    story: Story, answered: bool, points: bool, acted: bool = False, lit: int | None = None
) -> Drawing:
    """With `points`, a known number has them to count. If it is `acted`, its parts come in turn.

    The number at the place `lit` is the one that the child is being asked about.
    """
    texts = [n if answered or at != story.unknown else "?" for at, n in enumerate(story.numbers)]
    if story.compares:
        behind, ahead = ("fox", "owl") if story.owl_leads else ("owl", "fox")
        return gap_between(draw_token(behind, 0, 1), draw_token(ahead, 0, 1), texts, lit)
    drawing: Drawing = []
    # With no points under the numbers, the panels are shorter.
    height = HEIGHT if points else 3.5
    middle = (HEIGHT - height) / 2 * 1j
    for turn, place in enumerate(story.order):
        x, is_the_change = (turn - 1) * 3.8, turn == 1
        panel = card(x + middle, 3.3, height) + spotlight(x + middle, 3.3, height, place == lit)
        panel += draw_token("fox", x + 1.75j, 1.5)
        panel += centred(texts[place], x + (0.6 if is_the_change else 0) + 0.25j, 1.25, INK)
        if turn:
            panel += _and_then(x - 1.9 + middle)
        if is_the_change:
            panel += moved(_arrow(story.minus), x - 0.85 + 0.25j)
        # Each story has a pivot of its own, so that the next one is acted too.
        wait, pivot = _SECONDS_A_PANEL * turn, complex(story.numbers[WHOLE], story.parts[0])
        drawing += moving(panel, Motion("fade", pivot=pivot, wait=wait) if acted else None)
        if points and texts[place] != "?":
            lost = is_the_change and story.minus
            arriving = Motion("fade", pivot=pivot, wait=wait + 0.3) if acted else None
            drawing += moving(moved(_points(story.numbers[place], lost), x - 0.75j), arriving)
    return moved(drawing, -middle)


def _and_then(x: complex) -> Drawing:
    return [Shape(stroke(x - 0.1 + 0.3j, x + 0.12, x - 0.1 - 0.3j), line=INK, width=0.09)]


def _arrow(away: bool) -> Drawing:
    """It points up to Fox for points that are won, and down and away for points that are lost."""
    outline = (0.7j, 0.55 + 0.05j, 0.22 + 0.05j, 0.22 - 0.65j, -0.22 - 0.65j, -0.22 + 0.05j)
    points = [-point if away else point for point in (*outline, -0.55 + 0.05j)]
    return [Shape(polygon(points, 0.04), ALARM if away else GO)]


def _points(count: int, lost: bool) -> Drawing:
    """They lie in rows of five, from 0 downward."""
    drawing: Drawing = []
    for n in range(count):
        at = complex(n % 5 - 2, -(n // 5) * 0.92) * _POINT_PITCH
        drawing += crossed(at, _POINT_PITCH, 3) if lost else dot(at, _POINT_PITCH, 1)
    return drawing
