"""A class that answers together: the taps that give an answer, and the answers that there are."""

from playwright.sync_api import expect

from triominos import Draw, Tile
from triominos.games.play.spot_letters import letter, tile_letter
from triominos.games.step_through.stops import Kind
from .classroom import address_for
from .game_page import tap_briskly


def open_on_the_projector(page, server):
    page.goto(address_for(server, "For the projector"))
    page.goto(page.get_by_role("link", name="Open it on this screen").evaluate("link => link.href"))
    expect(page.locator("#starting")).to_be_hidden()


def right_and_wrong(stop):
    """One answer of each kind, worked out from the rules alone."""
    game = stop.game
    if stop.problem:
        return str(stop.problem.answer), str(stop.problem.answer + 1)
    if stop.kind == Kind.WINNER:
        [winner] = game.outcome.winners
        return str(game.players.index(winner)), "tie"
    move = game.legal_moves[0]
    if isinstance(move, Draw):
        return "draw", "a A"
    tile = tile_letter(game.rack.index(Tile(move.face)))
    return f"{tile} {letter(game.table, move.at)}", "draw"


def give(page, given):
    """Taps an answer on a tablet, without waiting out the guard against double taps."""
    card = page.locator("#cover .card")
    if card.locator(".keypad").count():
        targets = [f"[data-key='{key}']" for key in (*given, "ok")]
    else:
        targets = [f"[data-value='{value}']" for value in given.split()]
    for target in targets:
        page.evaluate("document.querySelector('.shield')?.remove()")
        card.locator(target).first.tap()


def press(projector, name):
    tap_briskly(projector.locator(".tri:visible").get_by_role("button", name=name))
