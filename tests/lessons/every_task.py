"""Examples of every kind of task. They are found in the package, so no list names the kinds."""

from functools import cache
from importlib import import_module
from inspect import getmembers, isfunction, signature
from pkgutil import iter_modules

from harness.children import LESSONS, PARTS
from triominos.blocks import between, tiles
from triominos.lessons import tasks
from triominos.lessons.lesson_round import begin_round
from triominos.lessons.round import Choices, RoundPlan
from triominos.lessons.task import Plain
from triominos.lessons.tasks.part_whole.task import PartWhole
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Sum

ARGUMENTS = {
    "tiles": tiles(),
    "score": between(20, 40),
    "sides": "3+2, 4+4",
    "whole": between(5, 7),
    "sums": "9+6, 7+8",
    "subtractions": "13-8, ?-3=5",
    "changes": "7+?=12, 9-4=?",
    "gaps": "12-8, ?+3=10",
}


def _blocks():
    folders = [each for each in iter_modules(tasks.__path__) if each.ispkg]
    for folder in folders:
        module = import_module(f"{tasks.__name__}.{folder.name}.task")
        functions = [function for _name, function in getmembers(module, isfunction)]
        own = [each for each in functions if each.__module__ == module.__name__]
        blocks = [each for each in own if hasattr(each, "__wrapped__")]
        assert blocks, f"{folder.name} has no building block"
        yield from blocks


def _made_by(block):
    parameters = signature(block).parameters.values()
    needed = {each.name: ARGUMENTS[each.name] for each in parameters if each.default is each.empty}
    return [task for seed in range(3) for task in block(**needed).pick(Picker(seed))[:2]]


@cache
def examples():
    """By kind: what each building block makes, and the last task of each part of each lesson."""
    found = [task for block in _blocks() for task in _made_by(block)]
    for lesson in LESSONS.values():
        for part in PARTS:
            found += [deck(Picker(0))[-1] for deck in lesson.round_of(part).decks.values()]
    found += [task.alone() for task in found if isinstance(task, PartWhole)]
    kinds = {}
    for task in found:
        kind = type(task.problem if isinstance(task, Plain) else task)
        kinds.setdefault(kind.__name__, []).append(task)
    return kinds


def round_with(task, **plan):
    """A round that begins with the task, and has one more question."""
    decks = {"": lambda _picker: [task, Plain(Sum.of("123"))]}
    return begin_round(RoundPlan(decks, **plan), Choices(""), 0)
