"""What every server must set up for Windows and for a Mac. It imports no server."""

import asyncio
import mimetypes
import select
import selectors
import sys
import time
from contextlib import suppress

# A kernel keeps some thirty files open, and a Mac allows 256 in all.
_OPEN_FILES = 10240
# Windows's select() takes no more sockets than this. A tablet needs about twelve.
_SOCKETS_AT_ONCE = 512
_GLANCE_SECONDS = 0.005


def prepare() -> None:
    """Call it before any of Jupyter is imported."""
    # Windows's registry often calls these plain text, and a browser then refuses them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    # Jupyter does without this checker of web addresses, which takes half of a server's start.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
        if 0 <= now < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def new_loop() -> asyncio.AbstractEventLoop:
    """A selector loop, since the kernels' sockets do not work with Windows's usual one."""
    return asyncio.SelectorEventLoop(ManySockets() if sys.platform == "win32" else None)


class ManySockets(selectors.SelectSelector):
    """Watches more sockets than one select() can, a group at a time."""

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        keys = list(self.get_map().values())
        if len(keys) <= _SOCKETS_AT_ONCE:
            return super().select(timeout)
        groups = [keys[n : n + _SOCKETS_AT_ONCE] for n in range(0, len(keys), _SOCKETS_AT_ONCE)]
        if not (ready := [each for group in groups for each in _ready(group)]):
            # The loop asks again at once, so an early return costs only another look.
            time.sleep(_GLANCE_SECONDS if timeout is None else min(timeout, _GLANCE_SECONDS))
        return ready


def _ready(keys: list[selectors.SelectorKey]) -> list[tuple[selectors.SelectorKey, int]]:
    read, write = selectors.EVENT_READ, selectors.EVENT_WRITE
    readers, writers = ([key.fd for key in keys if key.events & way] for way in (read, write))
    # Windows tells of a failed connection only in the third list.
    readable, writable, failed = map(set, select.select(readers, writers, writers, 0))
    events = (read * (key.fd in readable) | write * (key.fd in writable | failed) for key in keys)
    return [(key, event) for key, event in zip(keys, events, strict=True) if event]
