"""Saved games. The format is described in docs/formats.md."""

import json
import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

from triominos.languages.printable import printable
from triominos.rules import Deal, Draw, Game, IllegalMove, Move, Place, Rules, Said, Swap
from triominos.rules.arguments import WrongArgument
from triominos.rules.game import game_of
from .decoding import decode
from .saving import FileName, file_name, write_file

FORMAT = "triominos-game"
VERSION = 1
MAX_BYTES = 1_000_000

T = TypeVar("T")
_KINDS: dict[type, str] = {dict: "an object in { }", list: "a list in [ ]", str: "text in quotes"}


class BadRecord(ValueError):
    """A saved game that cannot be opened. `refused_move` counts from 1, if a move is the cause."""

    def __init__(self, message: str, refused_move: int | None = None) -> None:
        super().__init__(printable(message, longest=300))
        self.refused_move = refused_move


def record(game: Game) -> dict[str, Any]:
    deal = game_of(game).deal
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": game.rules.written(),
        "players": deal.players,
        "racks": [list(map(str, rack)) for rack in deal.racks],
        "start": str(deal.start),
        "stock": list(map(str, deal.stock)),
        "moves": [_move_written(turn.move) for turn in game.turns],
    }


def dumps(game: Game) -> str:
    """A game as the text of a saved game, with a line for each move."""
    return written(record(game))


def written(whole: dict[str, Any]) -> str:
    head = dict(whole)
    moves = ",".join(f"\n  {json.dumps(move)}" for move in head.pop("moves"))
    lines = "".join(f' "{key}": {json.dumps(value)},\n' for key, value in head.items())
    return f'{{\n{lines} "moves": [{moves}\n ]\n}}\n'


def loads(text: str | bytes) -> Game:
    """The game in a saved game's text, with every move played. Raises BadRecord."""
    return loads_whole(text)[0]


def loads_whole(text: str | bytes) -> tuple[Game, object]:
    """The game, and what the file has under "settings", which only a screen reads."""
    if not isinstance(text, str | bytes | bytearray):
        raise WrongArgument("text", "a saved game's text, as dumps gives it", text)
    whole: Any = _parse(text)
    game, moves = _read(whole)
    for number, move in enumerate(moves, 1):
        try:
            game = game.play(move)
        except IllegalMove as illegal:
            raise BadRecord(f"Move {number} is refused. {illegal}", number) from None
    return game, whole.get("settings")


def save(game: Game, path: FileName) -> None:
    """Write a game to a file, in place of any file of that name."""
    write_file(path, dumps(game).encode())


def load(path: FileName) -> Game:
    """Read a game from a file. Raises BadRecord."""
    try:
        with Path(file_name(path)).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadRecord(f"The file cannot be read: {error.strerror}.") from None
    return loads(data)


def _move_written(move: Move) -> dict[str, object]:
    if isinstance(move, Draw):
        return {"draw": True}
    if isinstance(move, Swap):
        return {"swap": move.face}
    said = {key: value for key, value in move.said._asdict().items() if value is not None}
    if said:
        return {"place": move.face, "at": move.at, "said": said}
    return {"place": move.face, "at": move.at}


def _parse(text: str | bytes) -> object:
    if len(text) > MAX_BYTES:
        raise BadRecord("The file is too large for a saved game: the limit is 1 MB.")
    if not isinstance(text, str):
        text = decode(bytes(text))
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise BadRecord("The file is empty.")
    try:
        return json.loads(
            text, object_pairs_hook=_each_key_once, parse_int=_integer, parse_float=_decimal
        )
    except json.JSONDecodeError as error:
        if FORMAT not in text and not text.lstrip().startswith("{"):
            raise BadRecord("This is not a saved game, but another kind of file.") from None
        raise BadRecord(
            f"The file is damaged: its JSON is broken at line {error.lineno}, "
            f"column {error.colno} ({error.msg.removesuffix(' at')})."
        ) from None
    except RecursionError:
        raise BadRecord("This is not a saved game: it is nested too deeply.") from None


def _each_key_once(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise BadRecord(f"The key {reprlib.repr(key)} is given twice, with different values.")
    return found


def _integer(digits: str) -> int:
    if len(digits) > 100:
        raise BadRecord("The file holds a number of more than 100 digits.")
    return int(digits)


def _decimal(digits: str) -> float:
    """Some programs write every number as 1.0."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def _read(record: object) -> tuple[Game, list[Move]]:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise BadRecord(f'This is not a saved game: it lacks "format": "{FORMAT}".')
    version = _get(record, "version", object)
    if type(version) is not int or version < 1:
        raise BadRecord('"version" must be a whole number, 1 or more.')
    if version > VERSION:
        raise BadRecord(
            f"This game is saved in version {version} of the format, which is newer than this "
            f"program's version {VERSION}. Update triominos to open it."
        )
    options = {"equal_turns": False} | _get(record, "rules", dict)
    chosen: dict[str, Any] = {each.name: _get(options, each.name, object) for each in fields(Rules)}
    chosen["scoring"] = _get(options, "scoring", str).strip().lower()
    players = _get(record, "players", list)
    racks = [_tiles(rack, "Each rack") for rack in _get(record, "racks", list)]
    start = _get(record, "start", str)
    stock = _tiles(_get(record, "stock", list), '"stock"')
    with _checked_by_the_rules():
        deal, rules = Deal(players, racks, start, stock), Rules(**chosen)
    moves = []
    for number, move in enumerate(_get(record, "moves", list), 1):
        try:
            moves.append(_move(move))
        except BadRecord as error:
            raise BadRecord(f"Move {number} cannot be read. {error}") from None
    return Game.begin(deal, rules), moves


@contextmanager
def _checked_by_the_rules() -> Iterator[None]:
    """A deal, its rules and a move refuse what they are made from with a ValueError.

    Only their making goes in here: a ValueError from anywhere else is a fault of ours.
    """
    try:
        yield
    except ValueError as error:
        raise BadRecord(str(error)) from None


def _get(holder: dict[str, object], key: str, kind: type[T]) -> T:
    if key not in holder:
        raise BadRecord(f'The key "{key}" is missing.')
    value = holder[key]
    if not isinstance(value, kind):
        raise BadRecord(f'"{key}" must be {_KINDS[kind]}.')
    return value


def _tiles(tiles: object, what: str) -> list[str]:
    if not isinstance(tiles, list) or not all(isinstance(tile, str) for tile in tiles):
        raise BadRecord(f'{what} must be a list of tiles in quotes, such as ["123", "J"].')
    return tiles


def _move(move: object) -> Move:
    if not isinstance(move, dict) or len(move.keys() & {"place", "draw", "swap"}) != 1:
        raise BadRecord('It must have exactly one of "place", "draw" and "swap".')
    if "draw" in move:
        if move["draw"] is not True:
            raise BadRecord('"draw" must be true.')
        return Draw()
    if "swap" in move:
        face = _get(move, "swap", str)
        with _checked_by_the_rules():
            return Swap(face)
    at = _get(move, "at", list)
    if [type(number) for number in at] != [int, int]:
        raise BadRecord('"at" must be two whole numbers, [row, column].')
    said = {} if move.get("said") is None else _get(move, "said", dict)
    answers = Said(said.get("sum"), said.get("total"))
    if any(answer is not None and type(answer) is not int for answer in answers):
        raise BadRecord('The answers in "said" must be whole numbers.')
    face = _get(move, "place", str)
    with _checked_by_the_rules():
        return Place(face, (at[0], at[1]), answers)
