from playwright.sync_api import expect

from harness.games import game_of
from tests.helpers.saved_games import changed
from triominos import JOKER, Rules, tile_set
from .comparing import compare


def test_an_adult_sets_up_another_game(screen):
    choices = [
        "3",
        "Owl",
        "Counters",
        "Triominos Junior",
        "24: sums to 10",
        "Joker",
        "Tips too",
    ]
    screen.choose(*choices)
    game = screen.saved()
    assert game.players == ("Owl", "Frog", "Fox")
    assert game.rules == Rules(scoring="counters", last_turn=True, tips_must_match=True)
    assert {game.deal.start, *game.stock, *sum(game.racks, ())} == {*tile_set("small"), JOKER}
    expect(screen(".tri-now .tri-owl")).to_be_visible()
    compare(screen, game)


def test_a_race_is_never_offered_with_leftovers(screen):
    screen.choose("To 30")
    assert screen.saved().rules == Rules(target=30, equal_turns=True)
    expect(screen(".tri-race")).to_have_text("Race to 30")
    screen.choose("Triominos Junior", then=None)
    expect(screen.button("To 30")).to_be_disabled()
    screen.press("Start a new game")
    assert screen.saved().rules == Rules.edition("junior")


def test_names_are_only_text(screen):
    names = ["<img src=x id=hurt>", "{name}$x^2$&lt;"]
    screen.press("Grown-ups")
    for seat in (1, 2):
        screen.stage.get_by_label(f"Name of player {seat}").fill("Same")
    expect(screen.button("Same")).to_have_count(2)
    screen.press("Start a new game")
    expect(screen.stage.get_by_role("alert")).to_contain_text("Two players are called 'Same'")
    for seat, name in enumerate(names, 1):
        screen.stage.get_by_label(f"Name of player {seat}").fill(name)
        expect(screen.stage.get_by_role("button", name=name[:13])).to_be_visible()
    screen.press("Start a new game")
    expect(screen.prompt).to_have_text("<img src=x id…, tap a tile.")
    expect(screen(".tri-head .tri-name")).to_have_text([f"{name[:13]}…" for name in names])
    expect(screen("img[src=x]")).to_have_count(0)
    assert screen.saved().players == tuple(names)


def test_a_game_that_is_left_by_the_house_is_still_there(screen):
    screen.open(game := game_of(["555", "444"]).draw())
    compare(screen, game)
    for link in ("Menu", "Play"):
        screen.page.get_by_role("link", name=link, exact=True).click()
    screen.page.get_by_role("button", name="Go on").click()
    compare(screen, game)


def test_a_bad_file_names_its_cause_and_the_game_stays(screen):
    game = screen.saved()
    screen.press("Grown-ups")
    for content, cause in [
        (b"", "The file is empty."),
        (b" " * 2_000_000, "the limit is 1 MB"),
        (changed(version=2).encode(), "newer"),
        (changed(start="<i>x</i>").encode(), "'<i>x</i>' is no tile"),
        (changed(moves=[{"draw": True}]).encode(), "Move 1 is refused."),
    ]:
        screen.upload(content)
        expect(screen.stage.get_by_role("alert")).to_contain_text(cause)
    screen.press("Back to this game")
    compare(screen, game)


def test_an_old_code_in_the_box_gives_way_to_new_options(screen):
    box = screen.stage.get_by_label("Game code")
    screen.press("Grown-ups")
    box.fill("YFD4 V83D")
    screen.press("Back to this game")
    expect(box).to_have_value("")
    screen.press("Grown-ups")
    box.fill("YFD4 V83D")
    screen.press("3")
    screen.press("Start a new game")
    assert len(screen.saved().players) == 3
