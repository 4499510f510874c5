"""Runs in a child's kernel. Where kernels are forked, it is loaded once, and they all share it."""

import gc
import multiprocessing
import os
import sys
import threading
from importlib import import_module

import ipywidgets
from ipykernel.kernelapp import IPKernelApp

from ..i18n import first_language, use_language
from ..lessons import tasks
from .notebooks import FIRST_VARIABLE
from .opener import Opener

# Block the debugger's import: a child does not need it, and it takes 8 MB.
sys.modules["debugpy"] = None  # type: ignore[assignment]
# Import what a lesson's notebook will need, so that forked kernels share it.
import_module("triominos.activities")
import_module("triominos.blocks")
tasks.load("screen")
# Unfrozen, the garbage collector would write to every object, and each kernel would copy it.
gc.freeze()


def run(arguments: list[str]) -> None:
    kernel = IPKernelApp.instance()
    # Thirty kernels would fight over the one file of history.
    kernel.initialize([*arguments, "--HistoryManager.enabled=False"])
    # ipywidgets does this as it is imported, but there was no kernel then.
    ipywidgets.register_comm_target()
    use_language(first_language())
    opener = Opener()
    if first := os.environ.get(FIRST_VARIABLE):
        opener.prepare(first)
    kernel.start()


def run_forked(arguments: list[str], environment: dict[str, str]) -> None:
    # Leave the terminal's process group, so that Ctrl-C reaches the server, which ends this.
    os.setsid()
    os.environ.update(environment)
    threading.Thread(target=_follow_the_server, daemon=True).start()
    # With no parent named, ipykernel would print advice on the terminal.
    run([*arguments, f"--IPKernelApp.parent_handle={os.getppid()}"])


def _follow_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)


if __name__ == "__main__":
    run(sys.argv[1:])
