"""`triominos class`, as the teacher sees it."""

import argparse
import asyncio
import logging
import os
import re
import sys
import tempfile
from contextlib import suppress
from functools import cache
from ipaddress import IPv4Address
from pathlib import Path
from typing import NamedTuple

import psutil
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from ..lessons.files import Notebook, open_notebook, packaged
from ..lessons.own import PREFIX, find_notebook
from ..lessons.plan import LessonPlan
from ..lessons.reading import read_lesson
from ..printable import printable
from ..progress import show_progress
from ..serving import qr
from ..serving.forking import FORKS
from ..serving.keys import Keys
from ..serving.notebooks import notebook_for
from ..serving.running import choose_port, on_stop_signal, open_in_browser
from ..serving.system import new_loop
from . import network, server
from .served_lesson import SPARE, ServedLesson

_BYTES_A_KERNEL = (55 if FORKS else 90) * 10**6


class _Chosen(NamedTuple):
    """`address` is the notebook's name as the tablets see it. The game alone has no `plan`."""

    address: str
    notebook: Notebook
    plan: LessonPlan | None


def _chosen(lesson: int | str | None, folder: Path | None) -> _Chosen:
    if isinstance(lesson, str):
        path = find_notebook(lesson, folder)
        address = f"{PREFIX}{re.sub('[^a-z0-9]+', '-', path.stem.lower())}.ipynb"
    else:
        path = packaged() / (address := notebook_for(lesson))
    notebook = open_notebook(path)
    return _Chosen(address, notebook, read_lesson(path, notebook) if lesson else None)


def serve_class(args: argparse.Namespace) -> None:
    chosen = _chosen(args.lesson, args.folder)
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
        runner.run(_serve(args, chosen, folder))


async def _serve(args: argparse.Namespace, chosen: _Chosen, connection_dir: str) -> None:
    own = network.addresses()
    ip, keys = network.choose(args.ip, own), Keys.load("class", args.new_token)
    server.set_up_kernels(args.language)
    port = choose_port(args.port, keys, ip)
    origin, notebook = f"http://{ip}:{port}", chosen.address
    app, renderer = server.build(keys, port, connection_dir, notebook, chosen.notebook)
    title = chosen.plan.title if chosen.plan else "Triominos"
    lesson = ServedLesson(
        app.settings, renderer, notebook, title, args.children, args.language, origin
    )
    app.settings["lesson"] = lesson
    # Listen before the kernels are ready, so that after a restart an open page waits its turn.
    listening = HTTPServer(app, max_body_size=10**4)
    listening.add_sockets(bind_sockets(port, ip))
    serving = asyncio.create_task(_teach(lesson, chosen.plan, args, origin, {} if args.ip else own))
    on_stop_signal(serving.cancel)
    try:
        await serving
    finally:
        listening.stop()
        await lesson.close()


async def _teach(
    lesson: ServedLesson,
    plan: LessonPlan | None,
    args: argparse.Namespace,
    origin: str,
    own: dict[str, str],
) -> None:
    await _warm(lesson)
    _announce(lesson, plan, args, own)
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


def _announce(
    lesson: ServedLesson, plan: LessonPlan | None, args: argparse.Namespace, own: dict[str, str]
) -> None:
    name = "The game" if not plan else f"“{plan.title}”"
    name = f"{plan.short_name}, {plan.title}," if plan and plan.number else name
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
