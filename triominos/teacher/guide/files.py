"""The name of each file in the guide's folder, and what it holds."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote
from zlib import crc32

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from triominos.lessons.own import PREFIX
from triominos.lessons.writing.mistakes import LessonMistake
from triominos.teacher.offers import Offer
from .pages import pages, pictures
from .plans import teaching_plan
from .summary import OTHER_ACTIVITIES

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
)


def plan_name(offer: Offer) -> str | None:
    """Only lessons and checks have plans."""
    if offer.address in OTHER_ACTIVITIES:
        return None
    name = offer.address.removesuffix(".ipynb")
    # An address keeps only plain letters and digits, so two of a teacher's files may share one.
    if offer.is_own and offer.address != PREFIX + offer.path.name:
        name += f"-{crc32(ascii(offer.path.name).encode()):08x}"
    return f"plan-{name}.html"


def guide_names(offers: Sequence[Offer]) -> list[str]:
    return [*pages(), *pictures(), *_plans(offers)]


def guide_file(name: str, offers: Sequence[Offer]) -> bytes | None:
    """A name is only looked up, and is never made into a path.

    The plan of a teacher's own lesson blocks while the lesson is tried, which can take seconds.
    """
    if name in pictures():
        return pictures()[name].read_bytes()
    plans = _plans(offers)
    if name in pages():
        return _filled("page.html.j2", name, plans, page=pages()[name])
    if name not in plans:
        return None
    offer = plans[name]
    try:
        plan = teaching_plan(offer.path)
    except LessonMistake as mistake:
        return _filled("mistake.html.j2", name, plans, offer=offer, mistake=mistake)
    return _filled("plan.html.j2", name, plans, offer=offer, plan=plan, lesson=_link_to(offer))


def _plans(offers: Sequence[Offer]) -> dict[str, Offer]:
    return {name: offer for offer in offers if (name := plan_name(offer))}


def _link_to(offer: Offer) -> str:
    name = PREFIX + offer.path.name if offer.is_own else offer.address
    return "../" + quote(name, errors="replace")


def _filled(template: str, name: str, plans: dict[str, Offer], **more: object) -> bytes:
    html = _TEMPLATES.get_template(template).render(here=name, pages=pages(), plans=plans, **more)
    # A damaged notebook can hold half of a character, which UTF-8 cannot.
    return html.encode(errors="replace")
