"""Runs a server as a teacher does: a command that prints an address, stopped with Ctrl-C."""

import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import psutil

TRIOMINOS = (sys.executable, "-m", "triominos")
# The same page server, for notebooks that a test has put in the server's home folder.
_FROM_HOME = (
    "import pathlib; from triominos.hosting import command; "
    "from triominos.hosting.home import command as home; "
    "home.packaged = pathlib.Path.cwd; command.main(['--no-browser', '--port', '0'])"
)
PAGES_FROM_HOME = (sys.executable, "-c", _FROM_HOME)


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return result


def running(processes):
    def runs(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return [*filter(runs, processes)]


class Server:
    def __init__(self, command, home, env):
        home.mkdir(parents=True, exist_ok=True)
        own_home = {"HOME": str(home), "USERPROFILE": str(home)}
        # A server keeps its token here, and must not touch the real one.
        own_home["JUPYTER_DATA_DIR"] = str(home / "jupyter")
        self.output = ""
        self.process = subprocess.Popen(
            command,
            cwd=home,
            env=os.environ | own_home | env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                self.output += line

    def wait_for_address(self, seconds):
        def printed():
            assert self.process.poll() is None, self.output
            return re.search(r"http://127\.0\.0\.1:\d+/\S*token=(\w+)\S*\s", self.output)

        found = wait_until(printed, "the address", seconds)
        self.address, self.token = found[0].strip(), found[1]
        self.port = urlsplit(self.address).port
        self.origin = f"http://127.0.0.1:{self.port}"

    def url(self, path):
        return f"{self.origin}/{path}{'&' if '?' in path else '?'}token={self.token}"

    def kernels(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def of_kernels(self, ask):
        """What `ask` says of each. JupyterLab also starts helpers, which end at any moment."""
        answers = []
        for each in self.kernels():
            with suppress(psutil.NoSuchProcess):
                answers.append(ask(each))
        return answers

    def stop(self, how=signal.SIGINT):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGTERM if os.name == "nt" else how)
        try:
            return self.process.wait(60)
        finally:
            self.kill()
            self._reader.join(10)

    def kill(self):
        if self.process.poll() is None:
            self.of_kernels(psutil.Process.kill)
            self.process.kill()


@contextmanager
def serving(home, *arguments, command=TRIOMINOS, env=None, wait=60):
    server = Server([*command, *map(str, arguments)], home, env or {})
    try:
        server.wait_for_address(wait)
        yield server
    except Exception as error:
        error.add_note(f"The server said:\n{server.output}")
        raise
    finally:
        server.stop()


def a_class(home, lesson, children=1, port=0, **options):
    flags = ["--children", children, "--ip", "127.0.0.1", "--port", port, "--no-browser"]
    return serving(home, "class", lesson, *flags, **options)
