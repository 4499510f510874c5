"""A lesson, as its notebook has described it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import Any, Literal, NamedTuple, TypeVar
from zlib import crc32

from triominos.formats.codes import PuzzleCode
from triominos.games.play.ideas import Idea
from triominos.games.play.settings import Settings
from triominos.rules import Rules
from triominos.rules.tile import TileSet
from triominos.tutor.picker import Picker
from triominos.tutor.question import Level
from triominos.tutor.strategies import Strategy
from .round import CheckPlan, RoundPlan
from .slides import Slide
from .task import Task
from .writing.choosing import Tasks

T = TypeVar("T")
PAPER_PARTS = ("worksheet", "paper_ticket")


class Difficulty(StrEnum):
    EASIER = "Easier"
    PLANNED = "As planned"
    HARDER = "Harder"

    def of(self, easier: T, planned: T, harder: T) -> T:
        by_level = {
            Difficulty.EASIER: easier,
            Difficulty.PLANNED: planned,
            Difficulty.HARDER: harder,
        }
        return by_level[self]


class Levels(NamedTuple):
    easier: Sequence[Tasks] = ()
    planned: Sequence[Tasks] = ()
    harder: Sequence[Tasks] = ()

    def deal(self, difficulty: Difficulty, picker: Picker) -> list[Task]:
        return [task for tasks in difficulty.of(*self) for task in tasks.pick(picker)]


_NONE = Levels()


class GamePlan(NamedTuple):
    tiles: TileSet
    rules: Rules
    ask: Literal["sum", "total"]
    idea: Idea | None = None


class PuzzlePlan(NamedTuple):
    """With `any_seed`, each tablet gets its own puzzle of this kind."""

    code: PuzzleCode
    any_seed: bool


@dataclass(frozen=True, eq=False)
class LessonPlan:
    """A part that the notebook leaves out is empty. `ticket_help` is the exit ticket's."""

    title: str
    number: int | None
    prefer: Strategy | None
    cover: Slide
    warm_up: Levels = _NONE
    show: tuple[Slide, ...] = ()
    try_it: Levels = _NONE
    play: GamePlan | None = None
    talk: tuple[Slide, ...] = ()
    exit_ticket: Levels = _NONE
    ticket_help: Level = Level.NUMERALS
    check: CheckPlan | None = None
    puzzle: PuzzlePlan | None = None
    worksheet: Levels = _NONE
    look_for: str = ""
    paper_ticket: Levels = _NONE

    def __str__(self) -> str:
        return f"Lesson {self.number}: {self.title}" if self.number else self.title

    @property
    def short_name(self) -> str:
        return f"Lesson {self.number}" if self.number else self.title

    @property
    def game_settings(self) -> Settings:
        assert self.play
        tiles, rules, ask, idea = self.play
        if rules.target:
            rules = replace(rules, last_turn=False, equal_turns=True)
        usual = Settings.default(secret=False, ask=ask)
        return replace(usual, rules=rules, tiles=tiles, prefer=self.prefer, idea=idea)

    def round_of(self, part: str) -> RoundPlan:
        levels, ticket = getattr(self, part), part == "exit_ticket"
        decks = {each.value: partial(levels.deal, each) for each in Difficulty}
        level = self.ticket_help if ticket else Level.DOTS
        return RoundPlan(
            decks, level, self.prefer, ticket, str(self), part, self.number, self.check
        )

    def fingerprint(self, *parts: str) -> str:
        """The fingerprint changes when a teacher edits one of these parts."""
        return f"{crc32(ascii([getattr(self, part) for part in parts]).encode()):08x}"


class Draft:
    """A plan that a notebook's cells are still adding to. `Lesson` is the one kind of draft.

    Its attributes are private so that a teacher is offered only the calls of a `Lesson`.
    """

    def __init__(self, plan: LessonPlan) -> None:
        self._plan = plan
        # In JupyterLab a part comes twice when its cell is run again, so only a reader objects.
        self._given_twice: list[str] = []

    def _add(self, **parts: Any) -> None:  # noqa: ANN401
        for name in parts:
            if name != "ticket_help" and getattr(self._plan, name) != getattr(LessonPlan, name):
                self._given_twice.append(name)
        self._plan = replace(self._plan, **parts)


@dataclass(frozen=True, eq=False, repr=False)
class LessonPart:
    """What a call on a `Lesson` returns: the call's `name`, and the `plan` as it then stood.

    Whoever shows the part makes its screen or its picture from that plan.
    """

    name: str
    plan: LessonPlan
    lesson: Draft

    @property
    def on_paper(self) -> bool:
        return self.name in PAPER_PARTS

    def __repr__(self) -> str:
        return f"<{self.name} of {self.plan}>"
