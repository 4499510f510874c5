"""Take the README's screenshot, from the running game."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.game_page import GamePage
from tests.games import random_play
from tests.servers import serving
from triominos import Game, Place, new_game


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


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as home,
        serving(Path(home), "--no-browser", "--port", 0) as server,
        sync_playwright() as playwright,
    ):
        page = chromium.launch(playwright).new_page(viewport={"width": 1024, "height": 768})
        page.goto(server.url("voila/render/play.ipynb"))
        screen, (position, placing) = GamePage(page), rule_book_moment()
        screen.open(position)
        screen.move(placing)
        screen.at("sum")
        page.screenshot(path=Path(__file__).parent.parent / "docs/game.png")
