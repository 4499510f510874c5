"""How a class says that it is stored in the browser. docs/design.md has the format."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

Kind = TypeVar("Kind", bound=type)


class Stored(NamedTuple):
    tag: str
    from_page: tuple[str, ...]
    left_out: tuple[str, ...]
    shared: bool


class StandIn(NamedTuple):
    kind: type
    write: Callable[[Any], object]
    read: Callable[[Any], object]


STORED: dict[type, Stored] = {}
BY_TAG: dict[str, type] = {}
# For a field's type that is worked out from something smaller, which is stored in its place.
STAND_INS: dict[object, StandIn] = {}


def stored(
    tag: str, from_page: tuple[str, ...] = (), left_out: tuple[str, ...] = (), shared: bool = False
) -> Callable[[Kind], Kind]:
    """For a dataclass or a NamedTuple. Its tag and its fields' names are a stored format.

    The fields in `from_page` come from the notebook each time, and those in `left_out` go back to
    their defaults. A `shared` value is written once, however often it occurs.
    """

    def note(kind: Kind) -> Kind:
        STORED[kind], BY_TAG[tag] = Stored(tag, from_page, left_out, shared), kind
        return kind

    return note
