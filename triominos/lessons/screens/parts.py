"""Makes the screen for each part of a lesson, and for practice."""

from collections import defaultdict
from functools import partial

from ipywidgets import Widget

from triominos.games.play.screen import GameScreen
from triominos.games.play.state import PlayState
from triominos.games.puzzles.screen import PuzzleScreen, any_puzzle
from triominos.games.puzzles.state import PuzzleState
from triominos.languages.this_page import this_page
from triominos.lessons.daily import DAILY
from triominos.lessons.files import shipped_files
from triominos.lessons.lesson_round import begin_round
from triominos.lessons.plan import Difficulty, Draft, LessonPart, LessonPlan
from triominos.lessons.practice import PRACTICE
from triominos.lessons.reading.plans import shipped, shipped_check
from triominos.lessons.round import Choices, Round
from triominos.lessons.second_day import unlike
from triominos.lessons.slides import Slideshow
from triominos.lessons.variants import for_today, is_again
from triominos.screens.resuming.resumable import Resumable
from triominos.screens.seed import new_seed
from triominos.tutor.replies import Cue
from .practice_screen import PracticeScreen
from .round_screen import RoundScreen
from .slides_screen import SlidesScreen

# Each child, and each "More", adds one to a round's seed, so the parts start far apart.
_SEEDS = {"warm_up": 0, "try_it": 1000, "exit_ticket": 2000}
_SECOND_DAY = 500
# The shipped checks keep their work where the short ones did, so that a begun one is found.
_CHECKS = {"before": "8cdef540", "after": "9229abd3"}
_CUES = {"show": Cue.LOOK, "talk": Cue.TALK}


class Screens:
    """Makes each part's screen, once. An open page has one of these, and so has a kernel."""

    def __init__(self) -> None:
        self._lessons: defaultdict[Draft, _OneLesson] = defaultdict(_OneLesson)
        self._made: dict[LessonPart, Widget] = {}

    def of(self, part: LessonPart) -> Widget:
        if part not in self._made:
            # A check before or after the unit stands in the plan as its exit ticket.
            name = "exit_ticket" if part.name == "check" else part.name
            self._made[part] = self._lessons[part.lesson].screen(part.plan, name)
        return self._made[part]


class _OneLesson:
    """What an adult chooses in one of a lesson's rounds holds for them all."""

    def __init__(self) -> None:
        self._choices = Choices(Difficulty.PLANNED.value)
        self._rounds: list[Resumable[Round]] = []

    def screen(self, lesson: LessonPlan, part: str) -> Widget:
        usual, again = _name_in_the_browser(lesson, part), is_again()
        name = for_today(usual) if again else usual
        if part in _CUES:
            slides = partial(Slideshow, getattr(lesson, part))
            return Resumable(name, slides, partial(SlidesScreen, cue=_CUES[part]))
        if part == "play" and lesson.play:
            return Resumable(name, lambda: PlayState.dealt(lesson.game_settings), GameScreen)
        if part == "puzzle" and lesson.puzzle:
            code, any_seed = lesson.puzzle
            begin = partial(any_puzzle, *code[:3]) if any_seed else partial(PuzzleState, code)
            return Resumable(name, begin, PuzzleScreen)

        def fresh() -> Round:
            seed = new_seed() + _SEEDS[part] + _SECOND_DAY * again
            round, page = begin_round(lesson.round_of(part), self._choices, seed), this_page()
            if again and page.open_work:
                return unlike(page.open_work(page.notebook, usual).text, round)
            return round

        self._rounds.append(Resumable(name, fresh, partial(RoundScreen, on_choices=self._share)))
        return self._rounds[-1]

    def _share(self, choices: Choices) -> None:
        self._choices = choices
        for screen in self._rounds:
            if screen.state.chosen != choices:
                screen.act(lambda round: round.choose(choices))


def practice() -> Widget:
    """A short daily round with the tutor, which is picked for the child who is at the screen."""
    return Resumable(
        "practice", lambda: begin_round(PRACTICE, Choices(DAILY), new_seed()), PracticeScreen
    )


def _name_in_the_browser(lesson: LessonPlan, part: str) -> str:
    """A part as it is shipped has one name in every release. An edited one gets a new name."""
    name = f"lesson-{lesson.number or lesson.fingerprint('title')}/{part.replace('_', '-')}"
    own = lesson.fingerprint(part, "prefer")
    if lesson.number in shipped_files() and own == shipped(lesson.number).fingerprint(
        part, "prefer"
    ):
        return name
    if lesson.check and own == shipped_check(lesson.check.when).fingerprint(part, "prefer"):
        own = _CHECKS[lesson.check.when]
    return f"{name}-{own}"
