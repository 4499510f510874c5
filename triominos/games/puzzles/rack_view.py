"""A puzzle's tiles to choose from. They lie beside the table, or under it on an upright screen."""

from functools import partial

from triominos.drawing.alternatives import tile_name
from triominos.rules import Tile
from triominos.screens.activity import Act
from triominos.screens.markup import tile_image
from triominos.screens.parts import Button, Panel, button, html, set_class, set_classes
from triominos.tutor.problems import Sum
from .state import PuzzleState

# puzzle.css has the columns for a rack of up to so many tiles.
_SIZES = (4, 6, 8, 9, 12)


class RackView(Panel):
    """A tile that is laid leaves its place empty, so that the others stay under the finger."""

    def __init__(self, act: Act[PuzzleState]) -> None:
        self._act = act
        self._pictures, self._buttons = html("tri-rack-picture"), Panel("tri-rack-buttons")
        super().__init__("tri-rack", self._pictures, self._buttons)

    def render(self, state: PuzzleState) -> None:
        rack, unused = state.puzzle.rack, state.puzzle.unused(state.laid)
        step = state.way_on if state.hinting else None
        pointed = step.tile if step and step.tile != state.picked else None
        self._pictures.value = "".join(
            _picture(tile, state) if tile in unused else "<span></span>" for tile in rack
        )
        had = self._buttons.children
        self._buttons.children = (*had, *map(self._button, range(len(had), len(rack))))
        for place, each in enumerate(self._buttons.children):
            set_class(each, "tri-unused", place >= len(rack))
            if place < len(rack):
                each.description = tile_name(rack[place])
                each.disabled = bool(state.question) or state.solved or rack[place] not in unused
                set_class(each, "tri-pointed", rack[place] == pointed)
        size = next((size for size in _SIZES if len(rack) <= size), _SIZES[-1])
        # Upright, the answers take the rack's place, so taps.js guards a tile's tap for longer.
        set_classes(self, f"tri-rack tri-asks-next tri-up-to-{size}")

    def _button(self, place: int) -> Button:
        def tapped(state: PuzzleState) -> PuzzleState:
            rack = state.puzzle.rack
            return state.tap_tile(rack[place]) if place < len(rack) else state

        return button("", "tri-target tri-stays", partial(self._act, tapped), "hand-pointer")


def _picture(tile: Tile, state: PuzzleState) -> str:
    looks = "tri-key tri-picked" if tile == state.picked else "tri-key"
    worth = f"<b>{tile.sum}</b>" if state.knows(Sum.of(tile)) else ""
    return f'<span class="{looks}" aria-hidden="true">{tile_image(tile)}{worth}</span>'
