"""What a teacher shows to the class, one picture at a time."""

from dataclasses import dataclass, replace

from ..storage import stored
from ..tutor.problems import Problem
from ..tutor.question import Hint, Level, Question
from ..tutor.strategies import Strategy
from .task import Plain, Task


@dataclass(frozen=True)
class Slide:
    """`sentence` is for the children to see, and `script` for the teacher to say."""

    sentence: str
    script: str
    task: Task
    question: Question
    level: Level


def slide(
    sentence: str,
    script: str,
    shown: Task | Problem,
    *,
    solved: bool = False,
    worked: Strategy | None = None,
    missed: int | None = None,
    level: Level = Level.DOTS,
) -> Slide:
    """`worked` shows that strategy step by step, and `missed` shows a wrong answer."""
    task = shown if isinstance(shown, Task) else Plain(shown)
    question = Question(task.problem, worked, solved=solved, just_missed=missed)
    if worked:
        question = replace(question, hint=Hint.WORKED, solved=True)
    return Slide(sentence, script, task, question, level)


@stored("slideshow", from_page=("slides",))
@dataclass(frozen=True)
class Slideshow:
    slides: tuple[Slide, ...]
    index: int = 0

    @property
    def slide(self) -> Slide:
        return self.slides[self.index]

    @property
    def at_end(self) -> bool:
        return self.index == len(self.slides) - 1

    def next(self) -> "Slideshow":
        return self if self.at_end else replace(self, index=self.index + 1)

    def back(self) -> "Slideshow":
        return replace(self, index=max(self.index - 1, 0))
