"""What belongs to the page whose code is running. A server has many pages, and a kernel has one."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any


@dataclass
class Surroundings:
    """A page is `hosted` if our own view draws it, with no code in sight. JupyterLab's is not.

    `shared` holds the widgets that all of the page's other widgets have in common.
    `variant` is how a day of the plan asks for the notebook, as lessons/variants.py describes.
    A child's page in a class has `open_work`, which finds their work for a `notebook` and a place.
    The teacher's own page in a class has the `projector`, which the tablets follow.
    """

    hosted: bool = False
    language: str | None = None
    shared: tuple[Any, ...] = ()
    notebook: str = ""
    variant: str = ""
    open_work: Callable[[str, str], Any] | None = None
    projector: Any = None


running: ContextVar[Surroundings] = ContextVar("page")
# JupyterLab may run a kernel's cells and its taps on different threads, which share this one.
_IN_A_KERNEL = Surroundings()


def this_page() -> Surroundings:
    return running.get(_IN_A_KERNEL)
