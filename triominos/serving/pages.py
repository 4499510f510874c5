"""`triominos`: the notebooks as pages without code, served by Voilà."""

import logging

from tornado.ioloop import IOLoop
from tornado.web import RedirectHandler, RequestHandler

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


def serve_pages(
    port: int | None, open_browser: bool, folder: str | None = None, new_token: bool = False
) -> None:
    # Tornado warns of routine things, in words that would alarm a teacher.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    keys = Keys.load("pages", new_token)
    to_menu = {"url": f"/{_MENU_PAGE}", "permanent": False}
    server = Server(
        Kernel,
        {"cull_idle_timeout": _KEEP_ABANDONED_KERNEL_SECONDS},
        [(r"/(?:voila/?|voila/tree.*)?", RedirectHandler, to_menu), ("/login", _Locked)],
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
