"""The page on which a child looks at their tiles, and outside a class chooses their badge."""

from collections.abc import Collection
from functools import partial

from triominos.drawing.collection import HEIGHT, WIDTH, draw_collection, places
from triominos.facts.progress import Progress
from triominos.formats.badges import ANIMALS
from triominos.languages import _
from .histories import Histories, InTheBrowser
from .markup import picture, token
from .parts import Panel, button, html, set_class, set_classes


def collection(won: Collection[str], new: Collection[str] = ()) -> str:
    words = _("My tiles: {won} of {all}").format(won=len(won), all=len(places()))
    drawn = picture(draw_collection(won, new), WIDTH, HEIGHT, words)
    return f'<div class="tri-collection">{drawn}</div>'


class MyTiles(Panel):
    """It lies over its screen. The screen puts the `opener` in its bar."""

    def __init__(self) -> None:
        self._histories: Histories = InTheBrowser()
        self.opener = button(_("My tiles"), "tri-tool", self._open)
        super().__init__("tri-mine tri-unused")

    def remember(self, histories: Histories) -> None:
        self._histories = histories
        badge = histories.badges[0] if len(histories.badges) == 1 else "star"
        set_classes(self.opener, f"tri-tool tri-my-tiles tri-{badge}")
        self._close()

    def _open(self) -> None:
        if not self.children:
            self._make()
        histories, shown = self._histories, ""
        for badge in histories.badges:
            won = Progress(histories.history_of(badge), histories.today).won
            shown += f"<div>{token(badge)}{collection(won)}</div>"
        self._shown.value = shown
        for badge, each in self._badges.items():
            set_class(each, "tri-ticked", badge in histories.badges)
        set_class(self, "tri-unused", False)

    def _make(self) -> None:
        self._shown, self._badges = html("tri-collections"), {}
        if isinstance(self._histories, InTheBrowser):
            for badge in ANIMALS:
                choose = partial(self._histories.choose, badge)
                looks = f"tri-tool tri-toggle tri-my-tiles tri-{badge}"
                self._badges[badge] = button(_(badge.title()), looks, choose)
        back = button(_("Back"), "tri-tool tri-go", self._close, "arrow-left")
        self.children = (Panel("tri-whose", *self._badges.values(), back), self._shown)

    def _close(self) -> None:
        set_class(self, "tri-unused", True)
