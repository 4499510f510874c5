"""From a tap to the painted picture, in Chromium. The method is in docs/speed.md.

Run from the project's root: python -m benchmarks.tap_to_paint
"""

import argparse
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AbstractContextManager
from itertools import count, islice
from pathlib import Path

import nbformat
from playwright.sync_api import Locator, Page, sync_playwright

from harness import SEED, chromium
from harness.children import LESSONS, begin, wrong_first
from harness.game_page import GamePage
from harness.games import random_play
from harness.lesson_page import LessonPage
from harness.servers import PAGES_FROM_HOME, Server, serving
from triominos import Game, Place, new_game, save

FIRST_TABLE, LAST_TABLE = 25, 31
PRESS_MS = 80
LIMITS = {"median": 0.25, "95th percentile": 0.5}
HERE = Path(__file__).parent
Times = dict[str, list[float]]


def games() -> Iterator[tuple[Game, Game]]:
    """Seeded games, each at 25 tiles on the table and again at 31."""
    for seed in count():
        by_size: dict[int, Game] = {}
        for game in random_play(new_game(tiles="large", seed=seed), seed):
            by_size.setdefault(len(game.table), game)
        if LAST_TABLE in by_size and not by_size[LAST_TABLE].over:
            yield by_size[FIRST_TABLE], by_size[LAST_TABLE]


def start(folder: Path, lab: bool) -> AbstractContextManager[Server]:
    env = {"PYTHONPATH": str(HERE.parent.resolve()), "TRIOMINOS_SEED": str(SEED)}
    if lab:
        return serving(folder, "--lab", "--folder", folder, "--no-browser", "--port", 0, env=env)
    return serving(folder, command=PAGES_FROM_HOME, env=env)


def open_notebook(page: Page, server: Server, path: Path, code: str, lab: bool) -> None:
    ours = code.startswith(("play(", "Lesson("))
    imports = "" if ours else "from benchmarks.baselines import floor, tutorial_way\n"
    imports += "from triominos import load\nfrom triominos.activities import Lesson, play\n"
    cell = nbformat.v4.new_code_cell(imports + code, metadata={"tags": ["screen"]})
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(nbformat.v4.new_notebook(cells=[cell], metadata={"kernelspec": kernel}), path)
    page.goto(server.url(f"lab/tree/{path.name}?reset" if lab else f"triominos/{path.name}"))
    if lab:
        chromium.run_all_in_lab(page, path.name)


def timed(page: Page, target: Locator) -> float:
    # Hovering first keeps scrolling and hover effects out of the time.
    target.hover()
    page.locator(".jp-Cell-outputArea:visible").first.evaluate((HERE / "stopwatch.js").read_text())
    target.click(delay=PRESS_MS)
    return float(page.evaluate("window.stopwatch"))


def play_on(page: Page, first: Game, last: Game, times: Times) -> None:
    screen = GamePage(page)
    for turn in last.turns[len(first.turns) :]:
        taps = {"Game: draw": screen.button("Draw")}
        if isinstance(turn.move, Place):
            taps = {
                "Game: pick a tile": screen.tile(turn.tile),
                "Game: place it": screen.spot(turn.move.at),
                "Game: answer": screen.button(turn.tile.sum),
            }
        for kind, target in (taps | {"Game: next turn": screen(".tri-next")}).items():
            times[kind].append(timed(page, target))
    assert screen(".tri-tiles img").count() == LAST_TABLE


def try_it(page: Page, number: int, times: Times) -> None:
    """A lesson's first two tasks, with a wrong answer first."""
    screen, round = LessonPage(page), begin(number, "try_it", SEED + 1000)
    page.locator(".tri-taps").first.wait_for(state="attached")
    while round.number <= 2:
        tap = wrong_first(round)
        kind = {"tap": "tap the picture", "answer": "answer", "next": "next"}[tap.method]
        for target in screen.to_tap(tap, round):
            times[f"Lesson: {kind}"].append(timed(page, target))
        round = tap.on(round)


def measure(page: Page, rounds: int, lab: bool) -> Times:
    times: Times = defaultdict(list)
    with tempfile.TemporaryDirectory() as name, start(folder := Path(name), lab) as server:
        # The ways take turns, so that a busy moment on the machine hits them alike.
        for n, (first, last) in enumerate(islice(games(), rounds)):
            save(first, folder / "first.json")
            save(last, folder / "last.json")
            tutorial = f"tutorial_way(load('last.json'), {FIRST_TABLE})"
            for way, code in (("Floor", "floor()"), ("Tutorial way", tutorial)):
                open_notebook(page, server, folder / f"{way[0]}{n}.ipynb", code, lab)
                tap = page.get_by_role("button", name="Tap", exact=True)
                # Untimed, since it loads the fonts and makes the first picture.
                timed(page, tap)
                times[way] += [timed(page, tap) for _ in range(LAST_TABLE - FIRST_TABLE)]
            open_notebook(page, server, folder / f"G{n}.ipynb", "play(load('first.json'))", lab)
            play_on(page, first, last, times)
            code = f"Lesson({(number := n % len(LESSONS) + 1)}).try_it()"
            open_notebook(page, server, folder / f"L{n}.ipynb", code, lab)
            try_it(page, number, times)
    times["Game: every tap"] = [t for way, ts in times.items() if way[:4] == "Game" for t in ts]
    return times


def figures(times: list[float]) -> tuple[float, float]:
    return statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]


def report(title: str, times: Times) -> bool:
    """Print a table, and say whether every kind of tap is within the limits."""
    tutorial, floor = figures(times["Tutorial way"]), figures(times["Floor"])
    print(f"\n| {title} | Taps | Median | 95th | ÷ tutorial, median | ÷ tutorial, 95th | ÷ floor |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    within = True
    for way, each in times.items():
        median, high = figures(each)
        ratios = median / tutorial[0], high / tutorial[1]
        print(
            f"| {way} | {len(each)} | {median:.0f} ms | {high:.0f} ms "
            f"| {ratios[0]:.2f} | {ratios[1]:.2f} | {median / floor[0]:.1f} |"
        )
        if way.startswith(("Game", "Lesson")):
            within &= all(r <= limit for r, limit in zip(ratios, LIMITS.values(), strict=True))
    return within


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8, help="games to play in each server")
    parser.add_argument("--only", choices=["voila", "lab"])
    args, within = parser.parse_args(), True
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        for server, title in (("voila", "Voilà"), ("lab", "JupyterLab")):
            if args.only in (None, server):
                page = browser.new_page(viewport={"width": 1024, "height": 768})
                within &= report(title, measure(page, args.games, server == "lab"))
                page.close()
    print(f"\n{'Within' if within else 'OUTSIDE'} the limits: {LIMITS}")
    return 0 if within else 1


if __name__ == "__main__":
    sys.exit(main())
