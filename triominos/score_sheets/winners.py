"""Whether the slips changed who won."""

from collections import defaultdict
from typing import NamedTuple

from triominos.languages.printable import printable
from .marks import Player, Sheet

_MOST_AT_A_TABLE = 4


class Verdict(NamedTuple):
    changed: bool
    sentence: str


def verdicts(sheet: Sheet) -> list[Verdict]:
    """One for each game. A longer list of children is no game, and has no winner."""
    if sheet.assumptions:
        return []
    games: dict[object, list[Player]] = defaultdict(list)
    for player in sheet.players:
        if player.entries:
            games[player.game].append(player)
    return [_verdict(sheet, game) for game in games.values() if 2 <= len(game) <= _MOST_AT_A_TABLE]


def _verdict(sheet: Sheet, game: list[Player]) -> Verdict:
    truly = [player for player in game if player.score == max(each.score for each in game)]
    thought = [player for player in game if player.own == max(each.own for each in game)]
    changed = truly != thought and any(player.slips for player in game)
    score = str(truly[0].score).replace("-", "−")
    verb = "tie" if len(truly) > 1 else "wins" if sheet.finished else "leads"
    sentence = f"{_names(truly)} {verb} with {score}."
    if changed:
        what = "the winner" if sheet.finished else "the lead"
        theirs = f"{_names(thought)} {'tied' if len(thought) > 1 else 'was ahead'}"
        sentence = f"The slips changed {what}: {sentence} By the children's figures, {theirs}."
    elif any(player.slips for player in game):
        sentence += " The slips did not change that."
    if sheet.unread:
        sentence += f" A {sheet.unit} that could not be read may change this."
    return Verdict(changed, sentence)


def _names(players: list[Player]) -> str:
    *others, last = (printable(player.name, longest=40) for player in players)
    return f"{', '.join(others)} and {last}" if others else last
