"""A lesson as its notebook writes it. Each call adds a part to the plan, and returns that part."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, get_args

from triominos.formats.codes import PUZZLE_KINDS, BadCode, PuzzleCode
from triominos.games.play.ideas import NEED_POINTS, Idea
from triominos.lessons.files import shipped_files
from triominos.lessons.plan import (
    Difficulty,
    Draft,
    GamePlan,
    LessonPart,
    LessonPlan,
    Levels,
    PuzzlePlan,
)
from triominos.lessons.reading.plans import shipped
from triominos.lessons.round import CheckPlan
from triominos.lessons.slides import Slide
from triominos.lessons.task import Plain, Task
from triominos.lessons.tasks.add_up.task import add_up
from triominos.rules import Rules
from triominos.rules.options import Edition, Scoring
from triominos.rules.tile import TileSet
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Arithmetic
from triominos.tutor.question import Hint, Level, Question
from triominos.tutor.results import AFTER, BEFORE
from triominos.tutor.strategies import Strategy, ways
from .choosing import MOST_TASKS, Tasks
from .in_jupyterlab import new_part, running_cell
from .mistakes import LessonMistake, checked_call, must_be, one_of, require, sentence, whole

Several = Tasks | Sequence[Tasks]
_STRATEGIES = {each.replace("_", " "): each for each in Strategy} | {None: None}
_IDEAS = {each.replace("_", " "): each for each in Idea} | {None: None}
_HELP = {"dots": Level.DOTS, "frames": Level.FRAMES_OR_TRACK, "numerals": Level.NUMERALS}
_A_TASK = 'a task, such as add_up("312")'


class Lesson(Draft):
    """`Lesson("A title")` starts a lesson, and `Lesson(4)` is one that came with the package.

    Hints lean to its `strategy`. Its cover shows `picture`, a task, after so many `steps`.
    """

    @checked_call
    def __init__(
        self,
        title: str | int | None = None,
        *,
        number: int | None = None,
        strategy: str | None = None,
        picture: Tasks | None = None,
        steps: int = 0,
    ) -> None:
        # Slides, and the names of the parts that show them, by the cell and the run that gave them.
        self._cells: dict[object, tuple[object, list[Slide | str]]] = {}
        if not isinstance(title, str):
            super().__init__(_shipped_plan(number if title is None else title))
            return
        task = _some_way_along(add_up("312") if picture is None else picture, steps=steps)
        level = Level.NUMERALS if isinstance(task, Plain) else Level.DOTS
        plan = LessonPlan(
            sentence(title, "the title", 40) or "A lesson",
            None if number is None else whole(number, "number", 1, 99),
            _STRATEGIES[one_of(strategy, "strategy", _STRATEGIES)],
            Slide("", "", task, task.question(), level),
        )
        super().__init__(plan)

    @checked_call
    def warm_up(self, *tasks: Tasks, easier: Several = (), harder: Several = ()) -> LessonPart:
        """A few quick questions on what the lesson builds on."""
        return self._round("warm_up", tasks, easier, harder)

    @checked_call
    def slide(
        self,
        prompt: str,
        picture: Tasks,
        *,
        say: str = "",
        steps: int = 0,
        taps: Sequence[int | str] = (),
        solved: bool = False,
        worked: str | None = None,
        wrong: int | None = None,
        help: str = "dots",
    ) -> Slide:
        """For the next `show` or `talk`. Children see `prompt`, and you `say` the rest."""
        task = _some_way_along(picture, taps, steps, one_of(solved, "solved", (True, False)))
        strategy = _STRATEGIES[one_of(worked, "worked", _STRATEGIES)]
        question = _question_on(task, solved, strategy, wrong)
        words = sentence(prompt, "the prompt", 60, words=8), sentence(say, "say=", 160)
        slide = Slide(*words, task, question, _HELP[one_of(help, "help", _HELP)])
        self._note(slide)
        return slide

    @checked_call
    def show(self) -> LessonPart:
        """The new idea in steps: the slides above it."""
        return self._slides("show")

    @checked_call
    def try_it(self, *tasks: Tasks, easier: Several = (), harder: Several = ()) -> LessonPart:
        """The lesson's own hands-on tasks."""
        return self._round("try_it", tasks, easier, harder)

    @checked_call
    def play(
        self,
        *,
        tiles: TileSet | None = None,
        race_to: int | None = None,
        edition: Edition | None = None,
        ask: str | None = None,
        scoring: Scoring | None = None,
        idea: str | None = None,
    ) -> LessonPart:
        """The game. It asks each tile's "sum", or the new "total" too, and uses the `idea`."""
        if not self._plan.play or (tiles, race_to, edition, ask, scoring, idea) != (None,) * 6:
            scoring = one_of(scoring or "points", "scoring", get_args(Scoring))
            used = _IDEAS[one_of(idea, "idea", _IDEAS)]
            if scoring == "counters" and (race_to or used in NEED_POINTS):
                raise LessonMistake('Take out scoring=: a race, and this idea, need "points".')
            rules = Rules.edition(
                one_of(edition or "my-first", "edition", get_args(Edition)),
                scoring=scoring,
                target=None if race_to is None else whole(race_to, "race_to", 5, 200),
            )
            asked: Any = one_of(ask or "sum", "ask", ("sum", "total"))
            tiles = one_of(tiles or "box", "tiles", get_args(TileSet))
            self._add(play=GamePlan(tiles, rules, asked, used))
        return self._part("play")

    @checked_call
    def talk(self) -> LessonPart:
        """A question for the class, and then its answer: the slides above it."""
        return self._slides("talk")

    @checked_call
    def exit_ticket(
        self, *tasks: Tasks, easier: Several = (), harder: Several = (), help: str | None = None
    ) -> LessonPart:
        """A few questions for each child alone, and a summary for the adult."""
        if tasks or help:
            self._add(ticket_help=_HELP[one_of(help or "numerals", "help", _HELP)])
        return self._round("exit_ticket", tasks, easier, harder)

    @checked_call
    def check(self, when: str, questions: Mapping[int, Tasks]) -> LessonPart:
        """In place of an exit ticket, "before" or "after" the unit: each lesson's questions."""
        when = one_of(when, "when", (BEFORE, AFTER))
        if not (isinstance(questions, Mapping) and questions):
            raise must_be("the questions", 'like {1: ask("2+1"), 2: ask("6+2")}', questions)
        levels = _levels("check", list(questions.values()))
        lessons: list[int] = []
        for lesson, tasks in questions.items():
            whole(lesson, "each lesson", 1, max(shipped_files()))
            lessons += [lesson] * len(tasks.pick(Picker(0)))
        self._add(exit_ticket=levels, check=CheckPlan(when, tuple(lessons)))
        return self._part("check")

    @checked_call
    def puzzle(
        self, kind: str | None = None, *, level: int = 1, zeros: bool = False, code: str = ""
    ) -> LessonPart:
        """For early finishers: new puzzles of a `kind`, or from the one that a `code` names."""
        if code and (kind, level, zeros) != (None, 1, False):
            raise LessonMistake("Give code= alone: it names the kind and the level too.")
        if code:
            try:
                self._add(puzzle=PuzzlePlan(PuzzleCode.read(code), any_seed=False))
            except BadCode as bad:
                raise LessonMistake(str(bad)) from None
        elif kind or not self._plan.puzzle:
            if isinstance(kind, str):
                kind = kind.rstrip("?")
            named = one_of(kind, "kind", PUZZLE_KINDS)
            zeros = one_of(zeros, "zeros", (True, False))
            chosen = PuzzleCode(named, whole(level, "level", 1, 3), zeros, seed=0)
            self._add(puzzle=PuzzlePlan(chosen, any_seed=True))
        return self._part("puzzle")

    @checked_call
    def worksheet(
        self, *tasks: Tasks, easier: Several = (), harder: Several = (), look_for: str = ""
    ) -> LessonPart:
        """A page at each level. `look_for` is a note on the answer key."""
        levels = _levels("worksheet", tasks, easier, harder)
        self._add(worksheet=levels, look_for=sentence(look_for, "look_for=", 300))
        return self._part("worksheet")

    @checked_call
    def paper_ticket(self, *tasks: Tasks) -> LessonPart:
        """The exit ticket on paper. It is the same for the whole class."""
        self._add(paper_ticket=_levels("paper_ticket", tasks))
        return self._part("paper_ticket")

    def _part(self, name: str) -> LessonPart:
        return new_part(name, self)

    def _round(
        self, name: str, tasks: Sequence[Tasks], easier: Several, harder: Several
    ) -> LessonPart:
        if tasks or easier or harder or not getattr(self._plan, name).planned:
            self._add(**{name: _levels(name, tasks, easier, harder)})
        return self._part(name)

    def _note(self, entry: Slide | str) -> None:
        """A cell that is run again replaces what it gave before, and keeps its place."""
        cell, run = running_cell()
        if cell not in self._cells or self._cells[cell][0] != run:
            self._cells[cell] = run, []
        self._cells[cell][1].append(entry)

    def _slides(self, name: str) -> LessonPart:
        """A part takes the slides between it and the `show` or `talk` above it."""
        self._note(name)
        waiting: list[Slide] = []
        own: list[Slide] = []
        for entry in chain.from_iterable(entries for _run, entries in self._cells.values()):
            if isinstance(entry, Slide):
                waiting.append(entry)
                continue
            if entry == name and waiting:
                own = waiting
            waiting = []
        if own:
            self._add(**{name: tuple(own)})
        elif not getattr(self._plan, name):
            raise LessonMistake(
                f"Put a cell with lesson.slide(...) above lesson.{name}(), and Run All Cells."
            )
        return self._part(name)

    def __repr__(self) -> str:
        return str(self._plan)


