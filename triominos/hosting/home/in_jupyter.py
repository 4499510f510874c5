"""Loaded by every Jupyter server where triominos is installed: --lab's, Binder's and a hub's.

It mounts the pages under the server's prefix, behind Jupyter's own login, which is what makes
someone the teacher. The class's door is mounted beside them, behind the children's own token.
"""

import asyncio
import os
import re
from collections.abc import Callable
from datetime import UTC, datetime
from functools import wraps
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyter_server.auth.decorator import allow_unauthenticated, ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import RequestHandler, authenticated
from tornado.websocket import WebSocketHandler

from triominos.hosting.addresses import HOME
from triominos.hosting.classroom.guard import ClassGuard
from triominos.hosting.server.handlers import Handler
from triominos.hosting.server.keys import Keys
from triominos.hosting.server.running import USUAL_PORT
from triominos.hosting.server.shelf import Shelf
from triominos.lessons.own import copy_to, own_folder
from triominos.teacher.record import RECORD_VARIABLE, record_in
from .handlers import door_routes, teachers_routes
from .home import Flags, Home
from .host import Host

_WIDGET = "application/vnd.jupyter.widget-view+json"
_DOOR = "/class"


class JupyterHost(Host):
    own_computer = False

    def __init__(self, root: Path, prefix: str, folder: Path) -> None:
        super().__init__()
        self._root, self._prefix, self._folder = root, prefix, folder
        # On Binder the teacher's folder is the repository's, and not the usual one.
        self.keeps_files = folder == own_folder(None)

    def open_door(self, home: Home, origin: str) -> tuple[ClassGuard, str]:
        """Behind a proxy, only the teacher's browser knows the address that tablets can reach."""
        if not re.fullmatch(r"https?://[\w.:\[\]-]+", origin):
            raise OSError("your browser did not say at which address it has this page.")
        keys = Keys.load("class")
        # A hub keeps the token from day to day, so that printed codes go on working.
        keys.keep(keys.port or USUAL_PORT)
        return ClassGuard(keys, 0, self._prefix + _DOOR), origin

    async def editor_address(self, notebook: str) -> str:
        if not self._folder.is_relative_to(self._root):
            raise OSError(f"this JupyterLab cannot open {self._folder}, where your lessons are.")
        await asyncio.to_thread(copy_to, self._folder)
        path = (self._folder / notebook).relative_to(self._root)
        return f"{self._prefix}/lab/tree/{quote(path.as_posix())}"


class _InJupyter(Handler, JupyterHandler):
    # A Jupyter server has one user, whichever browser they use.
    visitor = "the server's user"

    def note_activity(self) -> None:
        _note_activity(self.settings)


def _behind_the_login(handler: type[Handler]) -> type:
    own: dict[str, Any] = {"note_activity": _InJupyter.note_activity}
    if issubclass(handler, WebSocketHandler):
        own |= {"get": ws_authenticated(handler.get), "check_origin": JupyterHandler.check_origin}
    else:
        own |= {name: authenticated(method) for name, method in _methods(handler).items()}
    return type(handler.__name__, (handler, _InJupyter), own)


def _with_its_own_guard(handler: type[Handler]) -> type:
    """It knows nothing of Jupyter's login. The mark only tells Jupyter that this is meant."""

    def marked(method: Callable[..., Any]) -> Callable[..., Any]:
        # The mark is set on the function, so it must not be one that other handlers share.
        return allow_unauthenticated(wraps(method)(lambda *given: method(*given)))

    own = {name: marked(method) for name, method in _methods(handler).items()}
    return type(handler.__name__, (handler,), own)


def _methods(handler: type[Handler]) -> dict[str, Callable[..., Any]]:
    methods = {name: getattr(handler, name) for name in ("get", "head")}
    return {name: m for name, m in methods.items() if m is not getattr(RequestHandler, name)}


def _note_activity(settings: dict[str, Any]) -> None:
    """Binder ends a server that seems idle."""
    settings["last_activity_times"]["triominos"] = datetime.now(UTC)


def _teachers_folder(root: Path) -> Path:
    """It is the one with copies of the notebooks, as on Binder, or else the usual one."""
    for folder in (root, root / "notebooks"):
        if (folder / HOME).is_file() and os.access(folder, os.W_OK):
            return folder
    return own_folder(None)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:  # noqa: ANN401
    root, prefix = Path(server.root_dir).resolve(), server.base_url.rstrip("/")
    folder = _teachers_folder(root)
    os.environ[RECORD_VARIABLE] = str(record_in(folder))
    home = Home(folder, JupyterHost(root, prefix, folder), Flags())
    home.host.door.note_activity = lambda: _note_activity(server.web_app.settings)
    routes = [
        (re.escape(prefix) + pattern, _behind_the_login(handler), given)
        for pattern, handler, given in teachers_routes(home, Shelf(root, folder))
    ]
    routes += [
        (re.escape(prefix + _DOOR) + pattern, _with_its_own_guard(handler), given)
        for pattern, handler, given in door_routes(home)
    ]
    server.web_app.add_handlers(".*$", routes)
    server.contents_manager.register_pre_save_hook(save_pictures)


def save_pictures(model: dict[str, Any], **_: object) -> None:
    """Save an activity as its picture. Its widget would be an error once the kernel has ended."""
    notebook = model.get("content") if model.get("type") == "notebook" else None
    if not notebook or "widgets" in notebook.get("metadata", {}):
        return
    for cell in notebook.get("cells", ()):
        for output in cell.get("outputs", ()):
            if "image/png" in output.get("data", ()):
                output["data"].pop(_WIDGET, None)
