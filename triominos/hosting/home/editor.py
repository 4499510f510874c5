"""JupyterLab on the teacher's own computer, started when they first want to edit a lesson."""

import asyncio
import re
import subprocess
import sys
import threading
from collections import deque
from pathlib import Path
from typing import IO
from urllib.parse import quote

import psutil

from triominos.hosting.server.running import STOPPING_SECONDS
from triominos.lessons.own import copy_to

_ADDRESS = re.compile(r"(http://127\.0\.0\.1:\d+)/\S*\?(token=\w+)")


class Editor:
    """It is `triominos --lab`, in a process of its own that ends with this one."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._process: subprocess.Popen[str] | None = None
        self._origin = self._query = ""
        self._starting = threading.Lock()

    async def address_of(self, notebook: str) -> str:
        await asyncio.to_thread(self._start)
        return f"{self._origin}/lab/tree/{quote(notebook)}?{self._query}"

    def stop(self) -> None:
        if not self._process or self._process.poll() is not None:
            return
        # Windows ends a process with no warning, which would leave its kernels behind.
        kernels = psutil.Process(self._process.pid).children(recursive=True)
        self._process.terminate()
        self._process.wait(STOPPING_SECONDS + 5)
        for kernel in psutil.wait_procs(kernels, timeout=0)[1]:
            kernel.kill()

    def _start(self) -> None:
        with self._starting:
            # The teacher may have deleted their copy of a lesson, to get a fresh one.
            copy_to(self._folder)
            if self._process and self._process.poll() is None:
                return
            flags = ["--lab", "--no-browser", "--folder", str(self._folder)]
            self._process = subprocess.Popen(
                [sys.executable, "-m", "triominos", *flags],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
            )
            assert self._process.stdout
            self._origin, self._query = _wait_for_the_address(self._process.stdout)


def _wait_for_the_address(output: IO[str]) -> tuple[str, str]:
    last = ""
    for line in output:
        if found := _ADDRESS.search(line):
            # JupyterLab would stop once the pipe was full, so the rest is read and dropped.
            threading.Thread(target=deque, args=(output, 0), daemon=True).start()
            return found[1], found[2]
        last = line.strip() or last
    raise OSError(f"JupyterLab did not start: {last}")
