"""Times taps in Chromium until their picture is painted, in turns with the release."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, count, cycle, islice
from pathlib import Path
from statistics import median

from playwright.sync_api import Locator, Page

from harness import SEED
from harness.children import LESSONS, begin, wrong_first
from harness.game_page import GamePage
from harness.games import random_play
from harness.lesson_page import LessonPage
from triominos import Game, Place, new_game
from .browsing import PATIENCE_MS, TABLET, a_browser
from .measuring import Options, Table, Version, notebook_for, ours, the_release

FIRST_TABLE, LAST_TABLE = 25, 31
PRESS_MS = 80
STOPWATCH = Path(__file__).with_name("stopwatch.js")
Times = dict[str, list[float]]


def games() -> Iterator[tuple[Game, Game]]:
    """Gives seeded games, each at 25 tiles on the table and again at 31."""
    for seed in count():
        by_size: dict[int, Game] = {}
        for game in random_play(new_game(tiles="large", seed=seed), seed):
            by_size.setdefault(len(game.table), game)
        if LAST_TABLE in by_size and not by_size[LAST_TABLE].over:
            yield by_size[FIRST_TABLE], by_size[LAST_TABLE]


def timed(page: Page, target: Locator) -> float:
    # Hovering first keeps scrolling and hover effects out of the time.
    target.hover()
    target.evaluate("target => { window.stopwatch = timeNextClick(target.closest('.tri')); }")
    target.click(delay=PRESS_MS)
    return page.wait_for_function("window.stopwatch").json_value()


def play_on(page: Page, first: Game, last: Game, times: Times) -> None:
    screen = GamePage(page)
    for turn in last.turns[len(first.turns) :]:
        if isinstance(turn.move, Place):
            taps = {
                "Game: pick a tile": screen.tile(turn.tile),
                "Game: place it": screen.spot(turn.move.at),
                "Game: answer": screen.button(turn.tile.sum),
            }
        else:
            taps = {"Game: draw": screen.button("Draw")}
        taps["Game: next turn"] = screen(".tri-next")
        for kind, target in taps.items():
            times[kind].append(timed(page, target))
    assert screen(".tri-tiles img").count() == LAST_TABLE


def try_it(page: Page, number: int, times: Times) -> None:
    """Does a lesson's first two tasks, with a wrong answer first."""
    screen, round = LessonPage(page), begin(number, "try_it", SEED + 1000)
    page.locator(".tri-taps").first.wait_for(state="attached")
    while round.number <= 2:
        tap = wrong_first(round)
        kind = {"tap": "tap the picture", "answer": "answer", "next": "next"}[tap.method]
        for target in screen.to_tap(tap, round):
            times[f"Lesson: {kind}"].append(timed(page, target))
        round = tap.on(round)


def measure(options: Options) -> bool:
    now, release = ours(), the_release(options.cache)
    times: dict[Version, Times] = {now: defaultdict(list), release: defaultdict(list)}
    rounds = islice(zip(games(), cycle(LESSONS)), options.rounds(3))
    with a_browser() as browser, now.serving() as our_server, release.serving() as its_server:
        for (first, last), lesson in rounds:
            for version, server in ((now, our_server), (release, its_server)):
                with browser.new_page(**TABLET) as page:
                    page.set_default_timeout(PATIENCE_MS)
                    page.add_init_script(path=STOPWATCH)
                    page.goto(server.url(f"{version.pages}play.ipynb"))
                    GamePage(page).open(first)
                    play_on(page, first, last, times[version])
                    page.goto(server.url(version.pages + notebook_for(lesson)) + "#Try")
                    try_it(page, lesson, times[version])
    table = Table()
    for kind, taps in sorted(times[now].items()):
        baseline = median(times[release][kind])
        table.row(f"{kind} ({len(taps)} taps)", "ms", median(taps), baseline, most_ratio=1)
    overall = [median(chain(*by_kind.values())) for by_kind in times.values()]
    table.row("Every tap", "ms", *overall, most_ratio=0.8)
    return table.within_limits
