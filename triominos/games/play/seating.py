"""In a class, each child at the tablet plays as their own badge."""

from collections.abc import Collection
from dataclasses import replace

from triominos.formats.badges import player_name, put_right, seat_animals
from triominos.rules import Deal, Game
from triominos.rules.deal import MAX_PLAYERS
from .settings import Player, Settings, animal_names
from .state import PlayState


def with_room_for(settings: Settings, badges: tuple[str, ...]) -> Settings:
    """For a new game, in which no child is left out. The computer gives way to a fourth."""
    if not badges:
        return settings
    computer = settings.computer if len(badges) < MAX_PLAYERS else None
    count = max(len(settings.players), len(badges) + bool(computer))
    return replace(settings, players=_players(badges, count), computer=computer, badges=badges)


def seated(playing: PlayState, children: Collection[str]) -> PlayState:
    """The same game, with the children in its first places. One who has none waits for the next."""
    settings, game = playing.settings, playing.game
    if set(settings.badges) == set(children):
        return playing
    badges = put_right(settings.badges, children) or tuple(sorted(children))
    places = sum(not settings.is_computer(name) for name in game.players)
    players = _players(badges[:places], len(game.players))
    renamed = {old.name: new.name for old, new in zip(settings.players, players, strict=True)}
    deal = Deal(
        [renamed[name] for name in game.players], game.deal.racks, game.deal.start, game.deal.stock
    )
    again = Game.begin(deal, game.rules)
    for turn in game.turns:
        again = again.play(turn.move)
    return replace(
        playing,
        settings=replace(settings, players=players, badges=badges),
        game=again,
        taking_off=renamed.get(playing.taking_off or ""),
    )


def _players(badges: tuple[str, ...], count: int) -> tuple[Player, ...]:
    """The places that are left go to animals that are on none of the badges."""
    animals = seat_animals(badges)[:count]
    names = [*map(player_name, badges), *(animal_names()[each] for each in animals[len(badges) :])]
    return tuple(map(Player, names, animals))
