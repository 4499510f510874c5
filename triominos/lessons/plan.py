"""What each lesson is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import Literal, TypeVar

from ..rules import Rules
from ..rules.tile import TileSet
from ..tutor.question import Level
from ..tutor.strategies import Strategy
from .picker import Picker
from .round import Plan
from .slides import Slide
from .task import Task

T = TypeVar("T")


class Difficulty(StrEnum):
    EASIER = "Easier"
    PLANNED = "As planned"
    HARDER = "Harder"

    def of(self, easier: T, planned: T, harder: T) -> T:
        return {Difficulty.EASIER: easier, Difficulty.PLANNED: planned, Difficulty.HARDER: harder}[
            self
        ]


Tasks = Callable[[Picker, Difficulty], list[Task]]


@dataclass(frozen=True, kw_only=True)
class LessonPlan:
    """`tiles`, `rules` and `ask` set the lesson's game. `level` is the exit ticket's help.

    `cover` is the slide of `show` that stands for the lesson.
    """

    title: str
    warm_up: Tasks
    show: Callable[[], list[Slide]]
    cover: int
    hands_on: Tasks
    tiles: TileSet
    rules: Rules
    ask: Literal["sum", "total"] = "sum"
    talk: Callable[[], list[Slide]]
    exit_ticket: Tasks
    level: Level
    prefer: Strategy | None = None

    def round_of(self, tasks: Tasks, ticket: bool = False) -> Plan:
        def deck(difficulty: Difficulty, picker: Picker) -> list[Task]:
            return tasks(picker, difficulty)

        decks = {difficulty.value: partial(deck, difficulty) for difficulty in Difficulty}
        return Plan(decks, self.level if ticket else Level.DOTS, self.prefer, ticket)
