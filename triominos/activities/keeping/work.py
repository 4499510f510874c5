"""An activity's state as JSON, and back. docs/design.md has the format.

Browsers hold this, so the names of the states' classes and fields are a stored format.
Reading goes by the fields' types, so nothing but a state can come of it.
"""

import json
from dataclasses import MISSING, fields, is_dataclass, replace
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from ... import records
from ...rules import Game, Tile
from ...sheets.files import mark_again
from ...sheets.marks import Corrections, Sheet
from ...teaching.stepping.stops import Stop, stops
from ..playing.settings import Settings

FORMAT, VERSION = "triominos-work", 1
LONGEST = 1_000_000
_LARGEST_NUMBER = 10**10

State = TypeVar("State")
# These are the lesson's own, and in the page's language.
_FROM_THE_PAGE = {"plan", "slides"}
# A message that the next tap would clear, or an adult's page left open.
_PASSING = {"misfit", "cover", "paused", "notices"}
# Each step of a step-through has them again.
_SHARED = (Game, Settings)


class BadWork(ValueError):
    """It is damaged, or from a newer version."""


def dumps(state: object) -> str:
    writer = _Writer()
    work = {"format": FORMAT, "version": VERSION, "state": writer.write(state)}
    return json.dumps(work | {"shared": writer.shared}, separators=(",", ":"))


def loads(text: str, fresh: State) -> State:
    """`fresh` is a new state of the same activity. Raises BadWork."""
    try:
        work = json.loads(text[:LONGEST])
        if (work["format"], work["version"]) != (FORMAT, VERSION):
            raise ValueError("It is not in this format")
        return cast(State, _Reader(work["shared"], fresh).read(work["state"], type(fresh)))
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise BadWork(str(error)) from error


def reworded(state: State, fresh: State) -> State:
    """The same work, with the sentences of `fresh`."""
    own = {name: getattr(fresh, name) for name in _FROM_THE_PAGE if hasattr(fresh, name)}
    return replace(state, **own)  # type: ignore[type-var]


@cache
def _fields(kind: type) -> dict[str, tuple[Any, object]]:
    """The type and the default of each field that is stored."""
    if is_dataclass(kind):
        defaults = {field.name: field.default for field in fields(kind)}
    else:
        named: Any = kind
        defaults = dict.fromkeys(named._fields, MISSING) | named._field_defaults
    hints = get_type_hints(kind)
    return {name: (hints[name], usual) for name, usual in defaults.items() if name not in _PASSING}


class _Writer:
    def __init__(self) -> None:
        self.shared: list[object] = []
        self._places: dict[int, int] = {}

    def write(self, value: object) -> object:
        match value:
            case Enum():
                return value.value
            case None | int() | str():
                return value
            case Tile():
                return str(value)
            case Sheet():
                corrected = [self._record(value.corrections)] * any(value.corrections)
                return [value.name, value.text, value.unnamed, value.unit, *corrected]
            case (*_, Stop() as last):
                return self.write(last.game)
            case Game() | Settings():
                return self._share(value)
            case frozenset():
                return [self.write(each) for each in sorted(value)]
            case tuple() if not hasattr(value, "_fields"):
                return [self.write(each) for each in value]
        return self._record(value)

    def _share(self, value: Game | Settings) -> int:
        if id(value) not in self._places:
            self._places[id(value)] = len(self.shared)
            written = records.record(value) if isinstance(value, Game) else self._record(value)
            self.shared.append(written)
        return self._places[id(value)]

    def _record(self, value: object) -> dict[str, object]:
        kind: type = type(value)
        written = {
            name: self.write(each)
            for name, (_, usual) in _fields(kind).items()
            # Only what is plainly empty is left out, so that a later default changes no meaning.
            if name not in _FROM_THE_PAGE and ((each := getattr(value, name)) or each != usual)
        }
        return {"is": kind.__name__, **written}


class _Reader:
    def __init__(self, shared: list[object], fresh: object) -> None:
        self._shared, self._fresh = shared, fresh
        self._made: dict[tuple[object, int], object] = {}

    def read(self, data: object, kind: Any) -> object:  # noqa: ANN401
        origin, parts = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            if data is None and NoneType in parts:
                return None
            named = (
                each for each in parts if isinstance(data, dict) and each.__name__ == data["is"]
            )
            return self.read(data, next(named, parts[0]))
        if kind in _SHARED or parts[:1] == (Stop,):
            return self._from_shared(_as(int, data), kind)
        if origin in (tuple, frozenset):
            return origin(self.read(each, parts[0]) for each in _as(list, data))
        if origin is Literal:
            return parts[parts.index(data)]
        if kind is Tile or issubclass(kind, Enum):
            return kind(data)
        if kind is Sheet:
            return self._sheet(_as(list, data))
        if kind in (bool, int, str):
            return _as(kind, data)
        return self._record(_as(dict, data), kind)

    def _sheet(self, data: list[Any]) -> Sheet:
        name, text, unnamed, unit = (_as(str, each) for each in data[:4])
        corrections: Any = self.read(data[4], Corrections) if data[4:] else Corrections()
        sheet = Sheet(name, text=text, unnamed=unnamed, corrections=corrections)
        return mark_again(replace(sheet, unit="row") if unit == "row" else sheet)[0]

    def _from_shared(self, place: int, kind: object) -> object:
        if (kind, place) not in self._made:
            written = _as(dict, self._shared[place])
            if kind is Settings:
                self._made[kind, place] = self._record(written, Settings)
            else:
                game = records.loads(json.dumps(written))
                self._made[kind, place] = game if kind is Game else stops(game)
        return self._made[kind, place]

    def _record(self, data: dict[str, Any], family: type) -> object:
        kind = {each.__name__: each for each in (family, *family.__subclasses__())}[data["is"]]
        given = {
            name: getattr(self._fresh, name)
            if name in _FROM_THE_PAGE
            else self.read(data[name], hint)
            for name, (hint, _) in _fields(kind).items()
            if name in data or name in _FROM_THE_PAGE
        }
        return kind(**given)


def _as(kind: type[State], data: object) -> State:
    if type(data) is not kind or (isinstance(data, int) and abs(data) > _LARGEST_NUMBER):
        raise TypeError(f"A value is no {kind.__name__}")
    return data
