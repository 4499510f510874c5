"""Ordinary events put no traceback in the teacher's terminal."""

import os
import socket
import struct
import subprocess
import sys
from pathlib import Path

import pytest

from harness.servers import TRIOMINOS, serving
from harness.tablet import Tablet, run_tablets
from triominos.hosting.server.open_pages import UNKNOWN

PLAY = "triominos/play.ipynb"
# Ctrl-C comes as the named module is about to load.
INTERRUPTING = """import signal, sys
class Finder:
    def find_spec(name, *_):
        if name == %r:
            signal.signal(signal.SIGINT, signal.default_int_handler)
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Finder)"""
SCRIPT = [Path(sys.executable).with_name("triominos")]


@pytest.mark.parametrize(
    ("command", "module", "quiet"),
    [
        (SCRIPT, "triominos.rules", True),
        (TRIOMINOS, "triominos.rules", True),
        (SCRIPT, "ipywidgets", True),
        ([sys.executable, "-c", "import triominos"], "triominos.rules", False),
    ],
)
def test_an_early_ctrl_c_ends_the_command_silently(tmp_path, command, module, quiet):
    (tmp_path / "sitecustomize.py").write_text(INTERRUPTING % module)
    env = os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{os.environ['PYTHONPATH']}"}
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode != 0, done.stderr == "") == (True, quiet)


def cut(tablet):
    """As when the Wi-Fi drops: no goodbye, and the answers have nowhere to go."""
    stream = tablet.socket.protocol.stream
    stream.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    stream.close()


@pytest.mark.parametrize("kind", ["", "class play --children 1 --ip 127.0.0.1"])
def test_a_cut_socket_and_a_page_from_before_a_restart(tmp_path, kind):
    async def visit(server):
        tablet = Tablet(server.origin)
        await tablet.load(server.url(PLAY))
        for _ in range(3):
            await tablet.connect()
            cut(tablet)
            await tablet.connect()
            await tablet.fetch_widgets()
            tablet.sent += 1
            opening = {"open": tablet.cells, "language": "", "turn": 0}
            tablet.write(number=tablet.sent, message=opening)
            cut(tablet)
            await tablet.connect()
            tablet.write(number=tablet.sent, message=opening)
            await tablet.until(lambda: tablet.heard == tablet.sent)
        tablet.begin_again()
        tablet.seen = 7
        await tablet.connect()
        await tablet.until(lambda: tablet.socket.close_code == UNKNOWN)

    with serving(tmp_path, *kind.split(), "--no-browser", "--port", 0) as server:
        run_tablets(visit(server))
    assert server.output.partition("to stop.\n")[2] == ""


def test_a_server_that_hangs_as_it_stops_is_ended_with_its_kernels():
    script = """
import signal, subprocess, sys
from tornado.ioloop import IOLoop
from triominos.hosting.server import running
running.STOPPING_SECONDS = 0.1
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
running.on_stop_signal(lambda _signal: None)
IOLoop.current().add_callback(signal.raise_signal, signal.SIGINT)
IOLoop.current().start()"""
    # The kernel's stand-in shares the pipes, so this returns only once both have ended.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
