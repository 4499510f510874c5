"""One process holds every child's page, so a word or an answer could cross from one to another."""

from itertools import zip_longest

from harness import SEED
from harness.children import Tap, lesson_game, wrong_first
from harness.game_page import GamePage, tap_briskly
from harness.lesson_page import wait_until_open
from harness.servers import serving
from triominos import Tile
from triominos.languages import _, in_language
from triominos.lessons.round import Stage
from .lessons import open_lesson, rounds_of
from .tablets import tablet

# All that the page's activities have for the eye or the ear, in the parts out of sight too.
_WORDS = """() => [...document.querySelectorAll(".tri *:not(style)")].flatMap((each) => [
    ...["alt", "title", "aria-label"].map((name) => each.getAttribute(name)),
    ...[...each.childNodes].map((node) => node.nodeValue),
]).filter(Boolean)"""


def hint_first(round):
    asking = round.stage == Stage.ASK and not (round.question.hint or round.question.misses)
    return Tap("hint") if asking else wrong_first(round)


def buttons_to_tap(screen, child, which_move):
    """Through two questions of the warm-up and of Try, and then a turn of the game."""
    for part, link in (("warm_up", "Warm-up"), ("try_it", "Try")):
        screen.page.locator(f"#parts a[href$='#{link}']").tap()
        round = rounds_of(2)[part]
        while round.number <= 1:
            yield from screen.to_tap(tap := child(round), round)
            round = tap.on(round)

    screen.page.locator("#parts a[href$='#Play']").tap()
    table, game = GamePage(screen.page), lesson_game(2, SEED).game
    move = game.legal_moves[which_move]
    yield table.button(_("Hint"))
    yield table.button(_("Tile {0}, {1}, {2}").format(*sorted(Tile(move.face).corners)))
    yield table.button(_("Row {row}, column {column}").format(**move.at._asdict()))


def what_is_seen(browser, server, language, child, which_move):
    """Makes one tap each time that it is asked, and gives the page's words before and after."""
    with tablet(browser) as (page, _asked):
        screen = open_lesson(page, server, 2, f"&lang={language}")
        buttons = buttons_to_tap(screen, child, which_move)
        while True:
            with in_language(language):
                button = next(buttons, None)
            if not button:
                return
            button.wait_for()
            wait_until_open(page)
            before = page.evaluate(_WORDS)
            tap_briskly(button)
            page.wait_for_function("() => screenChanged()")
            yield before, page.evaluate(_WORDS)


def test_tapping_in_turn_each_sees_just_what_they_would_see_alone(browser, tmp_path):
    def on_a_new_server(*children):
        # Nothing that an earlier child has left in a cache can be here.
        with serving(tmp_path, "--no-browser", "--port", 0) as server:
            turns = zip_longest(*(what_is_seen(browser, server, *each) for each in children))
            return [[*filter(None, seen)] for seen in zip(*turns, strict=True)]

    # They meet the same hints and replies, but at different moments.
    french, german = ("fr", hint_first, 0), ("de", wrong_first, -1)
    alone = on_a_new_server(french) + on_a_new_server(german)
    assert on_a_new_server(french, german) == alone
    for language, seen in zip(("fr", "de"), alone, strict=True):
        with in_language(language):
            assert _("Hint") in seen[-1][1]
