"""The list of who has which badge. It is the only place where a name is written."""

from ...badges import ANIMALS, BADGES, MARKS
from ...drawing.badges import draw_badge
from ...i18n import _
from ...paper.area import Area
from ...paper.ink import Ink, rule
from ...paper.lettering import Marks
from ...paper.page import headed


def badge_list(area: Area, ink: Ink) -> Marks:
    about = _("Write a child's name beside each badge. Keep this page: the tablets know no names.")
    marks, rest = headed(area, ink, _("Who has which badge"), about)
    for badge, place in zip(BADGES, rest.grid(len(ANIMALS), len(MARKS), 1.5), strict=True):
        picture, line = place.cut_left(place.height + 1)
        marks += ink.picture(draw_badge(badge, picture.centre, place.height))
        marks.append(rule(line.at(0, 0.1), line.at(1, 0.1) - 1))
    return marks
