"""Beside the table: the tiles that a stop is about, and its equation."""

from collections.abc import Iterable, Sequence
from functools import partial

from triominos.games.play.question_view import latest_tile
from triominos.games.play.scores_view import ENDING_PICTURES
from triominos.languages import short
from triominos.rules import JOKER, Tile
from triominos.screens.asking import equation
from triominos.screens.markup import icon, signed, tile_image, token
from triominos.tutor.question import Question
from .state import Position
from .stops import Kind

_MOST_ADDED_UP = 4


def card(position: Position) -> str:
    stop, revealed = position.stop, bool(position.revealed)
    game, animal = stop.game, partial(_player, position)
    racks = dict(zip(game.players, game.racks, strict=True))
    if problem := stop.problem:
        shown = _tiles(racks[stop.player]) if stop.kind == Kind.TAKE_OFF else latest_tile(game)
        if stop.kind == Kind.TOTAL and game.rules.scoring == "counters":
            shown = token("counter")
        return shown + equation(Question(problem, solved=revealed or not stop.asks))
    match stop.kind:
        case Kind.START | Kind.LEFTOVERS:
            rows = (
                f"<div>{animal(name)}{_tiles(rack)}{_worth(rack) if revealed else ''}</div>"
                for name, rack in racks.items()
                if rack
            )
            return f'<div class="tri-hands">{"".join(rows)}</div>'
        case Kind.PLACED | Kind.JOKER:
            return latest_tile(game)
        case Kind.DRAW:
            return f"{token('back')}{icon('arrow-right')}{latest_tile(game)}"
        case Kind.SWAP:
            return f"{latest_tile(game)}{icon('exchange-alt')}{tile_image(JOKER)}"
        case Kind.LAST_TURN:
            return token("flag")
        case Kind.ENDING if game.outcome:
            return ENDING_PICTURES[game.outcome.ending]
        case Kind.WINNER if game.outcome:
            crowned = game.outcome.winners if revealed else ()
            return "".join(
                f'<div class="tri-podium">{token("crown") if name in crowned else ""}'
                f"{animal(name)}<b>{signed(score)}</b></div>"
                for name, score in zip(game.players, game.scores, strict=True)
            )
    return ""


def _player(position: Position, name: str) -> str:
    return token(position.settings.animal(name), means=short(name))


def _worth(rack: Sequence[Tile]) -> str:
    sums = [tile.sum for tile in rack]
    added = " + ".join(map(str, sums)) + " = " if 1 < len(sums) <= _MOST_ADDED_UP else ""
    return f'<p class="tri-worth">{added}<b>{sum(sums)}</b></p>'


def _tiles(tiles: Iterable[Tile]) -> str:
    images = [tile_image(tile, dots=False) for tile in tiles]
    return f'<span class="tri-row" style="--tiles:{len(images)}">{"".join(images)}</span>'
