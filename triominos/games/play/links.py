"""The two links out of a game: its download, and the menu."""

import re
from base64 import b64encode

from triominos.formats.saved_games import record, written
from triominos.languages import _, short
from triominos.rules import Game
from triominos.screens.markup import icon, menu_link, text


def links(game: Game, settings: dict[str, object]) -> str:
    saved = b64encode(written(record(game) | {"settings": settings}).encode()).decode()
    file = "-".join(["triominos", *re.findall(r"\w+", " ".join(map(short, game.players)))])
    # Leaving the page would end the game.
    tab = "_blank" if game.turns and not game.over else "_self"
    return (
        f'<a class="tri-link" download="{file}.json" href="data:application/json;base64,{saved}">'
        f"{icon('download')}{text(_('Save game'))}</a>"
    ) + menu_link(tab)
