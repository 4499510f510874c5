"""Starts a class's kernels. On Linux they are forked, which is quicker and shares memory."""

import sys
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

from ..kernels import Kernel
from . import forking


class ClassKernel(Kernel):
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
        if not forking.FORKS:
            command = [sys.executable, "-m", forking.INSIDE, *arguments]
            return await super().launch_kernel(command, **options)
        self.process = forking.Forked(arguments, options["env"])  # type: ignore[assignment]
        return self.connection_info
