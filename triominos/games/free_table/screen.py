"""The free table's screen: the table, and beside it the box of tiles and the tools."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from ipywidgets import Button

from triominos.drawing.alternatives import describe_spot, tile_name
from triominos.drawing.picture import Picture
from triominos.drawing.stills import show_tiles
from triominos.facts.families import TILES as TO_WIN
from triominos.facts.progress import JOKER_PRIZE, Progress
from triominos.formats.describing import addition
from triominos.games.play.table_panel import (
    WIDEST_WITH_DOTS,
    TablePanel,
    differing_marks,
    glow,
    over,
    way,
)
from triominos.languages import _
from triominos.rules import JOKER, Spot, Tile
from triominos.screens.activity import Activity
from triominos.screens.asking import equation
from triominos.screens.board import cue_disc
from triominos.screens.collection import MyTiles
from triominos.screens.grown_ups import grown_ups_button, heading_and_languages
from triominos.screens.histories import Histories
from triominos.screens.markup import text, tile_image, token
from triominos.screens.parts import Panel, button, html, option, set_class, set_classes
from triominos.screens.speaking import Prompter, Sound
from triominos.tutor.problems import Sum
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying
from .state import BOXES, TILES, FreeTable

Change = Callable[[FreeTable], FreeTable]


class FreeTableScreen(Activity[FreeTable]):
    style_folders = ("games/play", "lessons/screens", "games/free_table")

    def __init__(self, state: FreeTable) -> None:
        super().__init__()

        def tool(label: str, change: Change, icon: str, classes: str = "") -> Button:
            return button(label, f"tri-tool {classes}", partial(self.act, change), icon)

        self._prompt = Prompter(sounds=True)
        self._table = TablePanel(lambda at: self.act(partial(FreeTable.tap_spot, at=at)))
        self._tiles, self._buttons = html("tri-rack-picture"), Panel("tri-rack-buttons")
        self._button_for: dict[Tile, Button] = {}
        self._box = Panel("", self._tiles, self._buttons)
        self._sum, self._total = html("tri-free-sum"), html("tri-free-total")
        self._undo = tool(_("Undo"), FreeTable.undo, "undo")
        self._clear = tool(_("Clear"), FreeTable.clear, "broom")
        self._turn = tool(_("Turn it"), FreeTable.turn, "redo", "tri-repeats tri-stays")
        self._lift = tool(_("Lift it"), FreeTable.lift, "hand-rock")
        self._switches = {
            "sums": self._switch("sums", _("Sums"), "tri-tool", "plus"),
            "total": self._switch("total", _("Total"), "tri-tool", "equals"),
        }
        adults = grown_ups_button(partial(self.act, partial(replace, paused=True)))
        self._options = Panel("tri-options")
        if adults:
            self._fill_the_options()
        tools = (self._turn, self._lift, self._switches["sums"], self._switches["total"])
        self._mine, self._won = MyTiles(), set[Tile]()
        self._page = Panel(
            "tri-lesson tri-free",
            Panel("tri-bar", self._prompt, self._undo, self._clear, *adults, self._mine.opener),
            self._table,
            Panel("tri-free-sums", self._sum, self._total),
            self._box,
            Panel("tri-free-tools", *tools),
            self._options,
            self._mine,
        )
        self.start(state, self._page)

    def remember(self, histories: Histories) -> None:
        """In the box, a tile has a star if a child at this screen has won it."""
        self._mine.remember(histories)
        each = (Progress(histories.history_of(b), histories.today) for b in histories.badges)
        prizes = {prize for progress in each for prize in progress.won}
        tiles = TO_WIN | {JOKER_PRIZE: JOKER}
        self._won = {tile for prize, tile in tiles.items() if prize in prizes}
        self._render_box(self.state)

    def _fill_the_options(self) -> None:
        self._switches["zeros"] = self._switch("zeros", "All 56, with 0s", "tri-small")
        done = button("Done", "tri-go", partial(self.act, partial(replace, paused=False)), "check")
        self._options.children = (
            heading_and_languages("For the free table on this tablet"),
            option("Tiles in the box", self._switches["zeros"]),
            Panel("tri-closing", done),
        )

    def _switch(self, name: str, label: str, classes: str, icon: str = "") -> Button:
        def switched(state: FreeTable) -> FreeTable:
            change: dict[str, Any] = {name: not getattr(state, name)}
            return replace(state, **change)

        return button(label, f"{classes} tri-toggle tri-stays", partial(self.act, switched), icon)

    def render(self, state: FreeTable) -> None:
        cue, sentence = _saying(state)
        self._prompt.show(sentence, cue_disc(cue))
        self._prompt.say("" if state.paused else sentence)
        self._prompt.sound(Sound.TILE if state.just_laid else None, state.laid)
        self._render_table(state)
        self._render_box(state)
        tile = state.chosen.tile if state.chosen else state.picked
        if tile and not tile.is_joker:
            self._sum.value = equation(Question(Sum.of(tile), solved=state.sums))
        else:
            self._sum.value = ""
        total = f"<p>{text(_('Total'))} <b>{state.worth}</b></p>"
        self._total.value = total if state.total else ""
        self._turn.disabled = self._lift.disabled = not state.chosen
        self._undo.disabled, self._clear.disabled = state.before is None, not state.laid
        for name, switch in self._switches.items():
            set_class(switch, "tri-ticked", getattr(state, name))
        set_class(self._options, "tri-unused", not state.paused)
        set_class(self._page, "tri-paused", state.paused)

    def _render_table(self, state: FreeTable) -> None:
        table = state.table
        # The frame follows only at the next pick, so that a tile lands under the finger.
        framed = list(table)[:-1] if state.just_laid and state.picked else list(table)
        around: list[Spot] = []
        for spot in framed or [Spot(0, 0)]:
            around += [spot, *spot.neighbours]
        dots = self._table.frame([*table, *around]) <= WIDEST_WITH_DOTS and not state.sums
        self._table.lay_tiles(table, dots)
        self._table.marks.value = "".join(_marks(state))
        spots = {at: describe_spot(table, at) if table else _("Empty") for at in state.open_spots}
        self._table.lay_buttons(table, {at: tile_name(table[at]) for at in table} | spots)

    def _render_box(self, state: FreeTable) -> None:
        on_the_table, images = set(state.table.values()), ""
        for tile in state.box:
            picked = "tri-picked" if tile == state.picked else ""
            out = "tri-out" if tile in on_the_table else ""
            image = tile_image(tile, dots=False) + (token("star") if tile in self._won else "")
            images += f'<span class="{picked} {out}" aria-hidden="true">{image}</span>'
            if tile not in self._button_for:
                tap = partial(self.act, partial(FreeTable.tap_tile, tile=tile))
                self._button_for[tile] = button(tile_name(tile), "tri-tile tri-stays", tap)
        self._tiles.value = images
        self._buttons.children = tuple(self._button_for[tile] for tile in state.box)
        set_classes(self._box, f"tri-rack tri-box-of-{len(state.box)}")

    def steered(
        self, state: FreeTable, usual: FreeTable, numbers: str | None, choices: Mapping[str, str]
    ) -> FreeTable:
        zeros = BOXES.get(choices.get(TILES, ""), usual.zeros)
        return state if zeros == state.zeros else replace(state, zeros=zeros, picked=None)

    def preview(self) -> Picture:
        tiles = tuple(self.state.table.values()) if self.state.laid else self.state.box
        return replace(show_tiles(tiles), description="\n".join(map(addition, tiles)))


def _saying(state: FreeTable) -> Saying:
    if state.picked and not state.chosen:
        return Saying(Cue.TAP, _("Where does it fit?"))
    if state.clashes:
        return Saying(Cue.AGAIN, _("These corners are not the same."))
    return Saying(Cue.TAP, _("Tap a tile. Build what you like."))


def _marks(state: FreeTable) -> Iterator[str]:
    if state.chosen:
        yield glow(state.chosen.at)
    marks: list[str] = []
    for at, clashes in state.clashes.items():
        marks += differing_marks(clashes, at)
    # Both tiles of a clash give its marks, and each mark is drawn once.
    yield from dict.fromkeys(marks)
    if state.sums:
        for at, tile in state.table.items():
            yield over(at, f"tri-worth tri-worth-{way(at)}", f"<b>{tile.sum}</b>")
