"""What the servers share: a port, listening, the announcement, and stopping."""

import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import psutil
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.platform.asyncio import BaseAsyncIOLoop
from tornado.web import Application

from .keys import Keys

USUAL_PORT = 8866
STOPPING_SECONDS = 30
LOOPBACK = "127.0.0.1"
_SECONDS_FOR_A_TAB = 1
_TURN_SECONDS = 0.0005


def choose_port(asked: int | None, keys: Keys, ip: str = LOOPBACK, quiet: bool = False) -> int:
    """Tries the port that was asked for, or else last time's. A stand-in for that is not kept."""
    wanted = asked
    if wanted is None:
        wanted = keys.port or USUAL_PORT
    port = _free_port(wanted, ip)
    if wanted not in (0, port) and not quiet:
        print(f"Port {wanted} is not free, so port {port} is used.")
    standing_in = wanted == keys.port and port != wanted
    if standing_in and not quiet:
        print(
            "Is Triominos still running in another window? Open pages and printed codes stay at "
            "the old address. To have them back, stop both and start again."
        )
    keys.keep(wanted if standing_in else port)
    return port


def _free_port(wanted: int, ip: str) -> int:
    """The first free port from `wanted` on, or else any."""
    for port in (*range(wanted, min(wanted + 50, 65536)), 0):
        with socket.socket() as probe:
            if os.name != "nt":
                # Reuse the address as the server will, so that a port is free after a restart.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((ip, port))
            except OSError:
                continue
            return int(probe.getsockname()[1])
    raise OSError(f"no port is free at {ip}")


def listen(routes: list[Any], ip: str, port: int, keys: Keys, **settings: object) -> HTTPServer:
    logging.basicConfig(format="%(message)s")
    # Tornado warns of routine things, in words that would alarm a teacher.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    # While a thread makes a PDF, a tap waits this long for Python at each of its steps.
    sys.setswitchinterval(_TURN_SECONDS)
    own: dict[str, Any] = {"cookie_secret": keys.cookie_secret, "compress_response": True}
    # No request is logged, or each refused one would be printed as an error.
    app = Application(routes, log_function=lambda _handler: None, **own, **settings)  # type: ignore[arg-type]
    # Windows watches only 512 sockets at once, so those that lie idle are closed soon.
    return app.listen(port, ip, max_body_size=10**4, idle_connection_timeout=5)


def local_address(port: int, page: str, token: str) -> str:
    return f"http://{LOOPBACK}:{port}/{page}?token={token}"


def announce(address: str, open_browser: bool) -> None:
    """Prints the address, and opens it."""
    print(f"Triominos is ready at:\n\n    {address}\n")
    print("Keep this window open while you work. Press Ctrl-C here to stop.", flush=True)
    if open_browser:
        open_in_browser(address)


def open_in_browser(*addresses: str) -> None:
    for address in addresses:
        # Some browsers do not return until they are closed.
        opening = threading.Thread(target=_open, args=[address], daemon=True)
        opening.start()
        # The last address is to be the tab in front.
        opening.join(_SECONDS_FOR_A_TAB if address != addresses[-1] else 0)


def _open(address: str) -> None:
    if not webbrowser.open(address):
        print("No browser opened. Copy the address into one.", file=sys.stderr)


def _end_now() -> None:
    """JupyterLab now and then hangs as it stops, and by then Ctrl-C is ignored."""
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            child.kill()
    os._exit(0)


def on_stop_signal(stop: Callable[[int], object], patient: bool = False) -> None:
    """Calls `stop` once with the signal: on Ctrl-C, on a kill, or when the terminal is closed.

    Unless it is `patient`, it ends the program if that has not stopped soon after.
    """
    loop = cast(BaseAsyncIOLoop, IOLoop.current())
    signals = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]

    def handle(number: int, _frame: object) -> None:
        # An impatient second Ctrl-C must not cut short the ending of the kernels.
        for each in signals:
            signal.signal(each, signal.SIG_IGN)
        loop.asyncio_loop.call_soon_threadsafe(stop, number)
        if not patient:
            deadline = threading.Timer(STOPPING_SECONDS, _end_now)
            deadline.daemon = True
            deadline.start()

    for each in signals:
        signal.signal(each, handle)
    # On Windows a signal is noticed only when the loop wakes.
    PeriodicCallback(lambda: None, 500).start()
