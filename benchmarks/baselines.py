"""What a tap in JupyterLab is compared with. It runs in the kernel."""

from itertools import count

import matplotlib.pyplot as plt  # noqa: TID251
from ipywidgets import Button, Output, VBox

from triominos import Game
from triominos.drawing.palette import NUMBER_COLOURS
from triominos.drawing.tile import centre, tips


def tutorial_way(game: Game, tiles: int) -> VBox:
    """Each tap adds a tile and redraws the table: pyplot patches and text, a PNG into an Output."""
    button, output, shown = Button(description="Tap"), Output(), count(tiles)

    def redraw(_: object) -> None:
        with output:
            output.clear_output(wait=True)
            _, axes = plt.subplots(figsize=(6, 6))
            for spot, tile in list(game.table.items())[: next(shown)]:
                outline = [centre(spot) + tip for tip in tips(spot.points_up)]
                points = [(point.real, point.imag) for point in outline]
                axes.add_patch(plt.Polygon(points, facecolor="wheat", edgecolor="black"))
                for number, tip in zip(tile.corners, tips(spot.points_up, 0.5), strict=True):
                    at, colour = centre(spot) + tip, NUMBER_COLOURS[number]
                    axes.text(at.real, at.imag, str(number), color=colour, ha="center", va="center")
            axes.set_aspect("equal")
            axes.autoscale()
            axes.axis("off")
            plt.show()

    button.on_click(redraw)
    return VBox([button, output])
