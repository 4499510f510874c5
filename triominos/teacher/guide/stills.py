"""The small pictures on a plan: its cover, its slides, and questions that the children get."""

from typing import NamedTuple

from triominos.drawing.picture import MAT_HEIGHT, MAT_WIDTH, on_a_mat
from triominos.drawing.svg import address, svg
from triominos.lessons.plan import Difficulty, LessonPlan
from triominos.lessons.screens.scene import draw_task
from triominos.lessons.slides import Slide
from triominos.tutor.picker import Picker
from triominos.tutor.problems import in_figures


class Still(NamedTuple):
    """`words` describe the `picture`. Children see all but the `script`, which is the adult's."""

    picture: str
    words: str
    sentence: str
    equation: str
    script: str


def still_of(slide: Slide) -> Still:
    question, problem = slide.question, slide.question.problem
    scene = draw_task(slide.task, question, slide.level)
    picture = address(svg(on_a_mat(scene), MAT_WIDTH, MAT_HEIGHT))
    given = problem.answer if question.solved else question.just_missed
    equation = in_figures(slide.task.terms, None if given is None else problem.spelled(given))
    # An equation that is still being tapped together, or is one blank, tells the adult nothing.
    if slide.task.wanted or equation == "?":
        equation = ""
    return Still(picture, scene.words, slide.sentence, equation, slide.script)


def questions_of(plan: LessonPlan, part: str) -> list[Slide]:
    """One deal of a round, with each question as a child first meets it."""
    round, slides = plan.round_of(part), []
    for task in getattr(plan, part).deal(Difficulty.PLANNED, Picker(0)):
        task = task.alone() if part == "exit_ticket" else task
        question = task.question(plan.prefer)
        saying = task.instruction() if task.wanted else task.asking(question)
        slides.append(Slide(saying.sentence, "", task, question, round.level))
    return slides


def check_questions(plan: LessonPlan) -> list[Still]:
    """The adult gets each answer, and the lesson that teaches it."""
    assert plan.check
    stills = []
    for slide, lesson in zip(questions_of(plan, "exit_ticket"), plan.check.lessons, strict=True):
        problem = slide.question.problem
        script = f"The answer is {problem.spelled(problem.answer)}. Lesson {lesson} teaches it."
        stills.append(still_of(slide)._replace(script=script))
    return stills
