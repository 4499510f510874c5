"""`triominos`: the notebooks as pages without code, served by Voilà."""

import asyncio
import logging
import os
import sys
import tempfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from jupyter_server.base.handlers import JupyterHandler
from tornado.ioloop import IOLoop
from tornado.web import HTTPError, RedirectHandler, RequestHandler, authenticated

from ..class_record import RECORD_VARIABLE, record_in
from ..lessons.files import Notebook, open_notebook, packaged
from ..lessons.mistakes import LessonMistake
from ..lessons.own import FOLDER_VARIABLE, PREFIX, unlisted_lessons
from ..lessons.trial import try_notebook
from ..printable import printable
from .keys import Keys
from .notebooks import CELLS_VARIABLE, MENU
from .ready_pages import make_ready
from .running import LOOPBACK, announce, choose_port, on_stop_signal
from .voila_adapter import Server, Template

_MENU_PAGE = f"voila/render/{MENU}"
_KEEP_ABANDONED_KERNEL_SECONDS = 3 * 60 * 60


class _Locked(RequestHandler):
    """In place of Jupyter's log-in form, which talks of commands that a teacher has not run."""

    def get(self) -> None:
        self.set_status(403)
        self.finish(self.settings["voila_jinja2_env"].get_template("locked.html").render())


class _Ready(JupyterHandler):
    """For a page that follows a link with the kernel that it has. If refused, it loads anew."""

    def initialize(self, own: Path | None, template: Callable[[], Template]) -> None:
        self._own, self._template = own, template

    @authenticated
    async def get(self, address: str) -> None:
        files = {each.name: each for each in Path(self.contents_manager.root_dir).glob("*.ipynb")}
        try:
            path = _own_lessons(self._own, address).get(address) or files[address]
            await asyncio.to_thread(try_notebook, path, notebook := open_notebook(path))
            page = make_ready(path, notebook, Path(os.environ[CELLS_VARIABLE]))
        except (KeyError, LessonMistake):
            self.set_status(404)
        else:
            self.write(await self._template().fill(page))


def _own_lessons(folder: Path | None, address: str) -> dict[str, Path]:
    listed = unlisted_lessons(folder) if folder and address.startswith(PREFIX) else {}
    return {PREFIX + path.name: path for path in listed}


def _own_lesson(folder: Path | None, address: str) -> Notebook | None:
    """A broken one stops here, and says why in the terminal and on the page."""
    if not (path := _own_lessons(folder, address).get(address)):
        return None
    try:
        return make_ready(path, open_notebook(path), Path(os.environ[CELLS_VARIABLE])).notebook
    except LessonMistake as mistake:
        print(printable(str(mistake)), file=sys.stderr, flush=True)
        raise HTTPError(422, "%s", mistake) from None


def serve_pages(
    port: int | None,
    open_browser: bool,
    folder: str | None = None,
    new_token: bool = False,
    own: Path | None = None,
) -> None:
    if own:
        os.environ.update({FOLDER_VARIABLE: str(own), RECORD_VARIABLE: str(record_in(own))})
    # Tornado warns of routine things, in words that would alarm a teacher.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    keys = Keys.load("pages", new_token)
    to_menu = {"url": f"/{_MENU_PAGE}", "permanent": False}
    template = cache(lambda: Template("pages", {}))
    server = Server(
        {"cull_idle_timeout": _KEEP_ABANDONED_KERNEL_SECONDS},
        [
            (r"/(?:voila/?|voila/tree.*)?", RedirectHandler, to_menu),
            ("/login", _Locked),
            ("/ready/([^/]+)", _Ready, {"own": own, "template": template}),
        ],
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
    with tempfile.TemporaryDirectory(prefix="triominos-", ignore_cleanup_errors=True) as cells:
        os.environ[CELLS_VARIABLE] = cells
        server.start()
