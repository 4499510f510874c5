"""Pictures of tiles and games, drawn by matplotlib."""

from .drawing.stills import show_move, show_sum, show_tiles
from .lessons.menu import show_own_lessons

__all__ = ["show_move", "show_own_lessons", "show_sum", "show_tiles"]
