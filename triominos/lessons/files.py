"""Where the lessons' notebooks are, and what they say without being run."""

import ast
import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from triominos.tutor.order import in_order
from .reading.plain_python import plain_python
from .writing.mistakes import LessonMistake

Notebook = dict[str, Any]
STARTS_A_LESSON = re.compile(r"\bLesson *\(")
# Between them, these have a link to every notebook that comes with the package.
MENUS = ("menu.ipynb", "lessons.ipynb", "home.ipynb")
_MOST_MEGABYTES = 20


def packaged() -> Path:
    """The wheel carries the notebooks inside the package; a checkout has them beside it."""
    package = Path(__file__).parents[1]
    if (package / "notebooks").is_dir():
        return package / "notebooks"
    return package.parent / "notebooks"


@cache
def shipped_files() -> dict[int, Path]:
    """A lesson that comes with the package has its number at the start of its name."""
    return {int(path.name[:2]): path for path in sorted(packaged().glob("[0-9][0-9]-*.ipynb"))}


@cache
def shipped_titles() -> dict[int, str]:
    """They come in the order in which they are taught."""
    files = shipped_files()
    return {n: title_in(open_notebook(files[n])) or files[n].stem for n in in_order(files)}


def open_notebook(path: Path) -> Notebook:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_MEGABYTES * 10**6 + 1)
        if len(data) <= _MOST_MEGABYTES * 10**6:
            notebook: Notebook = json.loads(data)
            for cell in notebook["cells"]:
                cell["source"] = "".join(cell["source"])
            return notebook
    except OSError as error:
        raise LessonMistake(f"{path} cannot be opened: {error.strerror}.") from None
    except json.JSONDecodeError as error:
        why = f"is no notebook, or is damaged at line {error.lineno}"
        raise LessonMistake(f"{path.name} {why}: save it from JupyterLab.") from None
    except (ValueError, LookupError, TypeError, RecursionError):
        raise LessonMistake(f"{path.name} is no notebook: save it from JupyterLab.") from None
    raise LessonMistake(f"{path.name} is over {_MOST_MEGABYTES} MB: clear its outputs.")


def code_in(notebook: Notebook) -> list[str]:
    """Empty cells are skipped, so that the others have the numbers that JupyterLab gives them."""
    code = (cell["source"] for cell in notebook["cells"] if cell.get("cell_type") == "code")
    return [source for source in code if source.strip()]


def python_in(notebook: Notebook) -> list[str]:
    """The same cells for a Python with no IPython. The notebook must have been read or tried."""
    return [plain_python(source) for source in code_in(notebook)]


def title_in(notebook: Notebook) -> str | None:
    """The title is None if no cell starts a lesson, and empty if only running would tell it."""
    starting = [source for source in code_in(notebook) if STARTS_A_LESSON.search(source)]
    for source in starting:
        with suppress(SyntaxError, ValueError):
            for node in ast.walk(ast.parse(plain_python(source))):
                match node:
                    case ast.Call(ast.Name("Lesson") | ast.Attribute(attr="Lesson")):
                        named = [each.value for each in node.keywords if each.arg == "title"]
                        match [*node.args, *named]:
                            case [ast.Constant(str(title)), *_]:
                                return title
    return "" if starting else None


def on_the_menu(name: str) -> bool:
    """Whether one of the MENUS has a link to this notebook."""
    menus = ((packaged() / menu).read_bytes() for menu in MENUS)
    return any(f"({name})".encode() in menu for menu in menus)


def came_with_the_package(path: Path, notebook: Notebook) -> bool:
    """Whether its code is that of the shipped notebook with its name, wherever it now is."""
    original = packaged() / path.name
    # On Binder, a teacher's own notebooks lie among the shipped ones.
    if not (original.exists() and on_the_menu(path.name)):
        return False
    return code_in(notebook) in ([], code_in(open_notebook(original)))
