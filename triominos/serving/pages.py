"""`triominos`: the notebooks as pages without code, served by Voilà."""

import logging
from typing import Any

from tornado.ioloop import IOLoop
from tornado.web import RedirectHandler, RequestHandler
from traitlets.config import Config
from voila.app import Voila

from .kernels import KERNEL_CLASS, KERNEL_ENCRYPTION, STAY_DEAD
from .keys import Keys
from .notebooks import MENU, packaged
from .running import LOOPBACK, announce, choose_port, on_stop_signal

_MENU_PAGE = f"voila/render/{MENU}"
_KEEP_ABANDONED_KERNEL_SECONDS = 3 * 60 * 60


class _Locked(RequestHandler):
    """In place of Jupyter's log-in form, which talks of commands that a teacher has not run."""

    def get(self) -> None:
        self.set_status(403)
        self.finish(self.settings["voila_jinja2_env"].get_template("locked.html").render())


class _Pages(Voila):
    def init_handlers(self) -> list[Any]:
        to_menu = (
            r"/(?:voila/?|voila/tree.*)?",
            RedirectHandler,
            {"url": f"/{_MENU_PAGE}", "permanent": False},
        )
        return [to_menu, ("/login", _Locked), *super().init_handlers()]


def serve_pages(
    port: int | None, open_browser: bool, folder: str | None = None, new_token: bool = False
) -> None:
    # Tornado warns of routine things, in words that would alarm a teacher.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    keys = Keys.load("pages", new_token)
    config = Config(
        VoilaConfiguration={"template": "triominos", "file_allowlist": []},
        MappingKernelManager={
            "cull_idle_timeout": _KEEP_ABANDONED_KERNEL_SECONDS,
            "kernel_manager_class": KERNEL_CLASS,
            "transport_encryption": KERNEL_ENCRYPTION,
        },
        KernelRestarter=STAY_DEAD,
    )
    server = _Pages(
        config=config,
        # Nobody's voila.json may open the server to the network or show the code.
        config_file_paths=[],
        root_dir=folder or str(packaged()),
        ip=LOOPBACK,
        port=choose_port(port, keys),
        token=keys.token,
        cookie_secret=keys.cookie_secret.encode(),
        open_browser=False,
        log_level="ERROR",
    )
    server.initialize([])
    loop = IOLoop.current()
    loop.add_callback(lambda: announce(server.port, _MENU_PAGE, keys.token, open_browser))
    on_stop_signal(loop.stop)
    server.start()
