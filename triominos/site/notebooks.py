"""The notebooks that a site has, run as far as they can be before a browser opens them."""

import ast
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..lessons.files import Notebook, code_in, open_notebook, packaged
from ..lessons.mistakes import LessonMistake
from ..lessons.own import FOLDER_VARIABLE, PREFIX, plain_name, unlisted_lessons
from ..lessons.plan import LessonPlan
from ..lessons.reading import read_lesson
from ..serving.notebooks import MENU
from ..serving.ready_pages import ReadyPage, make_ready
from .packages import LIBRARIES

# What IPython and matplotlib show is in the page before Python starts.
_CAN_IMPORT = {"triominos", *LIBRARIES, *sys.stdlib_module_names, "IPython", "matplotlib"}


class OwnLesson(NamedTuple):
    path: Path
    plan: LessonPlan

    @classmethod
    def read(cls, path: Path) -> "OwnLesson":
        """Raises LessonMistake."""
        plan = read_lesson(path, notebook := open_notebook(path))
        for number, source in enumerate(code_in(notebook), 1):
            if lacking := sorted({*_imports(source)} - _CAN_IMPORT):
                why = f"a site has no {lacking[0]}. Take that import out, or leave the lesson off."
                raise LessonMistake(f"{path.name}, cell [{number}]: {why}")
        return cls(path, plan)


def ready_pages(
    own: Iterable[OwnLesson], instead: dict[str, Notebook], scratch: Path
) -> dict[str, ReadyPage]:
    """By notebook's name. Their cells go into `scratch`. `instead` replaces shipped notebooks."""
    (copies := scratch / "own").mkdir()
    for path, _plan in own:
        if (copy := copies / plain_name(path)).exists():
            raise LessonMistake(f"Rename {path.name}: another lesson would have its address.")
        shutil.copyfile(path, copy)
    # The menu lists what is in this folder.
    os.environ[FOLDER_VARIABLE] = str(copies)
    menu = _for_a_site(open_notebook(packaged() / MENU))
    names = [MENU, *re.findall(r"\]\(([\w-]+\.ipynb)\)", str(menu["cells"]))]
    paths = {name: packaged() / name for name in names}
    paths |= {path.name: path for path in unlisted_lessons(packaged())}
    paths |= {PREFIX + path.name: path for path in sorted(copies.iterdir())}
    return {
        name: make_ready(path, instead.get(name) or _for_a_site(open_notebook(path)), scratch)
        for name, path in paths.items()
    }


def _for_a_site(notebook: Notebook) -> Notebook:
    """The cells are only emptied, since the template tells a page's kind by its first."""
    for cell in (each for each in notebook["cells"] if each.get("cell_type") == "markdown"):
        if {"lab-only", "needs-server"} & {*cell.get("metadata", {}).get("tags", [])}:
            cell.update(source="", metadata={"tags": ["lab-only"]})
    return notebook


def _imports(source: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (each.name.partition(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.partition(".")[0]
