"""The process in which trial.py tries a notebook's cells. It reports each cell as it begins."""

import faulthandler
import io
import json
import os
import sys
import threading
from collections.abc import Collection
from dataclasses import fields
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NoReturn

import psutil

from triominos.languages.this_page import this_page
from triominos.lessons.writing.mistakes import explained
from .cells import draws_charts, is_activity, pyplot_off_screen
from .plans import LessonReader

# If the process that watches this one is killed, this one ends by itself so much later.
_GRACE_SECONDS = 30


class _Report:
    def __init__(self, path: Path) -> None:
        self._file, self._cell = path.open("ab", buffering=0), 0

    def begin(self, cell: int) -> None:
        self._cell = cell
        self._write(cell=cell)

    def fail(self, why: str) -> NoReturn:
        self.finish(self._cell, why, "")

    def finish(self, cell: int, why: str, made: str) -> NoReturn:
        self._write(cell=cell, why=why, made=made)
        # Unlike an exception, this cannot be caught by a cell.
        os._exit(0)

    def _write(self, **said: object) -> None:
        self._file.write(json.dumps(said).encode() + b"\n")


class _NoTyping(io.TextIOBase):
    """Stands in for the keyboard. It raises nothing, since a cell could catch that and go on."""

    def __init__(self, report: _Report) -> None:
        self._report = report

    def readline(self, _size: int | None = -1, /) -> NoReturn:
        self._report.fail("This cell waits for typing, and nobody can answer it: take out input().")

    read = readline


class _OnlyThese:
    """An import hook that refuses every other module."""

    def __init__(self, modules: Collection[str]) -> None:
        self._modules = modules

    def find_spec(self, name: str, *_: object) -> None:
        if name.partition(".")[0] not in self._modules:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def main(folder: Path) -> NoReturn:
    request = json.loads((folder / "request").read_bytes())
    sources, site_modules = request["sources"], request["site_modules"]
    report = _Report(folder / "report")
    # What is slow to load is loaded before the clock starts.
    import_module("triominos.blocks")
    if site_modules is not None:
        _be_like_a_site(site_modules, folder)
    elif any(map(draws_charts, sources)):
        pyplot_off_screen()
    sys.stdin, sys.stderr = _NoTyping(report), sys.stdout
    faulthandler.dump_traceback_later(
        request["seconds"] + _GRACE_SECONDS, exit=True, file=sys.stdout
    )
    # The cells will run for our own view, which builds an activity only when it is opened.
    this_page().hosted = True
    _try(sources, report, on_a_site=site_modules is not None)


def _try(sources: list[str], report: _Report, on_a_site: bool) -> NoReturn:
    reader, with_activities, failures = LessonReader("cell"), [], []
    for number, source in enumerate(sources, 1):
        report.begin(number)
        try:
            if any(map(is_activity, reader.run(source).shown)):
                with_activities.append(number)
        except BaseException as error:
            if not on_a_site:
                report.fail(str(explained(error, reader.names)))
            failures.append((number, _why_not_on_a_site(error)))
        if threading.active_count() > 1 or _has_children():
            report.fail("This cell leaves something running: take out the line that starts it.")
    lesson = ""
    if reader.plan:
        lesson = reader.plan.fingerprint(*(each.name for each in fields(reader.plan)))
    cell, why = failures[0] if failures else (0, "")
    report.finish(cell, why, made=f"{lesson} {with_activities}")


def _has_children() -> bool:
    return any(each.status() != psutil.STATUS_ZOMBIE for each in psutil.Process().children())


def _be_like_a_site(modules: Collection[str], folder: Path) -> None:
    import_module("triominos.activities")
    # A site has none of the teacher's files.
    os.chdir(folder)
    kept = {*modules, "__main__", "psutil"}
    for name in [name for name in sys.modules if name.partition(".")[0] not in kept]:
        del sys.modules[name]
    sys.meta_path.insert(0, _OnlyThese(modules))
    # A site has only as much of IPython as ipywidgets imports.
    ipython, display = ModuleType("IPython"), ModuleType("IPython.display")
    vars(ipython).update(display=display, get_ipython=_nothing)
    vars(display).update(display=_nothing, clear_output=_nothing)
    sys.modules.update({"IPython": ipython, "IPython.display": display})


def _nothing(*_: object, **_more: object) -> None:
    return None


def _why_not_on_a_site(error: BaseException) -> str:
    if isinstance(error, ImportError) and error.name:
        lacking = error.name.partition(".")[0]
        return f"a site has no {lacking}. Take out what needs it, or leave the lesson off."
    return f"on a site this cell fails, with {type(error).__name__}: {error}"


if __name__ == "__main__":
    main(Path(sys.argv[1]))
