"""The pages that are not the lesson: those for a child who cannot get in, and the projector's."""

import re
from functools import cache

from jinja2 import Template

from triominos.drawing.badges import draw_badge
from triominos.drawing.palette import GOLD, INK, RIM, WHITE
from triominos.drawing.shapes import Drawing, Shape, box, curve, oval, polygon
from triominos.drawing.svg import svg
from triominos.drawing.tile import HEIGHT, draw_tile
from triominos.drawing.tokens import draw_token
from triominos.hosting.addresses import qr_svg
from triominos.hosting.server.templates import TEMPLATES
from triominos.languages import _, in_language
from triominos.tutor.problems import Sum
from triominos.tutor.reports import FirstAnswer


def template(name: str) -> Template:
    return TEMPLATES.get_template(f"hosting/classroom/pages/{name}")


def full(language: str) -> str:
    with in_language(language):
        sentences = _("All the places are taken."), _("Wait here, or ask your teacher.")
    return _notice(language, "hourglass", sentences)


def locked(language: str) -> str:
    with in_language(language):
        sentences = _("This page is locked."), _("Ask your teacher to let you in.")
    return _notice(
        language, "padlock", sentences, "Teacher: scan the class's QR code with this tablet."
    )


def not_begun(language: str) -> str:
    with in_language(language):
        sentences = _("The class has not started."), _("Wait here, or ask your teacher.")
    return _notice(language, "hourglass", sentences)


def phones_code_is_used() -> str:
    advice = "Scan the code on your computer's page again."
    return _notice("en", "padlock", ("This page is locked.", "A phone's code works once."), advice)


def projector(language: str, address: str) -> str:
    with in_language(language):
        return template("projector.html").render(
            language=language,
            invitation=_("Point your camera at the square."),
            question=_("Is this right? How do you know?"),
            code=qr_svg(address),
            address=address.removeprefix("http://").removeprefix("https://"),
        )


def talk(wrong: FirstAnswer | None) -> str:
    """A wrong answer for the class to talk about, with its tile if it has one."""
    if not wrong:
        return ""
    corners = re.fullmatch(r"([0-5]) \+ ([0-5]) \+ ([0-5]) = \?", wrong.asked)
    tile = Sum(tuple(map(int, corners.groups()))).tile if corners else None
    picture = svg(draw_tile(tile), 1, HEIGHT) if tile else ""
    return template("talk.html").render(picture=picture, said=wrong.said)


@cache
def badge(name: str) -> str:
    return svg(draw_badge(name))


def _notice(language: str, thing: str, sentences: tuple[str, str], advice: str = "") -> str:
    """A page with no `advice` for the teacher waits for a place by itself."""
    page = template("notice.html")
    return page.render(language=language, picture=_picture(thing), said=sentences, advice=advice)


@cache
def _picture(thing: str) -> str:
    animal, beside = ("owl", _hourglass()) if thing == "hourglass" else ("bear", _padlock())
    return svg([*draw_token(animal, -0.5, 1), *beside], 2.2, 1.2)


def _hourglass() -> Drawing:
    at = 0.6
    half = [0.27 + 0.42j, 0.25 + 0.2j, 0.04, 0.25 - 0.2j, 0.27 - 0.42j]
    glass = [*half, *(-point.conjugate() for point in reversed(half))]
    sand = [[-0.18 + 0.19j, 0.18 + 0.19j, 0.01j], [-0.22 - 0.4j, 0.22 - 0.4j, -0.2j]]
    return [
        Shape(polygon([at + point for point in glass], 0.04), WHITE, INK, 0.035),
        *(Shape(polygon([at + point for point in heap], 0.02), "#ffb020") for heap in sand),
        *(Shape(box(at + end, 0.68, 0.09, 0.04), RIM) for end in (0.44j, -0.44j)),
    ]


def _padlock() -> Drawing:
    at = 0.6 - 0.17j
    bow = curve(*(at + point for point in (-0.2 + 0.2j, -0.26 + 0.72j, 0.26 + 0.72j, 0.2 + 0.2j)))
    return [
        Shape(bow, line=RIM, width=0.1),
        Shape(box(at, 0.7, 0.56, 0.1), GOLD, "#a85f00", 0.035),
        Shape(oval(at + 0.05j, 0.075), INK),
        Shape(box(at - 0.06j, 0.06, 0.2, 0.02), INK),
    ]
