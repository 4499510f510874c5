"""How JupyterLab starts its kernels: all that leans on the insides of jupyter_client.

That is the one attribute `provisioner`. pyproject.toml caps the version.
"""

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
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

KERNEL_ENCRYPTION = "auto" if zmq.has("curve") else "disabled"


class _Launcher(LocalProvisioner):
    parent: "Kernel"

    async def launch_kernel(self, cmd: list[str], **options: Any) -> KernelConnectionInfo:  # noqa: ANN401
        heard, said = os.pipe()
        threading.Thread(target=self._pass_on_errors, args=[heard], daemon=True).start()
        try:
            return await super().launch_kernel(cmd, **options | {"stderr": said})
        finally:
            os.close(said)

    def _pass_on_errors(self, heard: int) -> None:
        """A kernel's errors are dropped while it ends, when ipykernel's threads may race."""
        while words := os.read(heard, 65536):
            if not self.parent.shutting_down:
                # This write holds no lock as Python exits. The terminal may be gone by then.
                with suppress(OSError):
                    os.write(2, words)
        os.close(heard)


class Kernel(ServerKernelManager):
    """A kernel that is reached through socket files, where the system has them.

    Jupyter picks a kernel's ports seconds before the kernel opens them. If one is taken in the
    meantime, the kernel hangs, and its notebook never runs.
    """

    def __init__(self, **options: Any) -> None:  # noqa: ANN401
        if stem := _socket_stem():
            options |= {"transport": "ipc", "ip": stem}
        super().__init__(**options)

    async def start_kernel(self, **options: Any) -> None:  # type: ignore[override]  # noqa: ANN401
        spec = self.kernel_spec
        if spec and "kernel_provisioner" not in spec.metadata:
            name = options.get("kernel_id")
            self.provisioner = _Launcher(kernel_id=name, kernel_spec=spec, parent=self)
        await super().start_kernel(**options)


KERNEL_CLASS = f"{__name__}.{Kernel.__name__}"


def _socket_stem() -> str | None:
    if sys.platform == "win32" or not zmq.has("ipc"):
        return None
    # Jupyter's own path for the socket files is too long on a Mac.
    stem = str(Path(_private_folder().name, secrets.token_hex(6)))
    return stem if len(os.fsencode(f"{stem}-1")) < zmq.IPC_PATH_MAX_LEN else None


@cache
def _private_folder() -> tempfile.TemporaryDirectory[str]:
    """The folder is removed when the server ends."""
    return tempfile.TemporaryDirectory(prefix="triominos-", ignore_cleanup_errors=True)
