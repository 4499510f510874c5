"""What a teacher sees under a lesson's cells in JupyterLab: pictures, screens and sentences."""

import sys
from collections.abc import Callable
from functools import cache
from traceback import extract_tb
from typing import TYPE_CHECKING, Any

from triominos.drawing.stills import show_tiles
from triominos.lessons.plan import Draft, LessonPart
from triominos.lessons.screens.previews import cover_picture, slides_picture, tasks_picture
from triominos.lessons.slides import Slide
from triominos.tutor.picker import Picker
from .choosing import Tasks, Tiles
from .mistakes import explained

if TYPE_CHECKING:
    from triominos.lessons.screens.parts import Screens


def show_in_notebooks() -> None:
    """These classes get their displays from here, so that they know nothing of drawing."""
    displays: dict[Any, Callable[[Any], Any]] = {
        Draft: lambda lesson: cover_picture(lesson._plan),
        LessonPart: _screen_or_paper,
        Slide: lambda slide: slides_picture([slide]),
        Tasks: lambda tasks: tasks_picture(tasks.pick(Picker(0))),
        Tiles: show_tiles,
    }
    for kind, make in displays.items():
        kind._repr_mimebundle_ = lambda self, make=make, **_: make(self)._repr_mimebundle_()


def new_part(name: str, lesson: Draft) -> LessonPart:
    """In a kernel, a part can also go wherever a widget can, such as into a Tab or a VBox."""
    kind = _part_that_is_a_widget() if _shell() else LessonPart
    return kind(name, lesson._plan, lesson)


@cache
def _part_that_is_a_widget() -> type[LessonPart]:
    # Imported late: reading a lesson to print it needs no widgets.
    from ipywidgets import Widget

    class PartWidget(LessonPart, Widget):  # type: ignore[misc]
        """It has no model of its own. A box names its children by `model_id`."""

        @property
        def model_id(self) -> str:
            return str(_kernels_screens().of(self).model_id)

    return PartWidget


def _screen_or_paper(part: LessonPart) -> object:
    if not part.on_paper:
        return _kernels_screens().of(part)
    # Imported late: only paper needs matplotlib.
    from triominos.lessons.paper.previews import preview

    return preview(part.plan, part.name)


@cache
def _kernels_screens() -> "Screens":
    # Imported late: reading a lesson to print it needs no widgets.
    from triominos.lessons.screens.parts import Screens

    return Screens()


def running_cell() -> tuple[object, object]:
    """Which cell is running, and which run of it this is. Without a kernel, both are None."""
    shell = _shell()
    if not hasattr(shell, "get_parent"):
        return None, None
    request = shell.get_parent()
    run = request.get("header", {}).get("msg_id")
    return request.get("metadata", {}).get("cellId", run), run


def explain_errors() -> None:
    """A slip in a cell gets a sentence, in place of Python's traceback."""

    def show(
        _shell: object, _kind: type, error: BaseException, *_: object, **_more: object
    ) -> None:
        # The first frame is IPython's, and the second the cell's. An error from deeper down may
        # be a fault in the package or in a programmer's function, and its traceback is needed.
        in_the_cell = len(extract_tb(error.__traceback__)) <= 2
        if in_the_cell or isinstance(error, NameError | AttributeError | SyntaxError):
            error = explained(error, shell.user_ns)
        shell.showtraceback((type(error), error, error.__traceback__))

    if shell := _shell():
        shell.set_custom_exc((Exception,), show)


def _shell() -> Any:  # noqa: ANN401
    """IPython is slow to load, and any kernel has loaded it already."""
    if "IPython" not in sys.modules:
        return None
    return sys.modules["IPython"].get_ipython()
