"""Take the pictures of the README and the teachers' guide, from the running product.

Name some of the scenes, such as `python .ci/screenshot.py game lesson`, to take only those.
"""

import io
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

from harness import SEED, chromium
from harness.children import Tap, begin, right, wrong_first
from harness.classroom import address_for, with_a_badge
from harness.game_page import GamePage
from harness.games import random_play
from harness.lesson_page import LessonPage
from harness.servers import TRIOMINOS, Server, a_class, serving
from harness.together import give, open_on_the_projector, press
from triominos import Game, Place, new_game
from triominos.lessons.round import Round

PICTURES = Path(__file__).parent.parent / "docs/teachers/pictures"
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
SEEDED = {"TRIOMINOS_SEED": str(SEED)}
QUIETLY = ("--no-browser", "--port", 0)
TICKET_SEED = SEED + 2000
# Each simulated child has a badge, the ticket's questions that they miss, and how many they reach.
CLASS = [
    ("Fox heart", {2}, 99),
    ("Owl moon", {1, 2, 3, 4, 5, 6, 7}, 99),
    ("Frog heart", set(), 99),
    ("Bear moon", {1, 2, 3}, 3),
    ("Fox moon", set(), 2),
    ("Owl heart", {2}, 4),
]


def save(image: Image.Image, name: str, width: int = 720) -> None:
    """Shrink the picture and its palette, since the repository keeps every version of it."""
    image = image.convert("RGB")
    image.thumbnail((width, image.height), Image.Resampling.LANCZOS)
    few = image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    few.save(PICTURES / f"{name}.png", optimize=True)


def take(page: Page, name: str) -> None:
    page.wait_for_function("[...document.images].every((image) => image.complete)")
    save(Image.open(io.BytesIO(page.screenshot(animations="disabled"))), name)


def open_notebook(page: Page, server: Server, name: str, shows: str) -> None:
    page.goto(server.url(f"triominos/{name}.ipynb"))
    page.locator(f"{shows}:visible").first.wait_for()


def rule_book_moment() -> tuple[Game, Place]:
    """A seeded game with a good-looking table, where 3 + 1 + 2 can be placed."""
    for seed in range(1000):
        for game in random_play(new_game(seed=seed), seed):
            rows = {spot.row for spot in game.table}
            columns = {spot.column for spot in game.table}
            if (len(game.table), len(rows), len(columns)) == (11, 4, 5):
                for move in game.legal_moves:
                    if isinstance(move, Place) and move.face == "312":
                        return game, move
    raise LookupError("No such game")


def game(page: Page, home: Path) -> None:
    with serving(home, *QUIETLY, env=SEEDED) as server:
        page.goto(server.url("triominos/play.ipynb"))
        screen, (position, placing) = GamePage(page), rule_book_moment()
        screen.open(position)
        screen.move(placing)
        screen.at("sum")
        take(page, "game")
        open_notebook(page, server, "step-through", ".tri-walk")
        take(page, "step-through")
        open_notebook(page, server, "puzzles", ".tri button")
        take(page, "puzzles")


def adults_pages(page: Page, home: Path) -> None:
    with serving(home, *QUIETLY, env=SEEDED) as server:
        open_notebook(page, server, "home", "#start")
        page.locator("#day").select_option("8")
        page.get_by_role("heading", name="2. Count on").wait_for()
        take(page, "home")
        open_notebook(page, server, "print", ".tri-paper img")
        take(page, "print")
        open_notebook(page, server, "class-record", ".tri-record-picture img")
        take(page, "record")
        open_notebook(page, server, "check-sums", ".tri-child h4")
        take(page, "score-sheets")


def take_ticket(page: Page, misses: set[int], reaches: int) -> None:
    def child(round: Round) -> Tap:
        if round.alone and round.number in misses:
            return wrong_first(round)
        return right(round)

    lesson = LessonPage(page)
    lesson.open_part("Exit ticket")
    lesson.work_through(begin(3, "exit_ticket", TICKET_SEED), child, tasks=reaches)


def lesson(page: Page, home: Path) -> None:
    with serving(home, *QUIETLY, env=SEEDED) as server:
        open_notebook(page, server, "03-doubles", ".celltag_begin a")
        page.get_by_role("link", name="Begin").tap()
        screen = LessonPage(page)
        screen.open_part("Show")
        screen.press("What to say")
        screen(".tri-script p").wait_for()
        take(page, "lesson")
        take_ticket(page, misses={1, 2, 3, 4, 5, 6, 7}, reaches=99)
        screen("summary").tap()
        take(page, "ticket")


def classroom(page: Page, home: Path) -> None:
    with a_class(home, 3, children=len(CLASS), env=SEEDED) as server:
        for badge, misses, reaches in CLASS:
            tablet = page.context.browser.new_page(**TABLET)
            tablet.goto(server.address)
            for name in (badge, "Yes"):
                tablet.locator("#cover").get_by_role("button", name=name).tap()
            tablet.get_by_role("link", name="Begin").tap()
            take_ticket(tablet, misses, reaches)
        page.goto(address_for(server, "Teacher"))
        page.locator("#tomorrow .group").first.wait_for()
        take(page, "class")


def together(page: Page, home: Path) -> None:
    with a_class(home, "step-through", children=3) as server:
        open_on_the_projector(page, server)
        for _ in range(3):
            press(page, "Next")
            page.wait_for_function("screenChanged()")
        for badge, given in (("fox-heart", "6"), ("owl-heart", "7"), ("frog-heart", "6")):
            tablet = page.context.browser.new_page(**TABLET)
            tablet.add_init_script(with_a_badge(badge))
            tablet.goto(server.address)
            tablet.locator("#cover .with-numbers").wait_for()
            give(tablet, given)
        expect(page.locator("#spread p")).to_have_text("3 / 3")
        press(page, "Reveal")
        page.locator("#spread li").first.wait_for()
        take(page, "together")


def own_lesson(page: Page, home: Path) -> None:
    folder = home / "triominos-notebooks"
    subprocess.run([*TRIOMINOS, "new", "friday", "--folder", folder], check=True)
    with serving(home, "--lab", *QUIETLY, env=SEEDED) as server:
        page.goto(server.url("lab/tree/friday.ipynb"))
        chromium.run_all_in_lab(page, "friday.ipynb")
        page.locator(".tri-lesson").nth(3).wait_for(state="attached")
        heading = page.locator(".jp-Cell h2", has_text="Warm up")
        heading.evaluate("(heading) => heading.scrollIntoView()")
        take(page, "own-lesson")


def worksheet(_page: Page, home: Path) -> None:
    pdf = home / "worksheet.pdf"
    choices = ["--pages", "worksheets", "--lessons", "2", "--levels", "easier", "--code", "92222N"]
    subprocess.run([*TRIOMINOS, "print", *choices, "--out", pdf], check=True)
    sheet = pypdfium2.PdfDocument(pdf.read_bytes())[0]
    save(sheet.render(scale=2).to_pil(), "worksheet", width=420)


SCENES = {
    scene.__name__: scene
    for scene in (game, adults_pages, lesson, classroom, together, own_lesson, worksheet)
}

if __name__ == "__main__":
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        for name in sys.argv[1:] or SCENES:
            with tempfile.TemporaryDirectory() as home, chromium.launch(playwright) as browser:
                SCENES[name](browser.new_page(**TABLET), Path(home))
