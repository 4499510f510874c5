"""`triominos class`, as the teacher sees it."""

import argparse
import asyncio
import logging
import os
import sys
import tempfile
from contextlib import suppress
from functools import cache
from ipaddress import IPv4Address

import psutil
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from ..lessons.old import LESSONS
from ..printable import printable
from ..progress import show_progress
from ..serving import qr
from ..serving.keys import Keys
from ..serving.notebooks import notebook_for
from ..serving.running import choose_port, on_stop_signal, open_in_browser
from ..serving.system import new_loop
from . import network, server
from .forking import FORKS
from .served_lesson import SPARE, ServedLesson

_BYTES_A_KERNEL = (55 if FORKS else 90) * 10**6


def serve_class(args: argparse.Namespace) -> None:
    logging.getLogger("tornado").setLevel(logging.ERROR)
    if (fit := psutil.virtual_memory().available // _BYTES_A_KERNEL - SPARE) < args.children:
        print(
            f"This computer has free memory for about {max(fit, 0)} children, so it may be slow. "
            "Close other programs, or let children share tablets."
        )
    with (
        tempfile.TemporaryDirectory(prefix="triominos-", ignore_cleanup_errors=True) as folder,
        suppress(asyncio.CancelledError),
        asyncio.Runner(loop_factory=new_loop) as runner,
    ):
        runner.run(_serve(args, folder))


async def _serve(args: argparse.Namespace, connection_dir: str) -> None:
    own = network.addresses()
    ip, keys = network.choose(args.ip, own), Keys.load("class", args.new_token)
    server.set_up_kernels(args.language)
    port = choose_port(args.port, keys, ip)
    origin, notebook = f"http://{ip}:{port}", notebook_for(args.lesson)
    app, renderer = server.build(keys, port, connection_dir, notebook)
    title = LESSONS[args.lesson].title if args.lesson else "Triominos"
    lesson = ServedLesson(
        app.settings, renderer, notebook, title, args.children, args.language, origin
    )
    app.settings["lesson"] = lesson
    # Now, so that after a restart an open page waits for its kernel and is not turned away.
    listening = HTTPServer(app, max_body_size=10**4)
    listening.add_sockets(bind_sockets(port, ip))
    serving = asyncio.create_task(_teach(lesson, args, origin, {} if args.ip else own))
    on_stop_signal(serving.cancel)
    try:
        await serving
    finally:
        listening.stop()
        await lesson.close()


async def _teach(
    lesson: ServedLesson, args: argparse.Namespace, origin: str, own: dict[str, str]
) -> None:
    await _warm(lesson)
    _announce(lesson, args, own)
    projector = f"{origin}/projector?token={lesson.guard.teachers_token}"
    print(f"For the projector, and for you alone: {projector}")
    print("Keep this window open and the computer awake. Press Ctrl-C here to stop.", flush=True)
    if not args.no_browser:
        open_in_browser(projector)
    await lesson.tend(lambda trouble: _warn_once(_why(trouble)))


async def _warm(lesson: ServedLesson) -> None:
    size, shown = lesson.room.size, -1

    def show(done: int) -> None:
        nonlocal shown
        if done > shown:
            shown = done
            show_progress(done, size, f"Getting ready: {done} of {size} places")

    show(0)
    try:
        await lesson.pool.fill(lambda: show(min(lesson.pool.made * size // (size + SPARE), size)))
    except ExceptionGroup as troubles:
        raise OSError(_why(troubles.exceptions[0])) from None
    show(size)


def _announce(lesson: ServedLesson, args: argparse.Namespace, own: dict[str, str]) -> None:
    name = f"Lesson {args.lesson}, {lesson.title}," if args.lesson else "The game"
    print(f"\n{name} is ready for {args.children} {'child' if args.children == 1 else 'children'}.")
    # Windows's older console would print the colours' codes.
    colour = sys.stdout.isatty() and (os.name != "nt" or "WT_SESSION" in os.environ)
    print("\n" + qr.for_terminal(lesson.address, sys.stdout.encoding, colour))
    print(f"    {lesson.address}\n")
    if args.ip and IPv4Address(args.ip).is_loopback:
        print("Only this computer can open that. For tablets, leave out --ip.")
        return
    print("The tablets must be on the same network. If a firewall asks, allow Python.")
    if others := dict(list(own.items())[1:]):
        print(f"If they cannot open it, try --ip with one of: {network.listed(others)}")


def _why(trouble: BaseException) -> str:
    return f"a kernel could not be made ready ({printable(str(trouble) or 'it took too long')})"


@cache
def _warn_once(why: str) -> None:
    print(f"A tablet that joins now may have to wait: {why}", file=sys.stderr, flush=True)
