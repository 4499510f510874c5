"""`triominos class`, as the teacher sees it in the terminal."""

import argparse
import asyncio
import os
import signal
import sys
import time
from contextlib import suppress
from ipaddress import IPv4Address

from triominos.hosting.addresses import qr_for_terminal
from triominos.hosting.server.keys import Keys
from triominos.hosting.server.running import choose_port, listen, on_stop_signal, open_in_browser
from triominos.lessons.own import find_notebook, own_folder
from triominos.teacher.offers import Offer, shipped_offers
from triominos.teacher.record import class_list
from triominos.teacher.record.keeping import KeptClass
from . import network, teachers_page
from .guard import ClassGuard, Role
from .routes import routes
from .served_class import ServedClass
from .sockets import keep_pages_told
from .steering import Steering

_RETRY_SECONDS = 1
# The class list and the children's work are in the record, so it is worth a short wait.
_STARTING_SECONDS = 15
_STOPPING_SECONDS = 30 * 60
# An impatient second Ctrl-C must not throw answers away, before the warning has been read.
_READING_SECONDS = 3


def serve_class(args: argparse.Namespace) -> int:
    kept = asyncio.run(_serve(args))
    try:
        return 0 if _make_safe(kept) else 1
    finally:
        kept.end()


async def _serve(args: argparse.Namespace) -> KeptClass:
    chosen = shipped_offers().get(args.lesson) or Offer.own(find_notebook(args.lesson, args.folder))
    own = network.addresses()
    ip, keys = network.choose(args.ip, own), Keys.load("class", args.new_token)
    port = choose_port(args.port, keys, ip)
    guard = ClassGuard(keys, port)
    served = ServedClass(guard, args.children, args.language, f"http://{ip}:{port}")
    await served.move_to(chosen)
    # Two children often share a tablet, so few tablets need not mean a small class.
    size = min(max(args.children, class_list.USUAL_SIZE), class_list.MOST_CHILDREN)
    steering = Steering(served, own_folder(args.folder), args.name, size, not args.no_record)
    await _wait_for_the_record(steering.kept)
    guard.on_used = lambda role: _link_was_used(steering, role)
    server = listen(routes(served), ip, port, keys, guard=guard, steering=steering)
    serving = asyncio.gather(_keep_the_record(steering.kept), keep_pages_told(steering))
    on_stop_signal(serving.cancel, patient=True)
    _announce(served, args, {} if args.ip else own)
    with suppress(asyncio.CancelledError):
        await serving
    server.stop()
    return steering.kept


async def _wait_for_the_record(kept: KeptClass) -> None:
    if not kept.has_begun:
        _warn(f"{kept.trouble} Waiting for it, for {_STARTING_SECONDS} seconds at most.")
    give_up_at = time.monotonic() + _STARTING_SECONDS
    while not kept.has_begun and time.monotonic() < give_up_at:
        await asyncio.sleep(_RETRY_SECONDS)
        await asyncio.to_thread(kept.catch_up)


async def _keep_the_record(kept: KeptClass) -> None:
    said = ""
    while True:
        trouble = kept.not_kept
        if kept.trouble:
            trouble = f"{kept.trouble} The lesson goes on, and its answers wait to be written."
        if trouble != said:
            _warn(trouble or "The record can be written again, and everything is safe in it.")
            said = trouble
        await asyncio.sleep(_RETRY_SECONDS)
        await asyncio.to_thread(kept.catch_up)


def _make_safe(kept: KeptClass) -> bool:
    """Goes on trying to write what is waiting, and says whether all of it was written."""
    kept.catch_up()
    if not kept.not_yet_safe:
        return True
    _warn(f"{kept.trouble}\nNot yet safe: {kept.not_yet_safe}.")
    _warn("Still trying, so keep this window open. To give up and lose it, press Ctrl-C again.")
    began = time.monotonic()
    with suppress(KeyboardInterrupt):
        while kept.not_yet_safe and time.monotonic() - began < _STOPPING_SECONDS:
            if time.monotonic() - began > _READING_SECONDS:
                signal.signal(signal.SIGINT, signal.default_int_handler)
            time.sleep(_RETRY_SECONDS)
            kept.catch_up()
    _warn(f"Lost: {kept.not_yet_safe}." if kept.not_yet_safe else "Everything is now safe.")
    return not kept.not_yet_safe


def _warn(words: str) -> None:
    # The terminal may have been closed, and the record must still be written.
    with suppress(OSError):
        print(words, file=sys.stderr, flush=True)


def _link_was_used(steering: Steering, role: Role) -> None:
    steering.for_teacher.set()
    if role is Role.COMPUTER:
        address = teachers_page.address(steering.served, role)
        print(f"Teacher, that link is now used. If you need another: {address}", flush=True)


def _announce(served: ServedClass, args: argparse.Namespace, own: dict[str, str]) -> None:
    plan = served.page.plan
    if not plan:
        name = served.page.offer.title
    elif plan.number:
        name = f"{plan.short_name}, {plan.title},"
    else:
        name = f"“{plan.title}”"
    print(f"\n{name} is open for {args.children} {'child' if args.children == 1 else 'children'}.")
    # Windows's older console would print the colours' codes.
    colour = sys.stdout.isatty() and (os.name != "nt" or "WT_SESSION" in os.environ)
    print("\n" + qr_for_terminal(served.address, sys.stdout.encoding, colour))
    print(f"    {served.address}\n")
    print(f"Teacher, to see and steer the class: {teachers_page.address(served, Role.COMPUTER)}")
    projector = f"{served.origin}/projector?token={served.guard.projectors_token}"
    print(f"For the projector: {projector}")
    if args.ip and IPv4Address(args.ip).is_loopback:
        print("Only this computer can open these. For tablets, leave out --ip.")
    else:
        print("The tablets must be on the same network. If a firewall asks, allow Python.")
    others = dict(list(own.items())[1:])
    if others:
        print(f"If they cannot open it, try --ip with one of: {network.listed(others)}")
    print("Keep this window open and the computer awake. Press Ctrl-C here to stop.", flush=True)
    if not args.no_browser:
        open_in_browser(projector)
