"""The notebooks that a site has, run as far as they can be before a browser opens them."""

import re
import shutil
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from triominos.hosting.server.notebooks import MENU
from triominos.hosting.server.ready_pages import ReadyPage, make_ready
from triominos.lessons.files import Notebook, open_notebook, packaged
from triominos.lessons.own import PREFIX, plain_name, unlisted_lessons
from triominos.lessons.plan import LessonPlan
from triominos.lessons.reading.plans import read_lesson
from triominos.lessons.reading.trial import try_notebook
from triominos.lessons.writing.mistakes import LessonMistake
from .bundle import LIBRARIES

# Pyodide leaves these out of the standard library.
_NOT_IN_PYODIDE = {
    *("curses", "dbm", "ensurepip", "fcntl", "grp", "idlelib", "lzma", "msvcrt", "pty", "pwd"),
    *("pydoc_data", "readline", "resource", "sqlite3", "ssl", "syslog", "termios", "tkinter"),
    *("tty", "turtle", "turtledemo", "venv", "winreg", "winsound"),
}
SITE_MODULES = {"triominos", *LIBRARIES, *sys.stdlib_module_names} - _NOT_IN_PYODIDE


class OwnLesson(NamedTuple):
    path: Path
    plan: LessonPlan

    @classmethod
    def read(cls, path: Path) -> "OwnLesson":
        """Raises LessonMistake."""
        plan = read_lesson(path, notebook := open_notebook(path))
        try_notebook(path, notebook, site_modules=SITE_MODULES)
        return cls(path, plan)


def ready_pages(own: Iterable[OwnLesson], extra: dict[str, Notebook]) -> dict[str, ReadyPage]:
    """By notebook's name. `extra` notebooks are added, or replace shipped ones of their names."""
    menu = _for_a_site(open_notebook(packaged() / MENU))
    names = [MENU, *re.findall(r"\]\(([\w-]+\.ipynb)\)", str(menu["cells"])), *extra]
    paths = {name: packaged() / name for name in names}
    paths |= {path.name: path for path in unlisted_lessons(packaged())}
    with tempfile.TemporaryDirectory(prefix="triominos-") as scratch:
        for path, _plan in own:
            copy = Path(scratch, plain_name(path))
            if copy.exists():
                raise LessonMistake(f"Rename {path.name}: another lesson would have its address.")
            paths[PREFIX + copy.name] = shutil.copyfile(path, copy)
        # The menu lists what is in these folders.
        folders = {packaged(): "", Path(scratch): PREFIX}
        notebooks = {
            name: extra.get(name) or _for_a_site(open_notebook(path))
            for name, path in paths.items()
        }
        return {name: make_ready(paths[name], notebooks[name], "en", folders) for name in paths}


def text_notebook(*texts: str) -> Notebook:
    return {"cells": [{"cell_type": "markdown", "metadata": {}, "source": text} for text in texts]}


def _for_a_site(notebook: Notebook) -> Notebook:
    """The cells are only emptied, since the template tells a page's kind by its first."""
    for cell in (each for each in notebook["cells"] if each.get("cell_type") == "markdown"):
        if {"lab-only", "needs-server"} & {*cell.get("metadata", {}).get("tags", [])}:
            cell.update(source="", metadata={"tags": ["lab-only"]})
    return notebook
