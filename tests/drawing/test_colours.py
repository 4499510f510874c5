"""The palette as a dichromat sees it, by the model of Brettel, Viénot and Mollon (1997)."""

from itertools import combinations

import pytest
from coloraide import Color

from triominos.drawing import palette

# In CIEDE2000, where about 2 can just be told apart.
APART = 12
# What WCAG asks of large text, and of a mark against its ground.
CONTRAST = 3
FOCUS = "#1d5fd6"

pytestmark = pytest.mark.parametrize("sight", ["protan", "deutan", "tritan"])


def seen(colour, sight):
    return Color(colour).filter(sight, method="brettel").clip("srgb")


@pytest.mark.parametrize(
    "colours",
    [(*palette.NUMBER_COLOURS, palette.PLAIN), tuple(palette.SEAT_COLOURS.values())],
    ids=["corners", "chart"],
)
def test_colours_that_mean_different_things_look_different(sight, colours):
    alike = [
        (one, other)
        for one, other in combinations(colours, 2)
        if seen(one, sight).delta_e(seen(other, sight), method="2000") < APART
    ]
    assert alike == []


def test_numerals_and_marks_stand_out_from_their_ground(sight):
    pairs = [
        *zip(palette.NUMBER_INKS, palette.NUMBER_COLOURS, strict=True),
        # "Follow the green": it is the one dark key among white ones.
        *((mark, palette.WHITE) for mark in (palette.GO, palette.ALARM, palette.PLAIN)),
        *((FOCUS, ground) for ground in (palette.WHITE, palette.PAPER, palette.MAT)),
    ]
    assert [(a, b) for a, b in pairs if seen(a, sight).contrast(seen(b, sight)) < CONTRAST] == []
