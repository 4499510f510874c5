"""Tasks and slides as still pictures, so that a notebook can be read without running it."""

from collections.abc import Callable, Sequence

from triominos.drawing.labels import centred
from triominos.drawing.palette import INK
from triominos.drawing.picture import HEIGHT, MAT_HEIGHT, MAT_WIDTH, WIDTH, Picture, on_a_mat
from triominos.drawing.shapes import Drawing, Shape, moved
from triominos.drawing.svg import svg
from triominos.languages import _
from triominos.lessons.plan import LessonPlan
from triominos.lessons.slides import Slide
from triominos.lessons.task import Task
from triominos.tutor.problems import in_figures
from triominos.tutor.question import Level
from triominos.tutor.strategies import Strategy
from .scene import draw_task


def cover_picture(lesson: LessonPlan) -> Picture:
    return Picture.of(on_the_mat(lesson.cover), str(lesson), 32)


def cover_svg(lesson: LessonPlan) -> str:
    """A child's page has the cover as SVG, which needs no matplotlib."""
    return svg(on_the_mat(lesson.cover), MAT_WIDTH, MAT_HEIGHT)


def on_the_mat(slide: Slide) -> Drawing:
    return on_a_mat(draw_task(slide.task, slide.question, slide.level))


def slides_picture(slides: Sequence[Slide], across: int = 1, pixels: float = 24) -> Picture:
    """The description has each answer, so that nbval fails on a wrong sum."""
    drawing, lines = list[Shape](), []
    for n, slide in enumerate(slides):
        at = complex(n % across * (WIDTH + 1), n // across * -(HEIGHT + 3.2))
        question, problem = slide.question, slide.question.problem
        given = problem.answer if question.solved else question.just_missed
        terms = slide.task.terms_for(question)
        written = in_figures(terms, None if given is None else problem.spelled(given))
        drawing += moved(on_the_mat(slide), at)
        drawing += centred(_(slide.sentence), at + (HEIGHT / 2 + 0.8) * 1j, 0.7, INK, WIDTH)
        drawing += centred(written, at - (HEIGHT / 2 + 0.8) * 1j, 0.7, INK, WIDTH)
        lines.append(f"{slide.sentence}  {problem.written(problem.answer)}")
    return Picture.of(drawing, "\n".join(lines), pixels)


def tasks_picture(
    tasks: Sequence[Task],
    level: Callable[[Task], Level] = lambda _: Level.DOTS,
    prefer: Strategy | None = None,
) -> Picture:
    """Each task is drawn as a child first meets it."""
    slides = []
    for task in tasks:
        question = task.question(prefer)
        saying = task.instruction() if task.wanted else task.asking(question)
        slides.append(Slide(saying.sentence, "", task, question, level(task)))
    if len(slides) == 1:
        return slides_picture(slides)
    return slides_picture(slides, across=2, pixels=18)
