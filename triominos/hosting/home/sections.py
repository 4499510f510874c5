"""The teacher's home as HTML. It comes in sections, so that only what has changed is sent."""

from contextlib import suppress
from functools import lru_cache, partial
from ipaddress import ip_address
from typing import Any
from urllib.parse import quote, urlsplit

from markupsafe import Markup

from triominos.hosting.addresses import HOME, qr_svg
from triominos.hosting.server.ready_pages import html_of
from triominos.hosting.server.templates import TEMPLATES
from triominos.languages import LANGUAGES, in_language
from triominos.lessons.files import open_notebook, packaged
from triominos.lessons.own import PREFIX
from triominos.teacher.guide import about, plan_name
from triominos.teacher.next_work import next_work
from triominos.teacher.offers import Offer
from triominos.teacher.planning.reading import shipped_calendars
from triominos.teacher.planning.standards import standards_of
from triominos.teacher.record import class_file, reading
from triominos.teacher.record.desk import when
from triominos.teacher.record.file import RecordTrouble
from triominos.teacher.record.groups import groups
from triominos.tutor.results import NUMBERS
from . import giving
from .home import Home

_PAGES = "hosting/home/pages"
_LIVE = ("steer", "class_notes", "needing", "missed", "slips", "everyone", "tomorrow", "last_time")
_qr_svg = lru_cache(1)(qr_svg)


def picture(badge: str) -> str:
    return f"badges/{badge}.svg"


def page(home: Home, on_a_phone: bool) -> str:
    return TEMPLATES.get_template(f"{_PAGES}/home.html.j2").render(
        on_a_phone=on_a_phone,
        own_computer=home.host.own_computer,
        cards=[] if on_a_phone else _tools(),
        numbers=NUMBERS,
        parts=giving.PARTS,
        most_bytes=class_file.MOST_BYTES,
    )


def page_for_a_site(offers: list[Offer]) -> str:
    lessons = Markup(_drawn("sections", ["lessons"], {"offers": offers})["lessons"])
    plans = Markup(_drawn("plan", ["every_plan"], {"calendars": shipped_calendars()})["every_plan"])
    template = TEMPLATES.get_template("hosting/site/home.html.j2")
    return template.render(lessons=lessons, plans=plans, cards=_tools(without="needs-server"))


def from_the_disk(home: Home, on_a_phone: bool, offers: list[Offer]) -> dict[str, str]:
    """These read the teacher's folder and the record, so they are drawn seldom, and on a thread."""
    given: dict[str, Any] = {"home": home, "steering": home.steering, "on_a_phone": on_a_phone}
    given |= {"offers": offers, "to_give": list(filter(giving.can_be_given, offers))}
    given["now"] = home.today()
    if on_a_phone:
        return _drawn("sections", ["today", "work_to_give"], given)
    classes = [home.name]
    with suppress(RecordTrouble):
        classes += home.record().look(lambda db, _name: reading.classes(db))
    given |= {"classes": sorted({*classes}, key=str.casefold), "languages": LANGUAGES}
    names = ["leave", "today", "lessons", "classes_bar", "work_to_give"]
    return _drawn("sections", names, given) | _drawn("plan", ["plan"], given)


def live(home: Home, on_a_phone: bool, offers: list[Offer]) -> dict[str, str]:
    """These are drawn from memory, whenever a child answers."""
    steering = home.steering
    given: dict[str, Any] = {"home": home, "steering": steering, "on_a_phone": on_a_phone}
    notes = _drawn("sections", ["notes"], given)
    names = [*_LIVE, "choices", "phone", "together", "tables"]
    if not steering:
        return notes | dict.fromkeys(names, "")
    kept = steering.kept
    with in_language("en"):
        latest, card = giving.last_times_results(kept), steering.together.card("en")
        given |= {
            "kept": kept,
            "glance": steering.glance(),
            "last_groups": groups(latest),
            "last_results": latest,
            "next_work": partial(next_work, offers=offers),
            "titles": {offer.address: offer.title for offer in offers},
            "parts": giving.PARTS,
            "on_the_projector": card.sentence if card else "",
            "last_day": when(kept.last_tickets[-1].at).split(",")[0] if kept.last_tickets else "",
            "qr_svg": _qr_svg,
            "only_this_computer": not steering.tablets and _is_loopback(steering.served.address),
            "other_networks": home.host.other_networks() if steering.nobody_has_come else {},
        }
    return notes | _drawn("live", names, given)


def _drawn(template: str, names: list[str], given: dict[str, Any]) -> dict[str, str]:
    usual = {
        "about": about,
        "plan_name": plan_name,
        "address": _address,
        "standards_of": standards_of,
    }
    with in_language("en"):
        macros = TEMPLATES.get_template(f"{_PAGES}/{template}.html.j2").make_module(usual | given)
        return {name: str(getattr(macros, name)()).strip() for name in names}


def _address(offer: Offer) -> str:
    """Outside a class, a teacher's notebook is served under its file's own name."""
    name = quote(PREFIX + offer.path.name) if offer.is_own else offer.address
    return f"{name}?as={offer.variant}" if offer.variant else name


def _tools(without: str = "") -> list[str]:
    """The cards of home.ipynb, which is also the teacher's list of them in JupyterLab."""
    cards = []
    for cell in open_notebook(packaged() / HOME)["cells"]:
        tags = cell["metadata"].get("tags", [])
        if "card" in tags and without not in tags:
            cards.append(html_of(cell))
    return cards


def _is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
