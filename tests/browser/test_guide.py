"""The guide and a lesson's plan, on a phone and on paper."""

import re

from harness.children import LESSONS
from tests.helpers import pdfs
from triominos.teacher.guide import guide_file, guide_names
from triominos.teacher.offers import shipped_offers
from .axe import violations


def test_the_guide_and_a_plan_can_be_read_anywhere_and_printed(page):
    for name in ("lessons.html", "plan-07-the-whole-game.html"):
        page.set_content(guide_file(name, [*shipped_offers().values()]).decode())
        for width in (1024, 360):
            page.set_viewport_size({"width": width, "height": 768})
            assert violations(page) == []
            assert page.evaluate("document.documentElement.scrollWidth") == width
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    page.get_by_role("button", name="Print").tap()
    assert page.evaluate("window.printed")


def test_every_lessons_plan_prints_on_two_sheets(page):
    offers = [*shipped_offers().values()]
    plans = [name for name in guide_names(offers) if re.match(r"plan-\d", name)]
    assert len(plans) == len(LESSONS)
    for name in plans:
        page.set_content(guide_file(name, offers).decode())
        sheets = [len(pdfs.read(page.pdf(format=paper))) for paper in ("A4", "Letter")]
        assert sheets == [2, 2], name
