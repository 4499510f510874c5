"""A tablet's first load of a class's lesson, in turns with the release's: its bytes and its CPU."""

import select
import socket
import socketserver
import sys
import threading
from collections import defaultdict
from contextlib import ExitStack, suppress
from statistics import median
from typing import NamedTuple

import psutil
from playwright.sync_api import Playwright, sync_playwright

from harness import troubles
from harness.classroom import with_a_badge
from harness.servers import Server, wait_until
from .browsing import first_button, new_tablet
from .comparing import COMMIT, Table, flags, ours, the_release

THROTTLES = (1, 4)


class Load(NamedTuple):
    megabytes: float
    cpu: float
    seconds: float


class Relay(socketserver.ThreadingTCPServer):
    """Passes each connection on to a port of this computer, and counts the bytes both ways."""

    daemon_threads = True

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.port, self.sizes = port, list[int]()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, tablet: socket.socket, _address: object) -> None:
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)) as server:
            other = {tablet: server, server: tablet}
            for end in other:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                for end in select.select(list(other), [], [])[0]:
                    if not (data := end.recv(1 << 16)):
                        return
                    self.sizes.append(len(data))
                    other[end].sendall(data)


def cpu_seconds(browser: psutil.Process) -> float:
    total = 0.0
    for process in (browser, *browser.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            used = process.cpu_times()
            total += used.user + used.system + used.children_user + used.children_system
    return total


def load(playwright: Playwright, server: Server, throttle: int) -> Load:
    def has_settled() -> bool:
        before = cpu_seconds(browser)
        page.wait_for_timeout(300)
        return cpu_seconds(browser) - before < 0.02

    with Relay(server.port) as relay:
        # The browser goes through the relay, but still names the server's own port to it.
        rule = f"MAP 127.0.0.1:{server.port} 127.0.0.1:{relay.server_address[1]}"
        with new_tablet(playwright, f"--host-resolver-rules={rule}") as (page, browser):
            page.add_init_script(with_a_badge())
            wait_until(has_settled, "the browser to finish starting")
            troubles.throttle(page, throttle)
            before = cpu_seconds(browser)
            seconds = first_button(page, f"{server.address}#Warm-up")
            cpu = cpu_seconds(browser) - before
            # Fonts and the like may still be on their way.
            page.wait_for_timeout(1000)
            assert relay.sizes, "The browser went past the relay"
            megabytes = sum(relay.sizes) / 1e6
        relay.shutdown()
    return Load(megabytes, cpu, seconds)


def main() -> int:
    args = flags(__doc__, rounds=3).parse_args()
    versions, loads = (ours(), the_release(args.cache)), defaultdict(list)
    # Each load is a new child's, and needs a place of its own.
    places = 1 + len(THROTTLES) * args.rounds
    with sync_playwright() as playwright, ExitStack() as running:
        servers = {each: running.enter_context(each.serving(places)) for each in versions}
        for server in servers.values():
            # A server's first load is not counted, since the server may still be starting.
            load(playwright, server, 1)
        for throttle in THROTTLES * args.rounds:
            for version, server in servers.items():
                loads[version, throttle].append(load(playwright, server, throttle))

    def medians(figure: str, throttle: int) -> list[float]:
        return [median(getattr(one, figure) for one in loads[each, throttle]) for each in versions]

    table = Table(COMMIT)
    table.row("Bytes on the wire", "MB", *medians("megabytes", 1), most=0.5)
    for throttle in THROTTLES:
        name = f"to the first button, at throttle {throttle}"
        table.row(f"The tablet's CPU {name}", "s", *medians("cpu", throttle), most_ratio=0.35)
        table.row(f"The time {name}", "s", *medians("seconds", throttle))
    return table.exit_status


if __name__ == "__main__":
    sys.exit(main())
