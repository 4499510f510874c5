"""The rules of the game. They use the standard library alone. Begin reading at game.py."""

from .deal import Deal
from .game import Ending, Game, Outcome, new_game
from .moves import Draw, IllegalMove, Move, Place, Reason, Said, Swap, Turn
from .options import Rules
from .table import Clash, Spot, Table
from .tile import JOKER, Tile, tile_set

__all__ = [
    "JOKER",
    "Clash",
    "Deal",
    "Draw",
    "Ending",
    "Game",
    "IllegalMove",
    "Move",
    "Outcome",
    "Place",
    "Reason",
    "Rules",
    "Said",
    "Spot",
    "Swap",
    "Table",
    "Tile",
    "Turn",
    "new_game",
    "tile_set",
]
