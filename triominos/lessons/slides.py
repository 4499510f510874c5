"""What a teacher shows to the class, one picture at a time."""

from dataclasses import dataclass, replace

from triominos.formats.stored import stored
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Arithmetic
from triominos.tutor.question import Hint, Level, Question
from triominos.tutor.strategies import Strategy, ways
from .task import Task
from .writing.choosing import Tasks
from .writing.mistakes import LessonMistake, must_be, one_of, whole


@dataclass(frozen=True)
class Slide:
    """`sentence` is for the children to see, and `script` for the teacher to say."""

    sentence: str
    script: str
    task: Task
    question: Question
    level: Level


def after(tasks: object, taps: object = (), steps: object = 0, solved: bool = False) -> Task:
    """The first of the tasks, some way along. A step is a right tap, or the next question."""
    if not isinstance(tasks, Tasks):
        raise must_be("the picture", 'a task, such as add_up("312")', tasks)
    task = tasks.pick(Picker(0))[0]
    for shown in taps if isinstance(taps, list | tuple) else [taps]:
        if task == (task := task.tap_on(shown)):
            raise LessonMistake(f"Change taps=: there is no {shown!r} to tap at that point.")
    for step in range(whole(steps, "steps", 0, 99)):
        next_taps = task.wanted or task.spare
        if not (further := task.tap(next_taps[0]) if next_taps else task.follow_up):
            raise LessonMistake(f"Make steps= {step} or less: the task has no more.")
        task = further
    while solved and task.wanted:
        task = task.tap(task.wanted[0])
    return task


def question_on(task: Task, solved: bool, worked: Strategy | None, wrong: int | None) -> Question:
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
