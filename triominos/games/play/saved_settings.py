"""The link that saves a game, and the adult's choices that its file has under "settings".

docs/formats.md has the format.
"""

import json
import re
from base64 import b64encode
from dataclasses import replace
from typing import get_args

from triominos.formats.saved_games import BadRecord, record, written
from triominos.languages import _, short
from triominos.rules import Game
from triominos.rules.arguments import Checker
from triominos.rules.opponents import Opponent
from triominos.screens.markup import icon, text
from .settings import Ask, Player, Settings, animal_names


def seating(settings: Settings, game: Game) -> dict[str, object]:
    """Who is which animal, and who is the computer."""
    animals = [settings.colour(name) for name in game.players]
    return {"animals": animals, "computer": _computer(settings, game)}


def to_save(settings: Settings, game: Game) -> dict[str, object]:
    return {"secret": settings.secret, "ask": settings.ask, **seating(settings, game)}


def restored(game: Game, saved: object, present: Settings) -> Settings:
    """What the file does not say stays as in `present`. Raises BadRecord."""
    if not isinstance(saved, dict | None):
        raise BadRecord('"settings" must be an object in { }.')
    saved = saved or {}
    secret = _one_of(saved.get("secret", present.secret), "secret", [True, False])
    ask = _one_of(saved.get("ask", present.ask), "ask", [*get_args(Ask)])
    settings = Settings.like(game, secret, ask)
    players = _players(game, saved["animals"]) if "animals" in saved else settings.players
    computer, after = None, 0
    # If the file names no computer, it plays only for a player with its present name.
    seated = saved.get("computer", _computer(present, game))
    if seated is not None:
        if not isinstance(seated, dict):
            raise BadRecord('"computer" must be null, or have a "seat" and "plays".')
        computer = Opponent(_one_of(seated.get("plays"), "plays", [*Opponent]))
        after = _one_of(seated.get("seat"), "seat", [*range(len(players))]) + 1
    # Settings list the computer last, wherever it sits.
    listed = (*players[after:], *players[:after])
    first = listed.index(players[0])
    settings = replace(settings, players=listed, first=first, computer=computer)
    return replace(settings, prefer=present.prefer, idea=present.idea)


def _computer(settings: Settings, game: Game) -> dict[str, object] | None:
    seats = [seat for seat, name in enumerate(game.players) if settings.is_computer(name)]
    return {"seat": seats[0], "plays": settings.computer} if seats else None


def _players(game: Game, animals: object) -> tuple[Player, ...]:
    count = len(game.players)
    listed = animals if isinstance(animals, list) else []
    known = [_one_of(animal, "animals", [*animal_names()]) for animal in listed]
    if len(known) != count or len(set(known)) != count:
        raise BadRecord('"animals" must list a different animal for each player.')
    return tuple(map(Player, game.players, known))


def _refusal(key: str, allowed: str, _given: object) -> BadRecord:
    return BadRecord(f'"{key}" must be one of {allowed}.')


_one_of = Checker(_refusal, listed=lambda allowed: ", ".join(map(json.dumps, allowed))).one_of


def save_link(game: Game, settings: dict[str, object]) -> str:
    saved = b64encode(written(record(game) | {"settings": settings}).encode()).decode()
    file = "-".join(["triominos", *re.findall(r"\w+", " ".join(map(short, game.players)))])
    return (
        f'<a class="tri-link" download="{file}.json" href="data:application/json;base64,{saved}">'
        f"{icon('download')}{text(_('Save game'))}</a>"
    )
