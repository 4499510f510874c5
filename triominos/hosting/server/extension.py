"""Loaded by every Jupyter server where triominos is installed: --lab's, Binder's and a hub's.

It mounts the pages under the server's prefix, behind Jupyter's own login.
"""

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import authenticated

from . import handlers
from .shelf import Shelf

_WIDGET = "application/vnd.jupyter.widget-view+json"


class _InJupyter(handlers.Handler, JupyterHandler):
    # A Jupyter server has one user, whichever browser they use.
    visitor = "the server's user"

    def note_activity(self) -> None:
        """Binder ends a server that seems idle, so each tap counts as activity."""
        self.settings["last_activity_times"]["triominos"] = datetime.now(UTC)


class _OldAddress(handlers.OldAddress, _InJupyter):
    get = authenticated(handlers.OldAddress.get)  # type: ignore[assignment]


class _Page(handlers.NotebookPage, _InJupyter):
    get = authenticated(handlers.NotebookPage.get)  # type: ignore[assignment]
    head = authenticated(handlers.NotebookPage.head)  # type: ignore[assignment]


class _Socket(handlers.PageSocket, _InJupyter):
    get = ws_authenticated(handlers.PageSocket.get)
    check_origin = JupyterHandler.check_origin  # type: ignore[assignment]
    note_activity = _InJupyter.note_activity


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:  # noqa: ANN401
    shelf, prefix = Shelf(Path(server.root_dir)), re.escape(server.base_url.rstrip("/"))
    routes = [
        (prefix + handlers.OLD_PAGE, _OldAddress),
        (prefix + handlers.PAGE, _Page, {"shelf": shelf}),
        (prefix + handlers.SOCKET, _Socket, {"open_pages": shelf.open_pages}),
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
