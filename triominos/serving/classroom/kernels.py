"""Starts a class's kernels. On Linux they are forked, which is quicker and shares memory."""

import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from functools import cache
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

# Windows cannot fork, and on a Mac the system's own libraries may crash after it.
FORKS = sys.platform == "linux"
_INSIDE = f"{__package__}.inside_kernel"


class ClassKernel(ServerKernelManager):
    async def _async_pre_start_kernel(self, **options: Any) -> tuple[list[str], dict[str, Any]]:  # noqa: ANN401
        self.provisioner = _Launcher(
            kernel_id=options["kernel_id"], kernel_spec=self.kernel_spec, parent=self
        )
        return await super()._async_pre_start_kernel(**options)

    async def _async_interrupt_kernel(self) -> None:
        """It comes before each ending, and a kernel that is starting answers with a traceback."""


class _Launcher(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **options: Any) -> KernelConnectionInfo:  # noqa: ANN401
        # Not `cmd`: the teacher's "python3" kernel may be another Python, without triominos.
        arguments = ["-f", self.parent.connection_file]  # type: ignore[union-attr]
        if not FORKS:
            command = [sys.executable, "-m", _INSIDE, *arguments]
            return await super().launch_kernel(command, **options)
        self.process = _Forked(arguments, options["env"])  # type: ignore[assignment]
        return self.connection_info


class _Forked:
    """As much of a Popen as Jupyter uses."""

    stdin = stdout = stderr = None

    def __init__(self, arguments: list[str], environment: dict[str, str]) -> None:
        _start_warm_parent()
        forks = multiprocessing.get_context("forkserver")
        self._process = forks.Process(target=_run, args=(arguments, environment), daemon=True)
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


@cache
def _start_warm_parent() -> None:
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload([_INSIDE, __name__])
    # It inherits this, and so does not answer an early Ctrl-C with a traceback.
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        forkserver.ensure_running()
    finally:
        signal.signal(signal.SIGINT, before)


def _run(arguments: list[str], environment: dict[str, str]) -> None:
    from .inside_kernel import run_forked

    run_forked(arguments, environment)
