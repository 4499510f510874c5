"""A site, built as a teacher builds it, on a plain file server."""

import os
import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from . import SEED
from .servers import TRIOMINOS

KEPT = "navigator.serviceWorker.getRegistration().then((its) => its?.active?.state === 'activated')"


def build(folder, *lessons):
    line = [*TRIOMINOS, "site", folder, *lessons, "--paper", "a4", "--folder", folder / "none"]
    env = os.environ | {"TRIOMINOS_SEED": str(SEED)}
    done = subprocess.run(line, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def file_server(root, port=0):
    """Serves the folder, and gives the server's address."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(_Quiet, directory=root)) as server:
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
