"""What a teacher shows to the class, one picture at a time."""

from dataclasses import dataclass, replace

from triominos.formats.stored import stored
from triominos.tutor.question import Level, Question
from .task import Task


@dataclass(frozen=True)
class Slide:
    """`sentence` is for the children to see, and `script` for the teacher to say."""

    sentence: str
    script: str
    task: Task
    question: Question
    level: Level


@stored("slideshow", from_page=("slides",))
@dataclass(frozen=True)
class Slideshow:
    slides: tuple[Slide, ...]
    index: int = 0
    # The words for the teacher stay off the screen until they are asked for.
    scripted: bool = False

    @property
    def slide(self) -> Slide:
        return self.slides[self.index]

    @property
    def at_end(self) -> bool:
        return self.index == len(self.slides) - 1

    def next(self) -> "Slideshow":
        return self if self.at_end else replace(self, index=self.index + 1)

    def toggle_script(self) -> "Slideshow":
        return replace(self, scripted=not self.scripted)

    def back(self) -> "Slideshow":
        return replace(self, index=max(self.index - 1, 0))
