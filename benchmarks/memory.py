"""How much memory a server and the processes under it take, in megabytes of a million bytes."""

from contextlib import suppress
from typing import NamedTuple

import psutil


class Memory(NamedTuple):
    """`shared_out` is PSS: a page that several processes share is divided among them.

    `resident` is RSS, which counts such a page once for each.
    """

    shared_out: float
    resident: float


def memory(pid: int) -> Memory:
    server, found = psutil.Process(pid), []
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.Error):
            found.append(process.memory_full_info())
    # Only Linux tells PSS. Elsewhere, this counts what each process has to itself.
    shared_out = sum(getattr(each, "pss", each.uss) for each in found)
    return Memory(shared_out / 1e6, sum(each.rss for each in found) / 1e6)
