"""The adult's choices in a saved game, under "settings". docs/saved-games.md has the format."""

import json
from dataclasses import replace
from typing import Any, get_args

from triominos.formats.saved_games import BadRecord
from triominos.rules import Game
from triominos.rules.opponents import Opponent
from .settings import Ask, Player, Settings, animal_names


def seating(settings: Settings, game: Game) -> dict[str, object]:
    """Who is which animal, and who is the computer."""
    animals = [settings.animal(name) for name in game.players]
    return {"animals": animals, "computer": _computer(settings, game)}


def to_save(settings: Settings, game: Game) -> dict[str, object]:
    return {"secret": settings.secret, "ask": settings.ask, **seating(settings, game)}


def restored(game: Game, saved: object, present: Settings) -> Settings:
    """What the file does not say stays as in `present`. Raises BadRecord."""
    if not isinstance(saved, dict | None):
        raise BadRecord('"settings" must be an object in { }.')
    saved = saved or {}
    secret = _one_of(saved.get("secret", present.secret), [True, False], "secret")
    ask = _one_of(saved.get("ask", present.ask), [*get_args(Ask)], "ask")
    settings = Settings.like(game, secret, ask)
    players = _players(game, saved["animals"]) if "animals" in saved else settings.players
    computer, after = None, 0
    # If the file names no computer, it plays only for a player with its present name.
    if (seated := saved.get("computer", _computer(present, game))) is not None:
        if not isinstance(seated, dict):
            raise BadRecord('"computer" must be null, or have a "seat" and "plays".')
        computer = Opponent(_one_of(seated.get("plays"), [*Opponent], "plays"))
        after = _one_of(seated.get("seat"), [*range(len(players))], "seat") + 1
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
    known = [_one_of(animal, [*animal_names()], "animals") for animal in listed]
    if len(known) != count or len(set(known)) != count:
        raise BadRecord('"animals" must list a different animal for each player.')
    return tuple(map(Player, game.players, known))


def _one_of(value: object, allowed: list[Any], key: str) -> Any:  # noqa: ANN401
    value = value.strip().lower() if isinstance(value, str) else value
    if value not in allowed:
        raise BadRecord(f'"{key}" must be one of {", ".join(map(json.dumps, allowed))}.')
    return allowed[allowed.index(value)]
