"""A lesson as a notebook uses it: one short call for each part."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import randrange

from ipywidgets import Widget

from ..drawing.tasks.still import cover
from ..game.screen import GameScreen
from ..game.settings import Settings
from ..game.state import PlayState
from ..tutor.replies import Cue
from ..widgets.resuming.resumable import Resumable
from ..widgets.seed import fixed_seed
from .old import LESSONS
from .plan import Difficulty, Tasks
from .practice import FIRST_TOPIC, PRACTICE
from .round import Choices, Round
from .screens.round_screen import RoundScreen
from .screens.slides_screen import SlidesScreen
from .slides import Slide, Slideshow


class Lesson:
    """One of the eight lessons. What an adult chooses in one of its rounds holds for them all."""

    def __init__(self, number: int) -> None:
        if type(number) is not int or number not in LESSONS:
            raise ValueError(f"There are lessons 1 to {len(LESSONS)}, but no lesson {number!r}.")
        self._number, self._plan = number, LESSONS[number]
        self._choices = Choices(Difficulty.PLANNED.value)
        self._rounds: list[Resumable[Round]] = []

    def warm_up(self) -> Widget:
        """A few quick questions on what the lesson builds on."""
        return self._round("warm-up", self._plan.warm_up, part=0)

    def show(self) -> Widget:
        """The new idea in steps, with the words to say."""
        return self._slides("show", self._plan.show, Cue.LOOK)

    def try_it(self) -> Widget:
        """The lesson's own hands-on activity."""
        return self._round("try-it", self._plan.hands_on, part=1)

    def play(self) -> Widget:
        """The points game, at the lesson's level."""
        plan, usual = self._plan, Settings.default(secret=False, ask=self._plan.ask)
        settings = replace(usual, rules=plan.rules, tiles=plan.tiles, prefer=plan.prefer)
        return Resumable(self._name("play"), lambda: PlayState.dealt(settings), GameScreen)

    def talk(self) -> Widget:
        """A question for the class, and then its answer."""
        return self._slides("talk", self._plan.talk, Cue.TALK)

    def exit_ticket(self) -> Widget:
        """Five questions, and a summary for the adult."""
        return self._round("exit-ticket", self._plan.exit_ticket, part=2, ticket=True)

    def _name(self, part: str) -> str:
        return f"lesson-{self._number}/{part}"

    def _slides(self, name: str, slides: Callable[[], list[Slide]], cue: Cue) -> Widget:
        screen = partial(SlidesScreen, cue=cue)
        return Resumable(self._name(name), lambda: Slideshow(tuple(slides())), screen)

    def _round(self, name: str, tasks: Tasks, part: int, ticket: bool = False) -> Widget:
        def fresh() -> Round:
            # Each child, and each "More", adds one to the seed. No part may catch another up.
            seed = _seed() + part * 1000
            return Round.begin(self._plan.round_of(tasks, ticket), self._choices, seed)

        screen = partial(RoundScreen, on_choices=self._share)
        self._rounds.append(Resumable(self._name(name), fresh, screen))
        return self._rounds[-1]

    def _share(self, choices: Choices) -> None:
        self._choices = choices
        for screen in self._rounds:
            if screen.state.chosen != choices:
                screen.act(partial(Round.choose, choices=choices))

    def __repr__(self) -> str:
        return f"Lesson {self._number}: {self._plan.title}"

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        return cover(self._plan, repr(self))._repr_mimebundle_()


def practice() -> Widget:
    """Rounds of questions with the tutor, and no game."""
    return Resumable(
        "practice", lambda: Round.begin(PRACTICE, Choices(FIRST_TOPIC), _seed()), RoundScreen
    )


def _seed() -> int:
    fixed = fixed_seed()
    return randrange(10**9) if fixed is None else fixed
