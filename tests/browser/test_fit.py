import pytest
from playwright.sync_api import expect

from harness.games import crowded_game, random_play, rows
from .fit import faults, resize


@pytest.mark.parametrize(
    ("width", "height", "smallest"),
    [(1024, 768, 44), (768, 1024, 40), (1366, 650, 37)],
)
def test_four_players_22_tiles_and_12_rows_fit_at_every_step(screen, width, height, smallest):
    def check(step):
        expect(screen(step)).to_be_visible()
        assert faults(screen.stage, smallest) == []

    game = crowded_game()
    assert (len(game.players), len(game.rack), rows(game)) == (4, 22, 12)
    resize(screen.page, width, height)
    screen.choose("4", "Sum and new score", then=None)
    check(".tri-options")
    screen.press("Back to this game")
    screen.open(game)
    expect(screen(".tri-tile")).to_have_count(22)
    check(".tri-rack")
    screen.move(move := game.legal_moves[0])
    turn = game.play(move).turns[-1]
    for miss in (19, 20):
        screen.press(miss)
    check(".tri-help svg")
    screen.press(turn.tile.sum)
    check(".tri-keypad")
    screen.type_total(turn.total)
    check(".tri-next")
    *_, last = random_play(game, 1)
    screen.open(last)
    check(".tri-ending")
