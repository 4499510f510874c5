"""Brings work from any earlier version up to this one, a version at a time."""

import re
from collections.abc import Callable
from typing import Any

Record = dict[str, Any]
_TAGS_2 = {
    "Sitting": "play",
    "Walk": "step-through",
    "Showing": "slideshow",
    "Pile": "open-sheets",
    "Page": "open-sheet",
    "Tally": "score-keeper",
    "Picking": "print-page",
    "Code": "game-code",
}


def _from_1(record: Record) -> Record:
    """Version 1 had classes' names for tags, and a sheet was a list."""
    name = record["is"]
    tag = _TAGS_2.get(name) or re.sub("(?<=.)(?=[A-Z])", "-", name).lower()
    if name == "Choices":
        tag = "round-choices" if "numbers" in record else "pack-choices"
    if name == "Page":
        fields = ("name", "text", "unnamed", "unit", "corrections")
        record["sheet"] = {"is": "sheet", **dict(zip(fields, record["sheet"], strict=False))}
    if "parts" in record:
        record["parts"] = ["tickets" if part == "slips" else part for part in record["parts"]]
    return record | {"is": tag}


# The first takes a record of version 1 to version 2, and so on.
MIGRATIONS: tuple[Callable[[Record], Record], ...] = (_from_1,)
VERSION = len(MIGRATIONS) + 1


def migrated(work: Record) -> Record:
    if (version := work["version"]) not in range(1, VERSION + 1):
        raise ValueError(f"It is of version {version!r}, and this release reads 1 to {VERSION}")
    for step in MIGRATIONS[version - 1 :]:
        work = _everywhere(step, work)
    return work


def _everywhere(step: Callable[[Record], Record], data: Any) -> Any:  # noqa: ANN401
    """Inner records go first."""
    if isinstance(data, list):
        return [_everywhere(step, each) for each in data]
    if not isinstance(data, dict):
        return data
    inner = {name: _everywhere(step, each) for name, each in data.items()}
    return step(inner) if "is" in inner else inner
