"""The two links out of a game: its download, and the menu."""

import re
from base64 import b64encode

from ...records import dumps
from ...words import _
from ..markup import icon, short, text
from .sitting import Sitting


def links(sitting: Sitting) -> str:
    game = sitting.game
    saved = b64encode(dumps(game).encode()).decode()
    file = "-".join(["triominos", *re.findall(r"\w+", " ".join(map(short, game.players)))])
    # Leaving the page would end the game.
    tab = "_blank" if game.turns and not game.over else "_self"
    return (
        f'<a class="tri-link" download="{file}.json" href="data:application/json;base64,{saved}">'
        f"{icon('download')}{text(_('Save game'))}</a>"
        f'<a class="tri-link tri-menu" href="menu.ipynb" target="{tab}">'
        f"{icon('home')}{text(_('Menu'))}</a>"
    )
