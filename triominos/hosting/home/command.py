"""`triominos` and `triominos class`, as the teacher sees them in the terminal."""

import asyncio
import os
import signal
import sys
import time
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from ipaddress import IPv4Address

from triominos.hosting.addresses import HOME, PAGES, qr_for_terminal
from triominos.hosting.classroom import network
from triominos.hosting.classroom.steering import Steering
from triominos.hosting.server.guard import Guarded, NotFound, TokenGuard
from triominos.hosting.server.keys import Keys
from triominos.hosting.server.running import (
    LOOPBACK,
    announce,
    choose_port,
    listen,
    local_address,
    on_stop_signal,
    open_in_browser,
)
from triominos.hosting.server.shelf import Shelf
from triominos.lessons.files import packaged
from triominos.lessons.own import find_notebook, own_folder
from triominos.teacher.offers import Offer, shipped_offers
from triominos.teacher.record import RECORD_VARIABLE, USUAL_CLASS, reading, record_in
from triominos.teacher.record.file import RecordFile, RecordTrouble
from triominos.teacher.record.keeping import KeptClass
from . import unended
from .handlers import teachers_routes
from .home import Flags, Home
from .laptop import Laptop

_RETRY_SECONDS = 1
_STOPPING_SECONDS = 30 * 60
# An impatient second Ctrl-C must not throw answers away, before the warning has been read.
_READING_SECONDS = 3


class _ToTheHome(Guarded):
    def get(self) -> None:
        self.redirect(f"/{PAGES}{HOME}?{self.request.query}")


def serve_home(args: Namespace) -> int:
    folder = own_folder(args.folder)
    os.environ[RECORD_VARIABLE] = str(record_in(folder))
    laptop = Laptop(folder, args)
    home = Home(folder, laptop, Flags(args.children, not args.no_record))
    try:
        asyncio.run(_serve(home, laptop, args))
        safe = [_make_safe(kept, laptop) for kept in home.records.values()]
        return 0 if all(safe) else 1
    finally:
        laptop.editor.stop()
        for kept in home.records.values():
            kept.end()


async def _serve(home: Home, laptop: Laptop, args: Namespace) -> None:
    await _open_any_class(home, laptop, args)
    address = _open_the_home(home, args)

    def stop(signal_number: int) -> None:
        # A closed terminal or a shutdown is no wish to end the class, which opens again next time.
        if signal_number == signal.SIGINT and home.steering:
            unended.forget()
        laptop.stopping.set()

    on_stop_signal(stop, patient=True)
    if args.command == "class" and home.steering:
        _announce_the_class(home.steering, address, laptop, not args.no_browser)
    else:
        announce(address, not args.no_browser)
    await laptop.stopping.wait()
    laptop.shut_door()


async def _open_any_class(home: Home, laptop: Laptop, args: Namespace) -> None:
    """The one that the command names, or else one that was not ended."""
    if args.command == "class":
        offer = shipped_offers().get(args.lesson)
        offer = offer or Offer.own(find_notebook(args.lesson, args.folder))
        name = args.name or _class_for_the_command(home)
        picks = replace(home.picks, name=name, language=args.language or "")
        home.picks = picks.with_lesson(picks.name, offer)
        await home.start((await asyncio.to_thread(home.today)).suited(offer))
        return
    picks = home.picks
    home.picks = replace(
        picks, name=args.name or picks.name, language=args.language or picks.language
    )
    if found := unended.find(home.folder):
        laptop.ip = laptop.ip or found["ip"]
        await unended.reopen(home, found)


def _class_for_the_command(home: Home) -> str:
    """With no --class it is the usual one, unless the teacher has only classes that they named."""
    with suppress(RecordTrouble), RecordFile(record_in(home.folder), read_only=True).opened() as db:
        if USUAL_CLASS in reading.classes(db):
            return USUAL_CLASS
    return home.name


def _open_the_home(home: Home, args: Namespace) -> str:
    """It listens to this computer alone. Gives its address."""
    keys = Keys.load("pages", args.new_token)
    if args.command == "class":
        # There, --port is the tablets'. A 0 still asks for any port.
        port = choose_port(0 if args.port == 0 else None, keys, quiet=True)
    else:
        port = choose_port(args.port, keys)
    routes = [
        ("/", _ToTheHome),
        *(
            (pattern, type(handler.__name__, (Guarded, handler), {}), given)
            for pattern, handler, given in teachers_routes(home, Shelf(packaged(), home.folder))
        ),
        (".*", NotFound),
    ]
    listen(routes, LOOPBACK, port, keys, guard=TokenGuard(keys, port))
    return local_address(port, PAGES + HOME, keys.token)


def _make_safe(kept: KeptClass, laptop: Laptop) -> bool:
    """Goes on trying to write what is waiting, and says whether all of it was written."""
    kept.catch_up()
    if not kept.not_yet_safe:
        return True
    warn = laptop.warn
    warn(f"{kept.trouble}\nNot yet safe: {kept.not_yet_safe}.")
    warn("Still trying, so keep this window open. To give up and lose it, press Ctrl-C again.")
    began = time.monotonic()
    with suppress(KeyboardInterrupt):
        while kept.not_yet_safe and time.monotonic() - began < _STOPPING_SECONDS:
            if time.monotonic() - began > _READING_SECONDS:
                signal.signal(signal.SIGINT, signal.default_int_handler)
            time.sleep(_RETRY_SECONDS)
            kept.catch_up()
    warn(f"Lost: {kept.not_yet_safe}." if kept.not_yet_safe else "Everything is now safe.")
    return not kept.not_yet_safe


def _announce_the_class(steering: Steering, home: str, laptop: Laptop, browser: bool) -> None:
    served = steering.served
    plan, places = served.page.plan, served.room.size
    if not plan:
        name = served.page.offer.title
    elif plan.number:
        name = f"{plan.short_name}, {plan.title},"
    else:
        name = f"“{plan.title}”"
    print(f"\n{name} is open for {places} {'child' if places == 1 else 'children'}.")
    print(f"The class is “{steering.kept.name}”.")
    # Windows's older console would print the colours' codes.
    colour = sys.stdout.isatty() and (os.name != "nt" or "WT_SESSION" in os.environ)
    print("\n" + qr_for_terminal(served.address, sys.stdout.encoding or "ascii", colour))
    print(f"    {served.address}\n")
    print(f"Teacher, to see and steer the class: {home}")
    print(f"For the projector: {served.projectors_address}")
    if laptop.ip and IPv4Address(laptop.ip).is_loopback:
        print("Only this computer can open these. For tablets, leave out --ip.")
    else:
        print("The tablets must be on the same network. If a firewall asks, allow Python.")
    if not laptop.ip and (others := laptop.other_networks()):
        print(f"If they cannot open it, try --ip with one of: {network.listed(others)}")
    print("Keep this window open and the computer awake. Press Ctrl-C here to stop.", flush=True)
    if browser:
        open_in_browser(home, served.projectors_address)
