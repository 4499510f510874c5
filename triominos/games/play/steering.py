"""How a game follows the teacher of a class."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from triominos.formats.codes import Code
from triominos.rules import Rules
from .seating import with_room_for
from .settings import ASKS, COMPUTERS, RACKS, TILES, Player, Settings, animal_names
from .state import PlayState

_ANIMALS = tuple(Player(name, animal) for animal, name in animal_names().items())

# For each field of the settings, this has what an option means, by the words that name it.
OPTIONS: dict[str, Mapping[str, Any]] = {
    "players": {str(count): _ANIMALS[:count] for count in range(1, len(_ANIMALS) + 1)},
    "computer": {"No": None, **COMPUTERS},
    "tiles": TILES,
    "rules": {
        "Points, to the last tile": Rules(),
        **{f"A race to {n}": Rules(target=n, equal_turns=True) for n in (30, 50, 100)},
        "Points, less leftovers": Rules.edition("junior"),
        "Counters": Rules(scoring="counters"),
    },
    "ask": ASKS,
    "secret": RACKS,
}
CODE = "game-code"


def steered(playing: PlayState, usual: Settings, choices: Mapping[str, str]) -> PlayState:
    """What needs a new deal waits until the game on the screen has no child's move in it."""
    now = playing.settings
    wanted = with_room_for(_wanted(usual, choices), now.badges)
    if (now.secret, now.ask) != (wanted.secret, wanted.ask):
        playing = playing.carry_on(wanted.secret, wanted.ask, now.computer)
    if playing.begun:
        return playing
    if wanted.seed is None:
        suits = replace(playing.settings, seed=None) == wanted
        return playing if suits else playing.start(wanted)
    return playing if playing.settings == wanted else playing.start(wanted, wanted.deal())


def _wanted(usual: Settings, choices: Mapping[str, str]) -> Settings:
    """The settings have a seed only if the teacher has given a code."""
    chosen = {
        field: options[choices[field]]
        for field, options in OPTIONS.items()
        if choices.get(field) in options
    }
    wanted = replace(usual, seed=None, **chosen)
    if CODE in choices:
        return wanted.coded(Code.read(choices[CODE]))
    if wanted.computer and len(wanted.players) == 1:
        # The computer takes the last place, and the child needs one too.
        return replace(wanted, players=_ANIMALS[:2])
    return wanted
