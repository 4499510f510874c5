"""Tasks as still pictures: a lesson's cover, and a screen where widgets do not run."""

from ...lessons.plan import LessonPlan
from ..labels import centred
from ..palette import INK, MAT
from ..picture import Picture
from ..shapes import Drawing, Shape, box
from . import draw_task
from .scene import HEIGHT, WIDTH, Scene


def _on_the_mat(scene: Scene) -> Drawing:
    return [Shape(box(0, WIDTH + 0.3, HEIGHT + 0.3, 0.4), MAT), *scene.drawing]


def still(sentence: str, scene: Scene, description: str) -> Picture:
    prompt = centred(sentence, (HEIGHT / 2 + 0.7) * 1j, 0.55, INK, widest=WIDTH)
    return Picture.of([*_on_the_mat(scene), *prompt], description, 36)


def cover(plan: LessonPlan, description: str, pixels_per_unit: float = 48) -> Picture:
    slide = plan.show()[plan.cover]
    scene = draw_task(slide.task, slide.question, slide.level)
    return Picture.of(_on_the_mat(scene), description, pixels_per_unit)
