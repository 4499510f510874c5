"""`triominos`: the notebooks as pages without code, served by Voilà."""

import logging
import os
import sys
from functools import partial
from pathlib import Path

from tornado.ioloop import IOLoop
from tornado.web import HTTPError, RedirectHandler, RequestHandler

from ..lessons.files import Notebook
from ..lessons.mistakes import LessonMistake
from ..lessons.own import FOLDER_VARIABLE, PREFIX, unlisted_lessons
from ..lessons.reading import read_lesson
from ..printable import printable
from .kernels import Kernel
from .keys import Keys
from .notebooks import MENU, packaged
from .running import LOOPBACK, announce, choose_port, on_stop_signal
from .voila_adapter import Server

_MENU_PAGE = f"voila/render/{MENU}"
_KEEP_ABANDONED_KERNEL_SECONDS = 3 * 60 * 60


class _Locked(RequestHandler):
    """In place of Jupyter's log-in form, which talks of commands that a teacher has not run."""

    def get(self) -> None:
        self.set_status(403)
        self.finish(self.settings["voila_jinja2_env"].get_template("locked.html").render())


def _own_lesson(folder: Path | None, address: str) -> Notebook | None:
    """A broken one stops here, and says why in the terminal and on the page."""
    listed = unlisted_lessons(folder) if folder and address.startswith(PREFIX) else {}
    for path, notebook in listed.items():
        if address == PREFIX + path.name:
            try:
                read_lesson(path, notebook)
            except LessonMistake as mistake:
                print(printable(str(mistake)), file=sys.stderr, flush=True)
                raise HTTPError(422, "%s", mistake) from None
            return notebook
    return None


def serve_pages(
    port: int | None,
    open_browser: bool,
    folder: str | None = None,
    new_token: bool = False,
    own: Path | None = None,
) -> None:
    if own:
        os.environ[FOLDER_VARIABLE] = str(own)
    # Tornado warns of routine things, in words that would alarm a teacher.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    keys = Keys.load("pages", new_token)
    to_menu = {"url": f"/{_MENU_PAGE}", "permanent": False}
    server = Server(
        Kernel,
        {"cull_idle_timeout": _KEEP_ABANDONED_KERNEL_SECONDS},
        [(r"/(?:voila/?|voila/tree.*)?", RedirectHandler, to_menu), ("/login", _Locked)],
        partial(_own_lesson, own),
        root_dir=folder or str(packaged()),
        ip=LOOPBACK,
        port=choose_port(port, keys),
        token=keys.token,
        cookie_secret=keys.cookie_secret.encode(),
        log_level="ERROR",
    )
    loop = IOLoop.current()
    loop.add_callback(lambda: announce(server.port, _MENU_PAGE, keys.token, open_browser))
    on_stop_signal(loop.stop)
    server.start()
