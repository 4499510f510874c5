"""Runs a notebook's cells with no kernel, and keeps what JupyterLab would show under each."""

import ast
import io
import re
import sys
import warnings
from types import ModuleType
from typing import Any, NamedTuple

from triominos.drawing.picture import Picture
from triominos.lessons.plan import LessonPart
from triominos.lessons.writing.mistakes import LessonMistake
from .plain_python import plain_python

_MOST_PRINTED = 10_000


class Ran(NamedTuple):
    """`shown` has what a cell gave to `display`, then its last value, and then its charts."""

    shown: list[object]
    printed: str


class CellRunner:
    """Runs one notebook's cells, in order. The cells share `names`.

    The cells get a `print` of their own, since to redirect `sys.stdout` would also catch the
    output of other threads.
    """

    def __init__(self, file: str) -> None:
        self._file = file
        self._shown: list[object] = []
        self._printed = io.StringIO()
        self._pyplot: ModuleType | None = None
        self.names: dict[str, Any] = {
            "__name__": "__main__",
            "display": self._display,
            "print": self._print,
        }

    def run(self, source: str) -> Ran:
        """Raises whatever the cell raises."""
        self._shown, self._printed = [], io.StringIO()
        python = plain_python(source)
        if bare := re.search(r"(?m)^lesson\.\w+(?= *$)", python):
            raise LessonMistake(f"Add () after {bare[0]}.")
        if draws_charts(python):
            self._pyplot = pyplot_off_screen()
        try:
            value = self._last_value(python)
            # As in JupyterLab, a semicolon hides the last value. It never takes a part away.
            if is_activity(value) or not source.rstrip().endswith(";"):
                self._display(value)
        finally:
            if self._pyplot:
                self._display(*_take_charts(self._pyplot))
        printed = self._printed.getvalue()
        if len(printed) > _MOST_PRINTED:
            printed = printed[:_MOST_PRINTED] + "…"
        return Ran(self._shown, printed)

    def _last_value(self, python: str) -> object:
        value = None
        for statement in ast.parse(python, self._file).body:
            if isinstance(statement, ast.Expr):
                code = compile(ast.Expression(statement.value), self._file, "eval")
                value = eval(code, self.names)
            else:
                value = None
                exec(compile(ast.Module([statement], []), self._file, "exec"), self.names)
            # IPython's own `display` shows nothing without a kernel.
            if isinstance(statement, ast.ImportFrom) and "IPython" in str(statement.module):
                self.names["display"] = self._display
        return value

    def _display(self, *things: object, **_options: object) -> None:
        self._shown += [thing for thing in things if thing is not None]

    def _print(self, *things: object, file: Any = None, **options: Any) -> None:  # noqa: ANN401
        if file not in (None, sys.stdout, sys.stderr):
            print(*things, file=file, **options)
        elif self._printed.tell() <= _MOST_PRINTED:
            print(*things, file=self._printed, **options)


def is_activity(shown: object) -> bool:
    if isinstance(shown, LessonPart):
        return not shown.on_paper
    # Every widget has this, and to ask for it needs no ipywidgets.
    return hasattr(shown, "model_id")


def draws_charts(source: str) -> bool:
    return re.search(r"(?m)^\s*(import|from) .*\bpyplot\b", source) is not None


def pyplot_off_screen() -> ModuleType:
    """On a desktop, `plt.show()` would otherwise open a window and wait for it to be closed."""
    # Imported late: few lessons draw charts, and a site has no matplotlib.
    from matplotlib import pyplot  # noqa: TID251

    pyplot.switch_backend("agg")
    warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
    return pyplot


def _take_charts(pyplot: ModuleType) -> list[Picture]:
    """Closes the open figures, and gives their pictures."""
    pictures = []
    for figure in map(pyplot.figure, pyplot.get_fignums()):
        pyplot.close(figure)
        file = io.BytesIO()
        figure.savefig(file, format="png", metadata={"Software": None})
        pictures.append(Picture(file.getvalue(), "A chart"))
    return pictures
