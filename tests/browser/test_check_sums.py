import csv
import re

import openpyxl
from playwright.sync_api import expect

from harness.servers import serving
from tests.helpers.score_sheets import EXPECTED, ODD, SHEETS
from triominos.score_sheets.limits import MOST_BYTES
from .axe import violations
from .fit import faults, turn
from .tablets import button, download, press

PAGE = "triominos/check-sums.ipynb"


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_label("Score sheet").click()
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+V")


def test_two_children_keep_score_tile_by_tile(page, server):
    page.goto(server.url("triominos/real-tiles.ipynb"))
    stage = page.locator(".tri-tally")
    prompt, scores = stage.locator(".tri-prompt p"), stage.locator(".tri-points b:visible")
    for taps, says in (
        (["Add a player", 5, 4, 3], "Add up the corners."),
        ([9], "Not 9. Did you add the 3?"),
        ([12], "Yes! It makes 12."),
        (["Next", "Draw", "Undo", 1, 2, 5, 8], "Yes! It makes 8."),
        (["Finish"], "Do leftover tiles come off?"),
        (["Take them off", 2, 3, 1, 6, "Next", "No more", "No more"], "Owl wins!"),
    ):
        for tap in taps:
            before = stage.inner_html()
            button(page, tap).tap()
            page.wait_for_function(
                "([el, was]) => el.innerHTML !== was", arg=[stage.element_handle(), before]
            )
        expect(prompt).to_have_text(says)
        assert faults(stage) == []
        turn(page)
        assert faults(stage) == []
    expect(scores).to_have_text(["6", "8"])


def test_sheets_are_pasted_opened_and_downloaded(page, tmp_path):
    with serving(
        tmp_path / "home", "--no-browser", "--port", 0, env={"BINDER_REF_URL": "x"}
    ) as server:
        page.goto(server.url(PAGE))
        marks, children = page.locator(".tri-shown-marks"), page.locator(".tri-child h4")
        expect(children).to_have_text(["Fox", "Owl"])
        expect(page.get_by_text("public server")).to_be_visible()
        kept = set((tmp_path / "home").rglob("*"))

        paste(page, "=1+1\n3+4+5=9\npas\n\n<b>Jo</b>\n5+5+1=11")
        expect(children).to_have_text(["=1+1", "<b>Jo</b>"])
        for words in ("Perhaps left out a corner.", "Line 3 was not read", "changed the winner"):
            expect(marks).to_contain_text(words)
        expect(page.locator(".tri-marking [aria-live]")).to_contain_text("2 children")
        assert violations(page) == []
        paste(page, "x" * (MOST_BYTES + 1))
        expect(page.locator(".tri-typing p")).to_contain_text("the limit is 5 MB")
        expect(children).to_have_count(2)

        (huge := tmp_path / "huge.csv").write_bytes(b"1" * 12_000_000)
        names = ["rows-name-once.csv", "rows-three-corners.xlsx"]
        with page.expect_file_chooser() as choosing:
            press(page, "Open files")
        choosing.value.set_files([huge, *(SHEETS / name for name in names)])
        expect(marks).to_contain_text("8 children")
        expect(page.locator(".tri-notices")).to_contain_text("huge.csv: This is too large")
        expect(page.get_by_role("button", pressed=True).filter(has_text="Class")).to_be_visible()
        assert violations(page) == []
        expected = [("=1+1", 12), ("<b>Jo</b>", 11)]
        expected += [(each["name"], each["score"]) for name in names for each in EXPECTED[name]]
        with download(page, "Excel").open("rb") as file:
            rows = list(openpyxl.load_workbook(file, data_only=True)["Children"].values)
        assert [row[1:3] for row in rows[1:]] == expected

        press(page, "Hide names")
        expect(marks).to_contain_text("Child 8")
        assert not re.search("Búho|huge|rows-", page.locator(".tri-marking").inner_text())
        rows = list(csv.reader(download(page, "CSV").read_text("utf-8-sig").splitlines()))
        assert [row[1:3] for row in rows[1:3]] == [["Child 1", "12"], ["Child 2", "11"]]
        assert set((tmp_path / "home").rglob("*")) == kept


def overlapping(page):
    """The bar's buttons and messages that cover one another, or that spill their words."""
    return page.locator(".tri-marking-bar").evaluate(
        """bar => {
          const parts = [...bar.querySelectorAll("button, .tri-making:has(a)")];
          const meet = (a, b) =>
            a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
          const box = (el) => el.getBoundingClientRect();
          const covered = (el) => parts.some((other) => other !== el && meet(box(el), box(other)));
          const spills = (el) => el.scrollWidth > el.clientWidth || box(el).right > innerWidth;
          return parts.filter((el) => covered(el) || spills(el)).map((el) => el.textContent);
        }"""
    )


def test_an_adult_corrects_a_reading_even_on_a_phone(page, server):
    page.goto(server.url(PAGE))
    marks, children = page.locator(".tri-shown-marks"), page.locator(".tri-child h4")
    expect(children).to_have_text(["Fox", "Owl"])
    paste(page, (ODD / "name-mistyped.csv").read_text("utf-8"))
    question = page.get_by_role("region", name="Is this the right reading?")
    expect(question).to_contain_text("“Fxo” is “Fox”, mistyped.")
    expect(marks).to_contain_text("Read as Fox (3 turns), Owl (2 turns).")
    expect(marks).not_to_contain_text("wins")
    assert violations(page) == []
    press(page, "No: “Fxo” and “Fox” are two children")
    expect(children).to_have_text(["Fox", "Owl", "Fxo"])
    press(page, "Undo my corrections")
    press(page, "Yes, that is right")
    expect(marks).to_contain_text("Fox wins with 24.")
    expect(question).to_have_count(0)

    page.set_viewport_size({"width": 390, "height": 844})
    press(page, "Correct this reading")
    page.get_by_label("Total", exact=True).select_option("not used")
    expect(marks).to_contain_text("Columns: name, tile, sum, not used.")
    press(page, "Join them")
    expect(children).to_have_text(["Fox"])
    assert violations(page) == []
    download(page, "CSV"), download(page, "Excel")
    assert overlapping(page) == []

    page.reload()
    page.get_by_role("button", name="Go on").click()
    expect(children).to_have_text(["Fox"])
    press(page, "Undo my corrections")
    expect(children).to_have_text(["Fox", "Owl"])
    expect(question).to_be_visible()
