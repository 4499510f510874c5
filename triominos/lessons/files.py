"""Where the lessons' notebooks are, and what they say without being run."""

import ast
import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from .mistakes import LessonMistake

Notebook = dict[str, Any]
_MOST_BYTES = 20 * 10**6


def packaged() -> Path:
    """The wheel carries the notebooks inside the package; a checkout has them beside it."""
    package = Path(__file__).parents[1]
    return (
        package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    )


@cache
def shipped_files() -> dict[int, Path]:
    """A lesson that comes with the package has its number at the start of its name."""
    return {int(path.name[:2]): path for path in sorted(packaged().glob("[0-9][0-9]-*.ipynb"))}


@cache
def shipped_titles() -> dict[int, str]:
    return {n: title_in(open_notebook(path)) or path.stem for n, path in shipped_files().items()}


def open_notebook(path: Path) -> Notebook:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
        if len(data) > _MOST_BYTES:
            raise LessonMistake(
                f"{path.name} is over {_MOST_BYTES // 10**6} MB: clear its outputs."
            )
        notebook: Notebook = json.loads(data)
        for cell in notebook["cells"]:
            cell["source"] = "".join(cell["source"])
    except OSError as error:
        raise LessonMistake(f"{path} cannot be opened: {error.strerror}.") from None
    except LessonMistake:
        raise
    except (ValueError, LookupError, TypeError, RecursionError):
        raise LessonMistake(f"{path.name} is no notebook: save it from JupyterLab.") from None
    return notebook


def code_in(notebook: Notebook) -> list[str]:
    """As JupyterLab numbers the cells when it runs them all, which skips the empty ones."""
    code = (cell["source"] for cell in notebook["cells"] if cell.get("cell_type") == "code")
    return [source for source in code if source.strip()]


def title_in(notebook: Notebook) -> str | None:
    """None if it starts no lesson. It is empty if the lesson's title cannot be made out."""
    for source in (each for each in code_in(notebook) if "Lesson(" in each):
        with suppress(SyntaxError, ValueError):
            for node in ast.walk(ast.parse(source)):
                match node:
                    case ast.Call(ast.Name("Lesson"), [ast.Constant(str(title)), *_]):
                        return title
        return ""
    return None
