"""Pictures of tiles and games, drawn by matplotlib."""

from .drawing.stills import show_move, show_sum, show_tiles

__all__ = ["show_move", "show_sum", "show_tiles"]