def _shipped_plan(number: object) -> LessonPlan:
    if type(number) is not int or number not in shipped_files():
        most = max(shipped_files())
        raise LessonMistake(f"There are lessons 1 to {most}, but no lesson {number!r}.")
    return shipped(number)


def _levels(part: str, planned: Several, easier: Several = (), harder: Several = ()) -> Levels:
    def listed(name: str, given: Several) -> tuple[Tasks, ...]:
        several = given if isinstance(given, list | tuple) else [given]
        return tuple(require(each, Tasks, f"each thing in {name}", _A_TASK) for each in several)

    usual = listed(part, planned)
    if not usual:
        raise LessonMistake(f"Give lesson.{part} {_A_TASK}.")
    levels = Levels(listed("easier=", easier) or usual, usual, listed("harder=", harder) or usual)
    most = max(len(levels.deal(each, Picker(0))) for each in Difficulty)
    if most > MOST_TASKS:
        raise LessonMistake(f"Lower a count=: {part} has {most} tasks, and {MOST_TASKS} fit.")
    return levels


def _some_way_along(tasks: Tasks, taps: object = (), steps: int = 0, solved: bool = False) -> Task:
    """The first task, after these taps and steps. A step is a right tap, or the next question."""
    task = require(tasks, Tasks, "the picture", _A_TASK).pick(Picker(0))[0]
    for shown in taps if isinstance(taps, list | tuple) else [taps]:
        tapped = task.tap_on(shown)
        if tapped == task:
            raise LessonMistake(f"Change taps=: there is no {shown!r} to tap at that point.")
        task = tapped
    for step in range(whole(steps, "steps", 0, 99)):
        next_taps = task.wanted or task.spare
        further = task.tap(next_taps[0]) if next_taps else task.follow_up
        if not further:
            raise LessonMistake(f"Make steps= {step} or less: the task has no more.")
        task = further
    while solved and task.wanted:
        task = task.tap(task.wanted[0])
    return task


def _question_on(task: Task, solved: bool, worked: Strategy | None, wrong: int | None) -> Question:
    problem = task.problem
    if (worked or wrong is not None) and not isinstance(problem, Arithmetic):
        raise LessonMistake("Take out worked= and wrong=: this question's answer is no number.")
    if wrong is not None and whole(wrong, "wrong", 0, 999) == problem.answer:
        raise LessonMistake(f"Change wrong=: {wrong} is the right answer.")
    if not (worked and isinstance(problem, Arithmetic)):
        return replace(task.question(), solved=solved, just_missed=wrong)
    suited = [way.strategy.replace("_", " ") for way in ways(problem)]
    one_of(worked.replace("_", " "), f"worked= for {problem.written()}", suited)
    return Question(problem, worked, Hint.WORKED, solved=True)
