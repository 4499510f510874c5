"""From a tap to the painted picture, in Chromium: on a page, or in JupyterLab."""

import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from statistics import median, quantiles

import nbformat
from playwright.sync_api import Browser, Locator, Page

from harness import SEED, chromium
from harness.children import LESSONS, begin, wrong_first
from harness.game_page import GamePage
from harness.games import random_play
from harness.lesson_page import LessonPage
from harness.servers import Server, serving
from triominos import Game, Place, new_game, save
from triominos.hosting.addresses import notebook_for
from .browsing import TABLET, a_browser
from .comparing import COMMIT, Table, Version, flags, ours, the_release

FIRST_TABLE, LAST_TABLE = 25, 31
PRESS_MS = 80
STOPWATCH = f"window.startStopwatch = {Path(__file__).with_name('stopwatch.js').read_text()}"
Times = dict[str, list[float]]


def games() -> Iterator[tuple[Game, Game]]:
    """Seeded games, each at 25 tiles on the table and again at 31."""
    for seed in count():
        by_size: dict[int, Game] = {}
        for game in random_play(new_game(tiles="large", seed=seed), seed):
            by_size.setdefault(len(game.table), game)
        if LAST_TABLE in by_size and not by_size[LAST_TABLE].over:
            yield by_size[FIRST_TABLE], by_size[LAST_TABLE]


def new_page(browser: Browser) -> Page:
    page = browser.new_page(**TABLET)
    page.add_init_script(STOPWATCH)
    return page


def timed(page: Page, target: Locator) -> float:
    # Hovering first keeps scrolling and hover effects out of the time.
    target.hover()
    target.evaluate("target => startStopwatch(target.closest('.tri, .jp-Cell-outputArea'))")
    target.click(delay=PRESS_MS)
    return page.wait_for_function("window.stopwatch").json_value()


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


def lesson_of(round_number: int) -> int:
    return round_number % len(LESSONS) + 1


def on_pages(browser: Browser, rounds: int, release: Version) -> int:
    now = ours()
    times: dict[Version, Times] = {now: defaultdict(list), release: defaultdict(list)}
    with now.serving() as our_server, release.serving() as its_server:
        for n, (first, last) in enumerate(islice(games(), rounds)):
            for version, server in ((now, our_server), (release, its_server)):
                with new_page(browser) as page:
                    page.goto(server.url(f"{version.pages}play.ipynb"))
                    GamePage(page).open(first)
                    play_on(page, first, last, times[version])
                    page.goto(server.url(version.pages + notebook_for(lesson_of(n))) + "#Try")
                    try_it(page, lesson_of(n), times[version])
    table = Table(COMMIT)
    for kind, taps in sorted(times[now].items()):
        baseline = median(times[release][kind])
        table.row(f"{kind} ({len(taps)} taps)", "ms", median(taps), baseline, most_ratio=1)
    every = [median(tap for taps in each.values() for tap in taps) for each in times.values()]
    table.row("Every tap", "ms", *every, most_ratio=0.8)
    return table.exit_status


def run_in_lab(page: Page, server: Server, path: Path, code: str) -> None:
    imports = "from triominos import load\nfrom triominos.activities import Lesson, play\n"
    cell = nbformat.v4.new_code_cell(imports + code, metadata={"tags": ["screen"]})
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(nbformat.v4.new_notebook(cells=[cell], metadata={"kernelspec": kernel}), path)
    page.goto(server.url(f"lab/tree/{path.name}?reset"))
    chromium.run_all_in_lab(page, path.name)


def in_lab(browser: Browser, rounds: int) -> int:
    times: Times = defaultdict(list)
    redraws = []
    redrawing = "from benchmarks.baselines import tutorial_way\n"
    redrawing += f"tutorial_way(load('last.json'), {FIRST_TABLE})"
    with tempfile.TemporaryDirectory() as name, new_page(browser) as page:
        home, options = Path(name), ["--lab", "--folder", name, "--no-browser", "--port", 0]
        with serving(home, *options, env=ours().env) as server:
            for n, (first, last) in enumerate(islice(games(), rounds)):
                save(first, home / "first.json")
                save(last, home / "last.json")
                run_in_lab(page, server, home / f"redraw{n}.ipynb", redrawing)
                tap = page.get_by_role("button", name="Tap", exact=True)
                # The first tap is not counted, since it loads pyplot's fonts.
                timed(page, tap)
                redraws += [timed(page, tap) for _ in range(LAST_TABLE - FIRST_TABLE)]
                run_in_lab(page, server, home / f"game{n}.ipynb", "play(load('first.json'))")
                play_on(page, first, last, times)
                lesson = f"Lesson({lesson_of(n)}).try_it()"
                run_in_lab(page, server, home / f"lesson{n}.ipynb", lesson)
                try_it(page, lesson_of(n), times)
    table = Table("Redrawing with pyplot")
    for kind, taps in sorted(times.items()):
        table.row(
            f"{kind} ({len(taps)} taps)", "ms", median(taps), median(redraws), most_ratio=0.25
        )
    every = [tap for taps in times.values() for tap in taps]
    slow = [quantiles(each, n=20, method="inclusive")[-1] for each in (every, redraws)]
    table.row("Every tap, 95th percentile", "ms", *slow, most_ratio=0.5)
    return table.exit_status


def main() -> int:
    parser = flags(__doc__, rounds=3)
    parser.add_argument("--lab", action="store_true", help="tap in JupyterLab, beside pyplot")
    args = parser.parse_args()
    with a_browser() as browser:
        if args.lab:
            return in_lab(browser, args.rounds)
        return on_pages(browser, args.rounds, the_release(args.cache))


if __name__ == "__main__":
    sys.exit(main())
