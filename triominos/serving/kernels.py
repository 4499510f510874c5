"""How the servers start their kernels, and hear from them."""

import os
import secrets
import sys
import tempfile
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import zmq
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

KERNEL_ENCRYPTION = "auto" if zmq.has("curve") else "disabled"
# A restarted kernel has none of its page's widgets. Gone, it is missed, and the page says so.
STAY_DEAD = {"restart_limit": 0}


class Kernel(ServerKernelManager):
    """Reached through socket files, where the system has them.

    Jupyter picks a kernel's ports seconds before the kernel opens them. If one is taken in the
    meantime, the kernel hangs, and its page never arrives.
    """

    def __init__(self, **options: Any) -> None:  # noqa: ANN401
        if stem := _socket_stem():
            options |= {"transport": "ipc", "ip": stem}
        super().__init__(**options)

    async def _async_launch_kernel(self, kernel_cmd: list[str], **options: Any) -> None:  # noqa: ANN401
        heard, said = os.pipe()
        threading.Thread(target=self._pass_on_errors, args=[heard], daemon=True).start()
        try:
            await super()._async_launch_kernel(kernel_cmd, **options | {"stderr": said})
        finally:
            os.close(said)

    def _pass_on_errors(self, heard: int) -> None:
        """Not those of its ending: ipykernel's threads race then, and may print a traceback."""
        while words := os.read(heard, 65536):
            if not self.shutting_down:
                # Unbuffered, so that no lock is held when Python exits. The terminal may be gone.
                with suppress(OSError):
                    os.write(2, words)
        os.close(heard)


KERNEL_CLASS = f"{__name__}.{Kernel.__name__}"


def _socket_stem() -> str | None:
    if sys.platform == "win32" or not zmq.has("ipc"):
        return None
    # Jupyter's own name for it is too long on a Mac.
    stem = str(Path(_private_folder().name, secrets.token_hex(6)))
    return stem if len(os.fsencode(f"{stem}-1")) < zmq.IPC_PATH_MAX_LEN else None


@cache
def _private_folder() -> tempfile.TemporaryDirectory[str]:
    """It is removed when the server ends."""
    return tempfile.TemporaryDirectory(prefix="triominos-", ignore_cleanup_errors=True)
