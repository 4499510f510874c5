"""Tiles and taps for the tests of the game and of its tutor."""

from harness.children import after_tap, played_through, turn_tap
from triominos import JOKER, tile_set
from triominos.games.play.state import PlayPhase

HIGHEST_TOTAL = 420
FACES = [
    *{str(turned): turned for tile in tile_set("large") for turned in tile.turnings}.values(),
    JOKER,
]


def last(playing, child=turn_tap):
    *_, (before, tap) = played_through(playing, child)
    return after_tap(before, tap)


def random_tap(playing, random):
    """A child who taps almost anything, and sometimes the right thing."""
    game, right = playing.game, random.random() < 0.4
    if playing.step == PlayPhase.SUM:
        return playing.answer(playing.question.problem.answer if right else random.randrange(21))
    if playing.step in (PlayPhase.TOTAL, PlayPhase.LEFTOVERS):
        for digit in str(playing.question.problem.answer if right else random.randrange(99)):
            playing = playing.type_digit(int(digit))
        return playing.enter()
    if playing.step != PlayPhase.CHOOSE:
        return playing.next_turn().lift_curtain() if right else playing.next_turn()
    if right and playing.fits:
        tile, spot = random.choice(playing.fits)
        return playing.tap_tile(tile).tap_spot(spot)
    tile, spot = random.choice(game.rack), random.choice(game.table.free_spots)
    others = [playing.draw(), playing.hint(), playing.swap()]
    return random.choice([playing.tap_tile(tile), playing.tap_spot(spot), *others])
