"""`triominos class`, as the teacher sees it."""

import argparse
import asyncio
import os
import sys
from contextlib import suppress
from ipaddress import IPv4Address

from triominos.hosting.addresses import qr_for_terminal
from triominos.hosting.server.keys import Keys
from triominos.hosting.server.running import choose_port, listen, on_stop_signal, open_in_browser
from triominos.lessons.own import find_notebook, own_folder
from . import network, teachers_page
from .guard import ClassGuard
from .offers import Offer, shipped_offers
from .routes import routes
from .served_class import ServedClass
from .sockets import keep_pages_told
from .steering import Steering


async def serve_class(args: argparse.Namespace) -> None:
    chosen = shipped_offers().get(args.lesson) or Offer.own(find_notebook(args.lesson, args.folder))
    own = network.addresses()
    ip, keys = network.choose(args.ip, own), Keys.load("class", args.new_token)
    port = choose_port(args.port, keys, ip)
    guard = ClassGuard(keys, port)
    served = ServedClass(guard, args.name, args.children, args.language, f"http://{ip}:{port}")
    await served.move_to(chosen)
    steering = Steering(served, own_folder(args.folder), not args.no_record)
    listen(routes(served), ip, port, keys, guard=guard, steering=steering)
    serving = asyncio.gather(steering.today.keep(), keep_pages_told(steering))
    on_stop_signal(serving.cancel)
    _announce(served, args, {} if args.ip else own)
    with suppress(asyncio.CancelledError):
        await serving


def _announce(served: ServedClass, args: argparse.Namespace, own: dict[str, str]) -> None:
    plan = served.page.plan
    name = f"“{plan.title}”" if plan else served.page.offer.title
    name = f"{plan.short_name}, {plan.title}," if plan and plan.number else name
    print(f"\n{name} is open for {args.children} {'child' if args.children == 1 else 'children'}.")
    # Windows's older console would print the colours' codes.
    colour = sys.stdout.isatty() and (os.name != "nt" or "WT_SESSION" in os.environ)
    print("\n" + qr_for_terminal(served.address, sys.stdout.encoding, colour))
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
