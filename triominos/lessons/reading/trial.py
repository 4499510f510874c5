"""Tries a teacher's notebook in another process, where a cell that never ends freezes nothing.

This guards against slips. It is no sandbox: the cells can do whatever the teacher can.
trial_process.py is what the other process runs.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from triominos.lessons.files import Notebook, came_with_the_package, code_in, python_in
from triominos.lessons.writing.mistakes import LessonMistake, in_cell

# These limits are for all of a notebook's cells together. Python's start does not count.
MOST_SECONDS, MOST_MEGABYTES = 10, 500
_STARTING_SECONDS = 120
_SECONDS_BETWEEN_LOOKS = 0.05
_FINDING_A_TRIAL = threading.Lock()


class _Request(NamedTuple):
    sources: tuple[str, ...]
    seconds: float
    megabytes: int
    site_modules: tuple[str, ...] | None = None


class _Verdict(NamedTuple):
    """`why` is empty if no cell failed. `made` changes with the lesson and its activities."""

    cell: int
    why: str
    made: str = ""


def try_notebook(
    path: Path,
    notebook: Notebook,
    *,
    site_modules: Collection[str] | None = None,
    seconds: float = MOST_SECONDS,
    megabytes: int = MOST_MEGABYTES,
) -> None:
    """Returns if the cells are fit to run in this process. Raises LessonMistake, naming the cell.

    It blocks, and any thread may call it. The same cells are tried only once, and those that came
    with the package not at all.

    With `site_modules`, the lesson must also come out whole in a Python that can import only those.
    There a cell may fail if the lesson does not need it, since its picture is in the page already.
    """
    if came_with_the_package(path, notebook):
        return
    request = _Request(tuple(code_in(notebook)), seconds, megabytes)
    here = _verdict_on(request)
    if here.why:
        raise in_cell(path.name, here.cell, here.why)
    if site_modules is not None:
        sources, modules = tuple(python_in(notebook)), tuple(sorted(site_modules))
        there = _verdict_on(_Request(sources, seconds, megabytes, modules))
        if there.why and there.made != here.made:
            raise in_cell(path.name, there.cell, there.why)


class _Trial:
    """The first thread that asks for its verdict runs it, and the others wait for that."""

    def __init__(self, request: _Request) -> None:
        self._request, self._running = request, threading.Lock()
        self._verdict: _Verdict | None = None

    def verdict(self) -> _Verdict:
        with self._running:
            if self._verdict is None:
                self._verdict = _run(self._request)
            return self._verdict


_trial_of = lru_cache(64)(_Trial)


def _verdict_on(request: _Request) -> _Verdict:
    with _FINDING_A_TRIAL:
        trial = _trial_of(request)
    return trial.verdict()


def _run(request: _Request) -> _Verdict:
    # The two processes talk through files, since a cell can fill a pipe or hold one open.
    with tempfile.TemporaryDirectory(prefix="triominos-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "request").write_text(json.dumps(request._asdict()), encoding="utf-8")
        (folder / "report").touch()
        with (folder / "errors").open("wb") as errors:
            process = psutil.Popen(
                [sys.executable, "-P", "-m", f"{__package__}.trial_process", name],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=errors,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
                start_new_session=True,
            )
        family: set[psutil.Process] = {process}
        try:
            return _watch(process, family, folder, request)
        finally:
            _end(process, family)


def _watch(
    process: psutil.Popen, family: set[psutil.Process], folder: Path, request: _Request
) -> _Verdict:
    """Adds each process that the cells start to `family`."""
    deadline, started = time.monotonic() + _STARTING_SECONDS, False
    while True:
        ended = process.poll() is not None
        report = _last_report(folder)
        with suppress(psutil.Error):
            family.update(process.children(recursive=True))
        if "why" in report:
            return _Verdict(**report)
        if report and not started:
            deadline, started = time.monotonic() + request.seconds, True
        late = time.monotonic() > deadline
        if not started and (ended or late):
            said = (folder / "errors").read_text("utf-8", "replace").strip().rpartition("\n")[2]
            raise LessonMistake(
                f"Python did not start, so the lesson was not tried. {said}".strip()
            )
        if late:
            why = (
                f"This cell was still running when the lesson's {request.seconds:g} seconds were up"
            )
            return _Verdict(report["cell"], f"{why}: look for a loop that never ends.")
        if ended:
            return _Verdict(report["cell"], "This cell ends Python: take out the line that does.")
        if started and _bytes_used(family) > request.megabytes * 10**6:
            why = f"This cell took more than the {request.megabytes} MB of memory that a lesson has"
            return _Verdict(report["cell"], f"{why}: look for a huge number or an endless loop.")
        time.sleep(_SECONDS_BETWEEN_LOOKS)


def _last_report(folder: Path) -> dict[str, Any]:
    # What follows the last line break is still being written.
    *whole_lines, _rest = (folder / "report").read_bytes().split(b"\n")
    return dict(json.loads(whole_lines[-1])) if whole_lines else {}


def _bytes_used(family: set[psutil.Process]) -> int:
    used = 0
    for each in family:
        with suppress(psutil.Error):
            if each.is_running():
                used += each.memory_info().rss
    return used


def _end(process: psutil.Popen, family: set[psutil.Process]) -> None:
    if sys.platform != "win32":
        # The process's group also holds any process whose parent ended before it was seen.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    for each in family:
        with suppress(psutil.Error):
            each.kill()
    process.wait()
