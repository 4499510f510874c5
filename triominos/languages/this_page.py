"""What belongs to the page whose code is running. A server has many pages, and a kernel has one."""

from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass
class Surroundings:
    """A page is `hosted` if our own view draws it, with no code in sight. JupyterLab's is not.

    `lesson_folders` are where its menu looks for lessons, each with the start of their links.
    `shared` holds the widgets that all of the page's other widgets have in common.
    """

    hosted: bool = False
    language: str | None = None
    lesson_folders: dict[Path, str] = field(default_factory=dict)
    shared: tuple[Any, ...] = ()


running: ContextVar[Surroundings] = ContextVar("page")
# JupyterLab may run a kernel's cells and its taps on different threads, which share this one.
_IN_A_KERNEL = Surroundings()


def this_page() -> Surroundings:
    return running.get(_IN_A_KERNEL)
