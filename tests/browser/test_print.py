from playwright.sync_api import expect

from triominos.lessons.paper.sheets import code_for
from triominos.teacher.print_pack.choices import FOR_LESSONS, PackChoices
from triominos.teacher.print_pack.pack import make_pdf
from .axe import violations
from .fit import SIDEWAYS, UPRIGHT, faults, resize


def test_a_teacher_prints_today_in_one_tap_and_then_chooses_pages(page, server):
    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def fits():
        for size in (UPRIGHT, SIDEWAYS):
            resize(page, *size)
            assert faults(screen) == []
        assert violations(page) == []

    page.goto(server.url("triominos/print.ipynb"))
    screen, preview = page.locator(".tri-printing"), page.locator(".tri-paper img")
    download = page.get_by_role("button", name="Download PDF")
    with page.expect_download() as arriving:
        download.click()
    assert arriving.value.suggested_filename == "triominos-check-before.pdf"

    page.get_by_label("Lesson", exact=True).select_option("3. Doubles and near doubles")
    expect(preview).to_have_attribute("alt", "Lesson 3 worksheet ▲")
    fits()
    page.get_by_title("Next page").click()
    expect(screen).to_contain_text("Page 2 of 5")
    before = preview.get_attribute("src")
    page.get_by_label("Ink", exact=True).select_option("Colour")
    expect(preview).not_to_have_attribute("src", before)

    press("Choose pages")
    lessons = page.get_by_role("group", name="For the lessons")
    expect(lessons.get_by_role("button", pressed=True)).to_have_text("3")

    # A code that is left in its box is not passed over for other questions.
    box, code = page.get_by_label("Sheet code"), code_for(seed=2024)
    box.fill("YFD4 V83D")
    download.click()
    expect(page.get_by_role("alert")).to_contain_text("Is it a game code?")
    fits()
    box.fill(str(code).lower())
    box.press("Enter")
    expect(screen).to_contain_text(f"Sheet code {code}")
    expect(box).to_be_empty()

    with page.expect_download() as arriving:
        download.click()
    name = f"triominos-pack-{str(code).replace(' ', '')}.pdf"
    assert arriving.value.suggested_filename == name
    picked = PackChoices(
        parts=frozenset(FOR_LESSONS), lessons=frozenset({3}), colour=True, code=code
    )
    assert arriving.value.path().read_bytes() == make_pdf(picked)
    expect(page.get_by_role("link", name=name)).to_be_visible()
    press("New questions")
    expect(page.get_by_role("link", name=name)).to_have_count(0)
