"""Brings work from any earlier version up to this one, a version at a time."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

VERSION = 4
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


def _from_2(record: Record) -> Record:
    """In version 3 the child makes more of each task's steps, so its taps mean something else."""
    if record["is"] != "round":
        return record
    level = record["choices"].get("level")
    fixed = {} if level is None else {"level": level}
    for name in ("done", "review"):
        record[name] = [each | _answered(each) | fixed for each in record.get(name, [])]
    question, reviewing = record["question"], record.pop("reviewing", False)
    if reviewing or question.get("solved") or "held" in record or record.get("over"):
        record |= _answered(record)
    elif record["task"]["is"] != "plain":
        record |= _started_again(record["task"], question) | {"pointing": False}
    if reviewing:
        record["reviewed"] = {"is": "attempt", "task": record["task"], "question": question} | fixed
    return record


def _answered(owner: Record) -> Record:
    """The task of a round or an attempt, with no step left to make before its question."""
    task, problem = owner["task"], owner["question"]["problem"]
    if task["is"] in ("turn-and-hop", "fill-frames") or task.get("whole"):
        task = {"is": "plain", "asked": problem, "refused": task.get("refused", [])}
    changes: dict[str, Record] = {
        "race": {"by_hand": task.get("by_hand") and not task.get("moving"), "taps": []},
        "find-slip": {"bare": True},
        "take-away": {"step": 2 * len(problem.get("tiles", [])) - 1},
    }
    return {"task": task | changes.get(task["is"], {})}


def _started_again(task: Record, question: Record) -> Record:
    task = _without(task, "taps", "refused", "just_refused", "whole")
    problem = question["problem"]
    if task["is"] in ("turn-and-hop", "pick-pair", "take-away"):
        tile = task.get("tile") or task["taking"]["tiles"][0]
        problem = {"is": "sum", "numbers": [*map(int, tile)]}
    fresh = {"is": "question", "problem": problem, "prefer": question.get("prefer")}
    return {"task": task, "question": fresh}


def _from_3(record: Record, activity: str) -> Record:
    """Version 3 had one record for a lesson's round and an exit ticket, with the fields of both.

    Only the page that opens the work knows which of the two it is.
    """
    if record["is"] != "round":
        return record
    if activity == "exit-ticket":
        return _without(record, "reached", "returns_left", "streak", "owed") | {"is": activity}
    return _without(record, "cleared", "resumed", "extras")


def _without(record: Record, *names: str) -> Record:
    return {name: value for name, value in record.items() if name not in names}


def migrated(work: Record, activity: str) -> Record:
    """`activity` is the tag of the state that the work is to open as."""
    # The first step takes a record of version 1 to version 2, and so on up to VERSION.
    steps: list[Callable[[Record], Record]] = [
        _from_1,
        _from_2,
        partial(_from_3, activity=activity),
    ]
    for step in steps[work["version"] - 1 :]:
        work = _everywhere(step, work)
    return work


def _everywhere(step: Callable[[Record], Record], data: Any) -> Any:  # noqa: ANN401
    """Apply a step to every record in the data, the inner ones first."""
    if isinstance(data, list):
        return [_everywhere(step, each) for each in data]
    if not isinstance(data, dict):
        return data
    inner = {name: _everywhere(step, each) for name, each in data.items()}
    return step(inner) if "is" in inner else inner
