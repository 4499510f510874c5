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
from pathlib import Path

import psutil
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from ..lessons.own import find_notebook, own_folder
from ..printable import printable
from ..progress import show_progress
from ..serving import qr
from ..serving.forking import FORKS
from ..serving.keys import Keys
from ..serving.running import choose_port, on_stop_signal, open_in_browser
from ..serving.system import new_loop
from . import network, server, teachers_page
from .offers import Offer, shipped_offers
from .served_class import SPARE, ServedClass
from .sockets import keep_pages_told
from .steering import Steering

_BYTES_A_KERNEL = (55 if FORKS else 90) * 10**6


def serve_class(args: argparse.Namespace) -> None:
    chosen = shipped_offers().get(args.lesson) or Offer.own(find_notebook(args.lesson, args.folder))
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


async def _serve(args: argparse.Namespace, chosen: Offer, scratch: str) -> None:
    own = network.addresses()
    ip, keys = network.choose(args.ip, own), Keys.load("class", args.new_token)
    port = choose_port(args.port, keys, ip)
    app, origin = server.build(keys, port, scratch), f"http://{ip}:{port}"
    (cells := Path(scratch, "cells")).mkdir()
    served = ServedClass(app.settings, cells, args.name, args.children, args.language, origin)
    await served.move_to(chosen)
    steering = Steering(served, own_folder(args.folder), not args.no_record)
    app.settings["steering"] = steering
    listening = HTTPServer(app, max_body_size=10**4)
    listening.add_sockets(bind_sockets(port, ip))
    # The address comes at once. A tablet that is quicker than its kernel waits for it.
    _announce(served, args, {} if args.ip else own)
    serving = asyncio.gather(_warm(served), steering.today.keep(), keep_pages_told(steering))
    on_stop_signal(serving.cancel)
    try:
        await serving
    finally:
        listening.stop()
        await served.close()


async def _warm(served: ServedClass) -> None:
    size, shown = served.room.size, 0

    def show(done: int) -> None:
        nonlocal shown
        if done > shown:
            shown = done
            show_progress(done, size, f"Getting ready: {done} of {size} places")

    try:
        await served.pool.fill(lambda: show(min(served.pool.made * size // (size + SPARE), size)))
    except ExceptionGroup as troubles:
        if not served.pool.made:
            raise OSError(_why(troubles.exceptions[0])) from None
    show(size)
    await served.tend(lambda trouble: _warn_once(_why(trouble)))


def _announce(served: ServedClass, args: argparse.Namespace, own: dict[str, str]) -> None:
    plan = served.page.plan
    name = f"“{plan.title}”" if plan else served.page.offer.title
    name = f"{plan.short_name}, {plan.title}," if plan and plan.number else name
    print(f"\n{name} is open for {args.children} {'child' if args.children == 1 else 'children'}.")
    # Windows's older console would print the colours' codes.
    colour = sys.stdout.isatty() and (os.name != "nt" or "WT_SESSION" in os.environ)
    print("\n" + qr.for_terminal(served.address, sys.stdout.encoding, colour))
    print(f"    {served.address}\n")
    print(f"Teacher, to see and steer the class: {teachers_page.address(served)}")
    projector = f"{served.origin}/projector?token={served.guard.projectors_token}"
    print(f"For the projector: {projector}")
    if args.ip and IPv4Address(args.ip).is_loopback:
        print("Only this computer can open these. For tablets, leave out --ip.")
    else:
        print("The tablets must be on the same network. If a firewall asks, allow Python.")
    if others := dict(list(own.items())[1:]):
        print(f"If they cannot open it, try --ip with one of: {network.listed(others)}")
    print("Keep this window open and the computer awake. Press Ctrl-C here to stop.", flush=True)
    if not args.no_browser:
        open_in_browser(projector)


def _why(trouble: BaseException) -> str:
    return f"a kernel could not be made ready ({printable(str(trouble) or 'it took too long')})"


@cache
def _warn_once(why: str) -> None:
    print(f"A tablet that joins now may have to wait: {why}", file=sys.stderr, flush=True)
