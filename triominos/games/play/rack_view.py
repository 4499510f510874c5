"""The rack of the player whose turn it is, the buttons under it, and the other racks."""

from collections.abc import Collection, Sized
from functools import partial
from math import ceil

from ipywidgets import Button

from triominos.drawing.alternatives import tile_name
from triominos.formats.badges import called
from triominos.languages import _
from triominos.rules import Tile
from triominos.screens.activity import Act
from triominos.screens.markup import icon, text, tile_image, token
from triominos.screens.parts import Panel, button, html, set_classes
from .spot_letters import tile_letter
from .state import PlayPhase, PlayState

# The most tiles that each size of rack holds; the stylesheet has a grid for each.
RACK_SIZES = (6, 8, 12, 15, 24, 35)
LARGEST_WITH_DOTS = 15


class RackView(Panel):
    def __init__(self, act: Act[PlayState], lettered: bool = False) -> None:
        self._act, self._lettered = act, lettered
        self._button_for: dict[Tile, Button] = {}
        self._picture, self._buttons = html("tri-rack-picture"), Panel("tri-rack-buttons")
        self._rack = Panel("tri-rack", self._picture, self._buttons)
        self._stock, self.others = html("tri-stock"), html("tri-others")
        self._draw = button(_("Draw"), "tri-draw", partial(act, PlayState.draw))
        self._swap = button(_("Swap"), "tri-swap", partial(act, PlayState.swap), "exchange-alt")
        hint = button(_("Hint"), "tri-hint tri-stays", partial(act, PlayState.hint), "lightbulb")
        pile = Panel("tri-pile", self._draw, self._stock)
        actions = Panel("tri-actions", pile, hint, self._swap)
        super().__init__("tri-choosing", self._rack, actions)

    def render(self, playing: PlayState) -> None:
        if playing.step == PlayPhase.CURTAIN:
            self._picture.value, self._buttons.children, self.others.value = "", (), ""
        if playing.step != PlayPhase.CHOOSE:
            return
        game = playing.game
        size = next((size for size in RACK_SIZES if len(game.rack) <= size), "more")
        lit = playing.lit_tiles
        self._picture.value = _rack(playing, lit, self._lettered)
        self._buttons.children = tuple(map(self._button, game.rack))
        for tile in game.rack:
            self._button(tile).tooltip = _("It has a light.") if tile in lit else None
        set_classes(self._rack, f"tri-rack tri-holds-{size}")
        set_classes(self._draw, f"tri-draw {'tri-go' if playing.told_to_draw else ''}")
        set_classes(self._swap, "tri-swap" if playing.settings.joker else "tri-unused")
        self._swap.disabled = game.table.joker_spot is None
        self._stock.value = f"{token('back', means=_('Tiles to draw'))}<b>{len(game.stock)}</b>"
        self.others.value = _others(playing)

    def _button(self, tile: Tile) -> Button:
        if tile not in self._button_for:
            tap = partial(self._act, partial(PlayState.tap_tile, tile=tile))
            self._button_for[tile] = button(tile_name(tile), "tri-tile tri-stays", tap)
        return self._button_for[tile]


def _rack(playing: PlayState, lit: set[Tile], lettered: bool) -> str:
    rack, shown = playing.game.rack, ""
    for place, tile in enumerate(rack):
        called = f"<b>{tile_letter(place)}</b>" if lettered else ""
        picked = "tri-picked" if tile == playing.picked else ""
        image = tile_image(tile, dots=len(rack) <= LARGEST_WITH_DOTS)
        light = icon("lightbulb") if tile in lit else ""
        shown += f'<span class="{picked}" aria-hidden="true">{image}{light}{called}</span>'
    return shown


def _others(playing: PlayState) -> str:
    game, rows = playing.game, []
    racks = dict(zip(game.players, game.racks, strict=True))
    del racks[playing.player]
    hidden = token("back", means=_("A hidden tile"))
    for name, rack in racks.items():
        tiles = "".join(
            hidden if playing.settings.secret else tile_image(tile, dots=False) for tile in rack
        )
        animal = token(playing.settings.animal(name), means=called(name))
        rows.append(f'<div title="{text(called(name))}">{animal}<span>{tiles}</span></div>')
    if not rows:
        return ""
    return f'<div style="--across:{_across(racks.values())}">{"".join(rows)}</div>'


def _across(racks: Collection[Sized]) -> int:
    """The fewest tiles in a row, and so the widest, at which the racks take three rows at most."""
    for across in (6, 8):
        if sum(ceil(len(rack) / across) for rack in racks) <= 3:
            return across
    return 11
