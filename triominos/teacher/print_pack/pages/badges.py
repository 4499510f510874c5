"""The list of who has which badge. It is the only place where a name is written."""

from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks
from triominos.drawing.paper.page import Ink, headed, rule
from triominos.drawing.tokens import draw_badge
from triominos.formats.badges import ANIMALS, BADGES, MARKS
from triominos.languages import _


def badge_list(area: Area, ink: Ink) -> Marks:
    about = _("Write a child's name beside each badge. Keep this page: the tablets know no names.")
    marks, rest = headed(area, ink, _("Who has which badge"), about)
    for badge, place in zip(BADGES, rest.grid(len(ANIMALS), len(MARKS), 1.5), strict=True):
        picture, line = place.cut_left(place.height + 1)
        marks += ink.picture(draw_badge(badge, picture.centre, place.height))
        marks.append(rule(line.at(0, 0.1), line.at(1, 0.1) - 1))
    return marks
