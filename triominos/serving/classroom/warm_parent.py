"""Loaded once by the process that kernels are forked from, so that they share its memory."""

import gc
import multiprocessing
import os
import threading
from importlib import import_module

import ipywidgets
from ipykernel.kernelapp import IPKernelApp

# For the notebook that the kernel will run. The server itself uses none of it.
import_module("triominos.activities")
# Or the collector would write to every object, and each kernel would get a copy of it.
gc.freeze()


def run_kernel(arguments: list[str], environment: dict[str, str]) -> None:
    # Out of the terminal's reach, as an ordinary kernel is: the server ends it.
    os.setsid()
    os.environ.update(environment)
    threading.Thread(target=_follow_the_server, daemon=True).start()
    kernel = IPKernelApp.instance()
    # With no parent named, it would print advice on the terminal.
    kernel.initialize([*arguments, f"--IPKernelApp.parent_handle={os.getppid()}"])
    # ipywidgets does this as it is imported, but there was no kernel then.
    ipywidgets.register_comm_target()
    kernel.start()


def _follow_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
