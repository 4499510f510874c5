"""Take the README's pictures: the running game, and a page of the print pack."""

import tempfile
from pathlib import Path

import pypdfium2
from playwright.sync_api import sync_playwright

from harness import chromium
from harness.game_page import GamePage
from harness.games import random_play
from harness.servers import serving
from triominos import Game, Place, new_game
from triominos.lessons.paper.sheets import code_for
from triominos.teacher.print_pack.choices import PackChoices, Part
from triominos.teacher.print_pack.pack import make_pdf

DOCS = Path(__file__).parent.parent / "docs"


def rule_book_moment() -> tuple[Game, Place]:
    """A seeded game with a good-looking table, where 3 + 1 + 2 can be placed."""
    for seed in range(1000):
        for game in random_play(new_game(seed=seed), seed):
            rows, columns = ({*each} for each in zip(*game.table, strict=True))
            if (len(game.table), len(rows), len(columns)) == (11, 4, 5):
                for move in game.legal_moves:
                    if isinstance(move, Place) and move.face == "312":
                        return game, move
    raise LookupError("No such game")


def worksheet() -> None:
    one = PackChoices(
        parts=frozenset({Part.WORKSHEETS}), lessons=frozenset({2}), code=code_for(seed=7)
    )
    page = pypdfium2.PdfDocument(make_pdf(one))[0]
    page.render(scale=1.3, grayscale=True).to_pil().save(DOCS / "worksheet.png", optimize=True)


if __name__ == "__main__":
    worksheet()
    with (
        tempfile.TemporaryDirectory() as home,
        serving(Path(home), "--no-browser", "--port", 0) as server,
        sync_playwright() as playwright,
    ):
        page = chromium.launch(playwright).new_page(viewport={"width": 1024, "height": 768})
        page.goto(server.url("triominos/play.ipynb"))
        screen, (position, placing) = GamePage(page), rule_book_moment()
        screen.open(position)
        screen.move(placing)
        screen.at("sum")
        page.screenshot(path=DOCS / "game.png", animations="disabled")
