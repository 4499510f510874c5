"""Plays on the screen and by the rules side by side, and compares the two."""

from functools import partial

from playwright.sync_api import expect

from harness.children import played_through, turn_tap
from harness.game_page import label
from triominos import Place, Swap
from triominos.games.play.ideas import FALSE, NO_DOUBLE, TRUE
from triominos.games.play.prompts import prompt
from triominos.tutor.answering import Pad
from .fit import faults

_TABLE = """images => images.map(image => {
    const box = image.getBoundingClientRect();
    return [image.alt, box.x, box.y, box.width, box.height];
})"""


def alts(images):
    return images.evaluate_all("images => images.map(image => image.alt)")


def painted_table(screen):
    painted = screen(".tri-tiles img").evaluate_all(_TABLE)
    _, left, top, width, height = painted[0]
    return {
        (round((y - top) / height), round(2 * (x - left) / width)): alt for alt, x, y, *_ in painted
    }


def compare(screen, game):
    """The screen at the start of a turn: the table as painted, the racks, the stock, the scores."""
    screen.at("choose")
    expect(screen(".tri-score")).to_have_text([str(score) for score in game.scores])
    expect(screen(".tri-now .tri-name")).to_have_text(game.turn)
    expect(screen(".tri-stock")).to_have_text(str(len(game.stock)))
    expect(screen(".tri-cell b")).to_have_text([str(turn.total) for turn in game.turns])
    expect(screen(".tri-spot:not(.tri-on-a-tile)")).to_have_count(len(game.table.free_spots))
    assert alts(screen(".tri-rack img")) == [label(tile.corners) for tile in game.rack]
    others = [
        rack for name, rack in zip(game.players, game.racks, strict=True) if name != game.turn
    ]
    assert alts(screen(".tri-others img")) == [label(t.corners) for rack in others for t in rack]
    assert painted_table(screen) == {spot: label(tile.corners) for spot, tile in game.table.items()}
    if game.rules.scoring == "counters":
        for head, score in zip(screen(".tri-head").all(), game.scores, strict=True):
            expect(head.locator(".tri-counter")).to_have_count(score)


def play_to_the_end(screen, game, totals=False, slips=range(1, 999, 3), turns=None):
    """Swap when possible, and get the sums of `slips` wrong at first. Return the game.

    With `turns`, it is left after that many.
    """
    while not game.over:
        if len(game.turns) == turns:
            return game
        compare(screen, game)
        move = game.legal_moves[-1 if isinstance(game.legal_moves[-1], Swap) else 0]
        screen.move(move)
        game = game.play(move)
        if isinstance(move, Place) and move.face != "J":
            game = _add_up(screen, game, totals, len(game.turns) in slips)
        screen.at("result")
        if game.rules.scoring == "counters":
            earned = game.turns[-1].earned
            expect(screen(".tri-won")).to_have_count(int(earned == 1))
            expect(screen(".tri-paid")).to_have_count(int(earned == -1))
        screen.next_turn()
    if totals and game.rules.subtract_racks:
        _take_off_leftovers(screen, game)
    screen.at("end")
    finals = [str(score).replace("-", "−") for score in game.scores]
    expect(screen(".tri-working b")).to_have_text(finals)
    expect(screen(".tri-best .tri-name")).to_have_text(list(game.outcome.winners))
    return game


def play_for_stars(screen, playing, wins):
    """A lesson's game, with each prompt compared."""
    names = {NO_DOUBLE: "No double", TRUE: "True", FALSE: "False"}
    for now, (method, given) in played_through(playing, partial(turn_tap, for_stars=wins)):
        screen.at(now.step)
        expect(screen.prompt).to_have_text(prompt(now).sentence)
        assert faults(screen.stage) == []
        if method == "move":
            compare(screen, now.game)
            won = [str(n) for n in map(now.stars_of, now.game.players) if n]
            expect(screen(".tri-sheet .tri-stars")).to_have_text(won)
            screen.move(*given)
        elif method == "next_turn":
            screen.next_turn(now.step)
        elif now.pad == Pad.KEYPAD:
            screen.type_total(*given, step=now.step)
        else:
            screen.press(names.get(*given, *given))
    screen.at("end")
    expect(screen(".tri-tiles img:visible")).to_have_count(len(now.game.table))
    assert faults(screen.stage) == []


def _take_off_leftovers(screen, game):
    for total, left, score in zip(game.totals, game.outcome.leftovers, game.scores, strict=True):
        if left and score >= 0:
            # The child adds up the leftovers, so their box is empty.
            expect(screen(".tri-equation")).to_have_text(f"{total} − = ?")
            screen.type_total(score, step="leftovers")
            screen.next_turn(step="taken_off")


def _add_up(screen, game, totals, slip):
    turn = game.turns[-1]
    screen.at("sum")
    expect(screen(".tri-equation")).to_have_text(f"{' + '.join(turn.move.face)} = ?")
    assert alts(screen(".tri-question img")) == [label(turn.tile.corners)]
    if slip:
        screen.press(turn.tile.sum - 1)
        expect(screen.prompt).to_contain_text(f"Not {turn.tile.sum - 1}.")
        expect(screen(".tri-help svg")).to_be_visible()
        game = game.said(sum=turn.tile.sum - 1)
    screen.press(turn.tile.sum)
    if totals:
        asked = f"{turn.total - turn.earned} + {turn.earned} = ?"
        expect(screen(".tri-equation")).to_have_text(asked)
        screen.type_total(turn.total)
    return game.said(sum=turn.tile.sum, total=turn.total if totals else None)
