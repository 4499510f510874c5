"""A lesson as its notebook writes it: a call for each part, which also shows that part."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast, get_args

from triominos.drawing.picture import for_children
from triominos.formats.codes import PUZZLE_KINDS, BadCode, PuzzleCode
from triominos.games.play.ideas import NEED_POINTS, Idea
from triominos.lessons.files import shipped_files
from triominos.lessons.plan import Difficulty, GamePlan, LessonPlan, Levels, PuzzlePlan
from triominos.lessons.reading.plans import Screen, being_read, shipped
from triominos.lessons.round import CheckPlan
from triominos.lessons.screens.previews import cover
from triominos.lessons.slides import Slide, after, question_on
from triominos.lessons.task import Plain
from triominos.lessons.tasks.add_up.task import add_up
from triominos.rules import Rules
from triominos.rules.options import Edition, Scoring
from triominos.rules.tile import TileSet
from triominos.tutor.picker import Picker
from triominos.tutor.question import Level
from triominos.tutor.results import AFTER, BEFORE
from triominos.tutor.strategies import Strategy
from .choosing import MOST_TASKS, Tasks
from .in_jupyterlab import explain_errors, running_cell
from .mistakes import LessonMistake, checked_call, must_be, one_of, sentence, whole

if TYPE_CHECKING:
    from ipywidgets import Widget

    from triominos.lessons.screens.parts import Parts

Several = Tasks | Sequence[Tasks]
_STRATEGIES: dict[str | None, Strategy | None] = {each.replace("_", " "): each for each in Strategy}
_STRATEGIES[None] = None
_IDEAS: dict[str | None, Idea | None] = {each.replace("_", " "): each for each in Idea}
_IDEAS[None] = None
_HELP = {"dots": Level.DOTS, "frames": Level.FRAMES_OR_TRACK, "numerals": Level.NUMERALS}
_A_TASK = 'a task, such as add_up("312")'


class Lesson:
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
            if (
                type(wanted := number if title is None else title) is not int
                or wanted not in shipped_files()
            ):
                most = max(shipped_files())
                raise LessonMistake(f"There are lessons 1 to {most}, but no lesson {wanted!r}.")
            self._plan = shipped(wanted)
        else:
            task = after(add_up("312") if picture is None else picture, steps=steps)
            level = Level.NUMERALS if isinstance(task, Plain) else Level.DOTS
            self._plan = LessonPlan(
                sentence(title, "the title", 40) or "A lesson",
                None if number is None else whole(number, "number", 1, 99),
                _STRATEGIES[one_of(strategy, "strategy", _STRATEGIES)],
                Slide("", "", task, task.question(), level),
            )
            if being_read.get() is None:
                explain_errors()
        self._change()

    @checked_call
    def warm_up(self, *tasks: Tasks, easier: Several = (), harder: Several = ()) -> "Widget":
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
    ) -> object:
        """For the next `show` or `talk`. Children see `prompt`, and you `say` the rest."""
        task = after(picture, taps, steps, one_of(solved, "solved", (True, False)))
        question = question_on(
            task, solved, _STRATEGIES[one_of(worked, "worked", _STRATEGIES)], wrong
        )
        words = sentence(prompt, "the prompt", 60, words=8), sentence(say, "say=", 160)
        self._note(slide := Slide(*words, task, question, _HELP[one_of(help, "help", _HELP)]))
        return slide if being_read.get() is None and not for_children() else None

    @checked_call
    def show(self) -> "Widget":
        """The new idea in steps: the slides above it."""
        return self._slides("show")

    @checked_call
    def try_it(self, *tasks: Tasks, easier: Several = (), harder: Several = ()) -> "Widget":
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
    ) -> "Widget":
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
            self._change(play=GamePlan(tiles, rules, asked, used))
        return self._screen("play")

    @checked_call
    def talk(self) -> "Widget":
        """A question for the class, and then its answer: the slides above it."""
        return self._slides("talk")

    @checked_call
    def exit_ticket(
        self, *tasks: Tasks, easier: Several = (), harder: Several = (), help: str | None = None
    ) -> "Widget":
        """A few questions for each child alone, and a summary for the adult."""
        if tasks or help:
            self._change(ticket_help=_HELP[one_of(help or "numerals", "help", _HELP)])
        return self._round("exit_ticket", tasks, easier, harder)

    @checked_call
    def check(self, when: str, questions: Mapping[int, Tasks]) -> "Widget":
        """In place of an exit ticket, "before" or "after" the unit: each lesson's questions."""
        when = one_of(when, "when", (BEFORE, AFTER))
        if not (isinstance(questions, Mapping) and questions):
            raise must_be("the questions", 'like {1: ask("2+1"), 2: ask("6+2")}', questions)
        levels = _levels("check", [*questions.values()], (), ())
        lessons = (
            whole(lesson, "each lesson", 1, max(shipped_files()) - 1)
            for lesson, tasks in questions.items()
            for _task in tasks.pick(Picker(0))
        )
        self._change(exit_ticket=levels, check=CheckPlan(when, (*lessons,)))
        return self._screen("exit_ticket") if being_read.get() is None else Screen("check")

    @checked_call
    def puzzle(
        self, kind: str | None = None, *, level: int = 1, zeros: bool = False, code: str = ""
    ) -> "Widget":
        """For early finishers: new puzzles of a `kind`, or from the one that a `code` names."""
        if code and (kind, level, zeros) != (None, 1, False):
            raise LessonMistake("Give code= alone: it names the kind and the level too.")
        if code:
            try:
                self._change(puzzle=PuzzlePlan(PuzzleCode.read(code), any_seed=False))
            except BadCode as bad:
                raise LessonMistake(str(bad)) from None
        elif kind or not self._plan.puzzle:
            named = one_of(
                kind.rstrip("?") if isinstance(kind, str) else kind, "kind", PUZZLE_KINDS
            )
            zeros = one_of(zeros, "zeros", (True, False))
            chosen = PuzzleCode(named, whole(level, "level", 1, 3), zeros, seed=0)
            self._change(puzzle=PuzzlePlan(chosen, any_seed=True))
        return self._screen("puzzle")

    @checked_call
    def worksheet(
        self, *tasks: Tasks, easier: Several = (), harder: Several = (), look_for: str = ""
    ) -> object:
        """A page at each level. `look_for` is a note on the answer key."""
        levels = _levels("worksheet", tasks, easier, harder)
        self._change(worksheet=levels, look_for=sentence(look_for, "look_for=", 300))
        return self._paper("worksheet")

    @checked_call
    def paper_ticket(self, *tasks: Tasks) -> object:
        """The exit ticket on paper. It is the same for the whole class."""
        self._change(paper_ticket=_levels("paper_ticket", tasks, (), ()))
        return self._paper("paper_ticket")

    def _change(self, **parts: Any) -> None:  # noqa: ANN401
        before, self._plan = self._plan, replace(self._plan, **parts) if parts else self._plan
        if (plans := being_read.get()) is not None:
            # In a kernel, a part that comes twice may be one cell that is run again.
            if twice := [part for part in parts if _has(before, part)]:
                raise LessonMistake(
                    f"A lesson has one {twice[0]}: join this cell to the earlier one."
                )
            plans.append(self._plan)

    def _round(
        self, part: str, tasks: Sequence[Tasks], easier: Several, harder: Several
    ) -> "Widget":
        if tasks or easier or harder or not getattr(self._plan, part).planned:
            self._change(**{part: _levels(part, tasks, easier, harder)})
        return self._screen(part)

    def _note(self, entry: Slide | str) -> None:
        """A cell that is run again replaces what it gave before, and keeps its place."""
        cell, run = running_cell()
        last_run, before = self._cells.get(cell, (run, []))
        self._cells[cell] = run, [*before * (last_run == run), entry]

    def _slides(self, part: str) -> "Widget":
        self._note(part)
        waiting, own = list[Slide](), list[Slide]()
        for entry in (each for _run, entries in self._cells.values() for each in entries):
            if isinstance(entry, Slide):
                waiting.append(entry)
            else:
                own, waiting = waiting if waiting and entry == part else own, []
        if not (own or getattr(self._plan, part)):
            raise LessonMistake(
                f"Put a cell with lesson.slide(...) above lesson.{part}(), and Run All Cells."
            )
        self._change(**({part: tuple(own)} if own else {}))
        return self._screen(part)

    @cached_property
    def _parts(self) -> "Parts":
        # Imported late: reading a lesson to print it needs no widgets.
        from triominos.lessons.screens.parts import Parts

        return Parts()

    def _screen(self, part: str) -> "Widget":
        return self._parts.screen(self._plan, part) if being_read.get() is None else Screen(part)

    def _paper(self, part: str) -> object:
        if for_children():
            return None
        from triominos.lessons.paper.previews import check_fit, preview

        check_fit(self._plan, part)
        return preview(self._plan, part) if being_read.get() is None else None

    def __repr__(self) -> str:
        return str(self._plan)

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        return cover(self._plan)


def _has(plan: LessonPlan, part: str) -> bool:
    return part != "ticket_help" and bool(getattr(plan, part) != getattr(LessonPlan, part))


def _levels(part: str, planned: Sequence[Tasks], easier: Several, harder: Several) -> Levels:
    def listed(name: str, given: Several) -> tuple[Tasks, ...]:
        several = tuple(given) if isinstance(given, list | tuple) else (given,)
        for each in several:
            if not isinstance(each, Tasks):
                raise must_be(f"each thing in {name}", _A_TASK, each)
        return cast(tuple[Tasks, ...], several)

    if not (usual := listed(part, planned)):
        raise LessonMistake(f"Give lesson.{part} {_A_TASK}.")
    levels = Levels(listed("easier=", easier) or usual, usual, listed("harder=", harder) or usual)
    if (most := max(len(levels.deal(each, Picker(0))) for each in Difficulty)) > MOST_TASKS:
        raise LessonMistake(f"Lower a count=: {part} has {most} tasks, and {MOST_TASKS} fit.")
    return levels
