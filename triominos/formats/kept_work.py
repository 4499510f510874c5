"""An activity's state as JSON, and back.

Reading goes by the fields' types, so nothing but a state can come of it.
"""

import inspect
import json
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from triominos.rules import Game, Rules, Spot, Tile
from . import saved_games as records
from .migrations import VERSION, migrated
from .stored import BY_TAG, STAND_INS, STORED, stored

FORMAT = "triominos-work"
LONGEST = 1_000_000
_LARGEST_NUMBER = 10**10

State = TypeVar("State")

# The rules import nothing of ours, so their tags are here.
stored("rules")(Rules)
stored("spot")(Spot)
stored("game", shared=True)(Game)


class BadWork(ValueError):
    """The stored text is damaged, or is from a newer version."""


def dumps(state: object) -> str:
    writer = _Writer()
    work = {"format": FORMAT, "version": VERSION, "state": writer.write(state)}
    return json.dumps(work | {"shared": writer.shared}, separators=(",", ":"))


def written(value: object) -> object:
    """A value as it would be stored. It must hold nothing that is shared, such as a game."""
    return _Writer().write(value)


def loads(text: str, fresh: State) -> State:
    """`fresh` is a new state of the same activity.

    Bad text raises BadWork. Any other error is a fault in this package, and is passed on as it is.
    """
    try:
        work = _brought_up_to_date(text, STORED[type(fresh)].tag)
        reader = _Reader(_as(list, work.get("shared")), fresh)
        return cast(State, reader.read(work.get("state"), type(fresh)))
    except RecursionError as error:
        raise BadWork("It is nested too deeply") from error


def _brought_up_to_date(text: str, activity: str) -> dict[str, Any]:
    work: dict[str, Any] = _as(dict, _checked(json.loads, text[:LONGEST]))
    if work.get("format") != FORMAT:
        raise BadWork("It is not in this format")
    version = work.get("version")
    if type(version) is not int or version not in range(1, VERSION + 1):
        raise BadWork(f"It is of version {version!r}, and this release reads 1 to {VERSION}")
    try:
        return migrated(work, activity)
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        # No class describes an older version, so a migration is the first to meet its damage.
        raise BadWork(f"It is not work of version {version}: {error!r}") from error


@cache
def stored_fields(kind: type) -> dict[str, tuple[Any, object]]:
    """The type and the default of each field that is stored."""
    if is_dataclass(kind):
        defaults = {field.name: field.default for field in fields(kind)}
    else:
        named: Any = kind
        defaults = dict.fromkeys(named._fields, MISSING) | named._field_defaults
    hints, others = get_type_hints(kind), STORED[kind].from_page + STORED[kind].left_out
    return {name: (hints[name], usual) for name, usual in defaults.items() if name not in others}


class _Writer:
    def __init__(self) -> None:
        self.shared: list[object] = []
        self._places: dict[int, int] = {}

    def write(self, value: object, kind: object = None) -> object:
        match STAND_INS[kind].write(value) if kind in STAND_INS else value:
            case Enum(value=plain) | (None | int() | str() as plain):
                return plain
            case Tile() as tile:
                return str(tile)
            case frozenset() as several:
                return [self.write(each) for each in sorted(several)]
            case tuple() as several if type(several) is tuple:
                return [self.write(each) for each in several]
            case record:
                return self._share(record) if STORED[type(record)].shared else self._record(record)

    def _share(self, value: object) -> int:
        if id(value) not in self._places:
            self._places[id(value)] = len(self.shared)
            written = records.record(value) if isinstance(value, Game) else self._record(value)
            self.shared.append(written)
        return self._places[id(value)]

    def _record(self, value: object) -> dict[str, object]:
        kind: type = type(value)
        written: dict[str, object] = {"is": STORED[kind].tag}
        for name, (hint, usual) in stored_fields(kind).items():
            field = getattr(value, name)
            # Only what is plainly empty is left out, so that a later default changes no meaning.
            if field or field != usual:
                written[name] = self.write(field, hint)
        return written


class _Reader:
    def __init__(self, shared: list[object], fresh: object) -> None:
        self._shared, self._fresh = shared, fresh
        self._made: dict[tuple[object, int], object] = {}

    def read(self, data: object, kind: Any) -> object:  # noqa: ANN401
        """A shared value is written as its place, and is made once."""
        if type(data) is not int or not (kind in STAND_INS or kind in STORED):
            return self._read(data, kind)
        if (kind, data) not in self._made:
            self._made[kind, data] = self._read(data, kind)
        return self._made[kind, data]

    def _read(self, data: object, kind: Any) -> object:  # noqa: ANN401
        origin, parts = get_origin(kind), get_args(kind)
        if kind in STAND_INS:
            return _checked(STAND_INS[kind].read, self.read(data, STAND_INS[kind].kind))
        if origin in (Union, UnionType):
            if data is None and NoneType in parts:
                return None
            return self._record(data, kind) if isinstance(data, dict) else self.read(data, parts[0])
        if origin in (tuple, frozenset):
            return origin(self.read(each, parts[0]) for each in _as(list, data))
        if origin is Literal:
            return parts[_checked(parts.index, data)]
        if kind is Tile:
            return _checked(Tile, _as(str, data))
        if issubclass(kind, Enum):
            return _checked(kind, data)
        if kind in (bool, int, str):
            return _as(kind, data)
        if kind in STORED and STORED[kind].shared:
            if _as(int, data) not in range(len(self._shared)):
                raise BadWork(f"Nothing is shared at place {data}")
            data = self._shared[_as(int, data)]
        if kind is Game:
            return _checked(records.loads, json.dumps(data))
        return self._record(_as(dict, data), kind)

    def _record(self, data: dict[str, Any], family: type) -> object:
        tag = _as(str, data.get("is"))
        kind: Any = BY_TAG.get(tag)
        if kind is None or not issubclass(kind, family):
            raise BadWork(f"{tag!r} is not known in this place")
        known, names = stored_fields(kind), data.keys() - {"is"}
        if unknown := names - known.keys():
            raise BadWork(f"{tag!r} has no field {min(unknown)!r}")
        given = {name: self.read(data[name], known[name][0]) for name in names}
        given |= {name: getattr(self._fresh, name) for name in STORED[kind].from_page}
        if missing := _needed(kind) - given.keys():
            raise BadWork(f"{tag!r} lacks the field {min(missing)!r}")
        return _checked(kind, **given)


@cache
def _needed(kind: type) -> set[str]:
    """The fields that have no default."""
    parameters = inspect.signature(kind).parameters.values()
    return {each.name for each in parameters if each.default is each.empty}


def _checked(make: Callable[..., State], /, *data: object, **named: object) -> State:
    """Call something that checks what it is given, and that refuses it with a ValueError."""
    try:
        return make(*data, **named)
    except ValueError as error:
        raise BadWork(str(error)) from error


def _as(kind: type[State], data: object) -> State:
    if type(data) is not kind or (isinstance(data, int) and abs(data) > _LARGEST_NUMBER):
        raise BadWork(f"A value is no {kind.__name__}")
    return data
