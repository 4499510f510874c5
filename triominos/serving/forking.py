"""Kernels forked from one warm parent. That loads this module too, so it imports no server."""

import multiprocessing
import os
import signal
import sys
from contextlib import suppress

# Windows cannot fork, and on a Mac the system's own libraries may crash after it.
FORKS = sys.platform == "linux"
INSIDE = f"{__package__}.inside_kernel"


class Forked:
    """As much of a Popen as Jupyter uses."""

    stdin = stdout = stderr = None

    def __init__(self, arguments: list[str], environment: dict[str, str], cwd: str | None) -> None:
        forks = multiprocessing.get_context("forkserver")
        self._process = forks.Process(target=_run, args=(arguments, environment, cwd), daemon=True)
        self._process.start()

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self) -> int | None:
        self._process.join()
        return self.poll()

    def send_signal(self, number: int) -> None:
        if self._process.pid and self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self._process.pid, number)


def start_warm_parent() -> None:
    """Call it before the server is imported, so that the two load side by side."""
    global FORKS
    # numpy would give each kernel a thread for every core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if not FORKS:
        return
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload([INSIDE, __name__])
    # The fork server inherits the ignoring of Ctrl-C, so an early one prints no traceback.
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        forkserver.ensure_running()
    except OSError:
        # Its socket's path may be too long. Kernels then start as they do on Windows.
        FORKS = False
    finally:
        signal.signal(signal.SIGINT, before)


def _run(arguments: list[str], environment: dict[str, str], cwd: str | None) -> None:
    from .inside_kernel import run_forked

    os.chdir(cwd or os.curdir)
    run_forked(arguments, environment)
