"""The pages that are not the lesson: two for a child who cannot get in, and the projector's."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from ..drawing.palette import GOLD, INK, RIM, WHITE
from ..drawing.shapes import Drawing, Shape, box, curve, oval, polygon
from ..drawing.svg import svg
from ..drawing.tokens import draw_token
from ..i18n import _, use_language
from ..serving import qr

_PAGES = Environment(loader=FileSystemLoader(Path(__file__).with_name("pages")), autoescape=True)


def full(language: str) -> str:
    use_language(language)
    sentences = _("All the places are taken."), _("Wait here, or ask your teacher.")
    return _notice(language, "hourglass", sentences, waits=True)


def locked(language: str) -> str:
    use_language(language)
    sentences = _("This page is locked."), _("Ask your teacher to let you in.")
    return _notice(language, "padlock", sentences)


def projector(language: str, title: str, address: str, lesson: str, size: int) -> str:
    use_language(language)
    return _PAGES.get_template("projector.html").render(
        language=language,
        title=_(title),
        invitation=_("Point your camera at the square."),
        code=qr.svg(address),
        address=address.removeprefix("http://"),
        lesson=lesson,
        size=size,
    )


def _notice(language: str, thing: str, sentences: tuple[str, str], waits: bool = False) -> str:
    page = _PAGES.get_template("notice.html")
    return page.render(language=language, picture=_picture(thing), said=sentences, waits=waits)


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
