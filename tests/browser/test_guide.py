"""The guide and a lesson's plan, on a phone and on paper."""

from tests.helpers import pdfs
from triominos.teacher.guide import guide_file
from triominos.teacher.offers import shipped_offers
from .axe import violations


def test_the_guide_and_a_plan_can_be_read_anywhere_and_the_plan_prints_on_two_sheets(page):
    for name in ("lessons.html", "plan-07-the-whole-game.html"):
        page.set_content(guide_file(name, [*shipped_offers().values()]).decode())
        for width in (1024, 360):
            page.set_viewport_size({"width": width, "height": 768})
            assert violations(page) == []
            assert page.evaluate("document.documentElement.scrollWidth") == width
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    page.get_by_role("button", name="Print").tap()
    assert page.evaluate("window.printed")
    assert [len(pdfs.read(page.pdf(format=paper))) for paper in ("A4", "Letter")] == [2, 2]
