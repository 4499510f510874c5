from playwright.sync_api import expect

from harness import SEED
from harness.game_page import GamePage
from triominos import Draw, Rules, Swap, new_game
from .comparing import compare, play_to_the_end


def test_two_children_go_from_the_menu_to_the_end_of_a_points_game(page, server):
    page.goto(server.url("triominos/menu.ipynb"))
    page.get_by_role("link", name="Play", exact=True).tap()
    screen = GamePage(page, touch=True)
    game = play_to_the_end(screen, new_game(seed=SEED))
    expect(screen(".tri-why")).to_have_text(f"{game.outcome.player} has no tiles left.")
    expect(screen(".tri-winner")).to_have_text(f"{game.outcome.winners[0]} wins!")
    assert screen.download() == game
    screen.press("Play again")
    screen.at("choose")
    again = screen.saved()
    assert (again.turns, again.players) == ((), game.players)
    assert again.deal != game.deal


def test_a_counters_game_with_the_joker(screen):
    rules = Rules.edition("junior", scoring="counters")
    screen.open(game := new_game(["Fox", "Owl", "Frog"], rules, joker=True, seed=1))
    game = play_to_the_end(screen, game)
    assert {Swap, Draw} <= {type(turn.move) for turn in game.turns}
    assert screen.download() == game


def test_running_totals_and_leftovers(screen):
    screen.touch = True
    screen.choose("Sum and new score", then="Back to this game")
    players = ["Fox", "Owl", "Frog", "Bear"]
    screen.open(game := new_game(players, Rules.edition("junior"), tiles="small", seed=2))
    game = play_to_the_end(screen, game, totals=True)
    expect(screen(".tri-why")).to_have_text("No tiles are left to draw.")
    assert any(game.outcome.leftovers)
    for seat, row in enumerate(screen(".tri-final").all()):
        expect(row.locator("img")).to_have_count(len(game.racks[seat]))
        if game.racks[seat]:
            expect(row).to_contain_text(f"{game.totals[seat]} − {game.outcome.leftovers[seat]} =")
    assert screen.download() == game
    screen.press("Undo")
    compare(screen, game.undo())
