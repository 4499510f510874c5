"""The teacher's page, in sections, so that only what has changed is sent."""

from functools import lru_cache

from triominos.hosting.addresses import qr_svg
from triominos.languages import in_language
from triominos.teacher.record.desk import when
from triominos.teacher.record.groups import groups
from triominos.teacher.record.results import ClassResults
from triominos.tutor.results import NUMBERS
from .guard import Role
from .notices import template
from .served_class import ServedClass
from .steering import Steering

_SECTIONS = "steer", "notes", "needing", "missed", "slips", "tomorrow", "last_time", "everyone"
_qr_svg = lru_cache(1)(qr_svg)


def address(served: ServedClass, role: Role) -> str:
    """It works once."""
    return f"{served.origin}/teacher?token={served.guard.keys[role]}"


def picture(badge: str) -> str:
    return f"/badges/{badge}.svg"


def page(steering: Steering, role: Role | None) -> str:
    with in_language("en"):
        return template("teacher.html").render(
            name=steering.kept.name, numbers=NUMBERS, own_computer=role is Role.COMPUTER
        )


def sections(steering: Steering) -> dict[str, str]:
    """Those that the teacher's phone has too."""
    kept = steering.kept
    latest = ClassResults(kept.last_tickets, kept.children).latest
    with in_language("en"):
        macros = template("teacher_sections.html").make_module(
            {
                "steering": steering,
                "kept": kept,
                "glance": steering.glance(),
                "last_groups": groups(latest) if kept.last_tickets else {},
                "last_day": when(kept.last_tickets[-1].at)[:-7] if kept.last_tickets else "",
            }
        )
        return {name: str(getattr(macros, name)()).strip() for name in _SECTIONS}


def own_sections(steering: Steering) -> dict[str, str]:
    """Those that only the teacher's own computer has."""
    phone = address(steering.served, Role.PHONE)
    macros = template("teacher_sections.html").make_module({"kept": steering.kept})
    return {
        "record": str(macros.record()),  # type: ignore[attr-defined]
        "code": f'<div role="img" aria-label="{phone}">{_qr_svg(phone)}</div>',
    }
