"""Pictures of tiles and games, drawn by matplotlib."""

from .drawing.on_axes import draw_table, draw_ten_frame, draw_tile, draw_track
from .drawing.stills import show_move, show_sum, show_tiles
from .lessons.own import show_own_lessons

__all__ = [
    "draw_table",
    "draw_ten_frame",
    "draw_tile",
    "draw_track",
    "show_move",
    "show_own_lessons",
    "show_sum",
    "show_tiles",
]
