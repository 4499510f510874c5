"""The rules of the game. Standard library only."""

from .deal import Deal
from .game import Game, new_game
from .moves import Clash, Draw, IllegalMove, Move, Place, Reason, Said, Swap, Turn
from .options import Rules
from .outcome import Ending, Outcome
from .spot import Spot
from .table import Table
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
