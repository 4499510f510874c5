"""The teacher's page, in sections, so that only what has changed is sent."""

from triominos.formats.badges import BADGES, badge_name
from triominos.hosting.addresses import qr_svg
from triominos.languages import in_language
from triominos.tutor.results import NUMBERS
from .notices import PAGES
from .served_class import ServedClass
from .steering import Steering

_SECTIONS = "steer", "notes", "needing", "missed", "slips", "tomorrow", "everyone", "record"


def address(served: ServedClass) -> str:
    return f"{served.origin}/teacher?token={served.guard.teachers_token}"


def page(served: ServedClass) -> str:
    with in_language("en"):
        return PAGES.get_template("teacher.html").render(
            name=served.name,
            badges={badge: badge_name(badge) for badge in BADGES},
            numbers=NUMBERS,
            code=qr_svg(address(served)),
        )


def sections(steering: Steering) -> dict[str, str]:
    glance, macros = steering.glance(), PAGES.get_template("teacher_sections.html").module
    with in_language("en"):
        return {name: str(getattr(macros, name)(steering, glance)) for name in _SECTIONS}
