"""All that the servers use of Voilà, which has no public Python interface.

pyproject.toml caps its version. template/libraries.js does the same for the page.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import nbformat
from jinja2 import DictLoader, Environment
from jupyter_server.services.contents.largefilemanager import LargeFileManager
from tornado.websocket import WebSocketClosedError
from traitlets.config import Config
from voila.app import Voila
from voila.exporter import VoilaExporter
from voila.paths import collect_template_paths
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler
from voila.utils import get_page_config

from ..lessons.files import Notebook, packaged
from .extension import PATIENT_CELLS
from .kernels import KERNEL_ENCRYPTION, PageKernel
from .ready_pages import ReadyPage

Elsewhere = Callable[[str], Notebook | None]


class Channels(VoilaKernelWebsocketHandler):
    """A page's socket to its kernel. It may close at any moment, which is no error."""

    async def open(self, kernel_id: str) -> None:
        with suppress(WebSocketClosedError):
            await super().open(kernel_id)

    def write_message(self, message: bytes | dict[str, Any], binary: bool = False) -> None:
        with suppress(WebSocketClosedError):
            if sending := super().write_message(message, binary):
                sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())


class _Contents(LargeFileManager):
    elsewhere: Elsewhere

    def get(self, path: str, *args: Any, **options: Any) -> Any:  # noqa: ANN401
        if not (notebook := self.elsewhere(path)):
            return super().get(path, *args, **options)  # type: ignore[no-untyped-call]
        return {
            "type": "notebook",
            "path": path,
            "content": nbformat.reads(json.dumps(notebook), 4),
        }


class Server(Voila):
    """`routes` come before Voilà's own. `options` are those of its application class.

    `elsewhere` gives the notebook for an address, if that is not in the root folder.
    """

    def __init__(
        self,
        kernels: dict[str, object],
        routes: list[Any],
        elsewhere: Elsewhere,
        **options: object,
    ) -> None:
        config = Config(
            VoilaConfiguration={
                "template": "triominos",
                "file_allowlist": [],
                # `.[site]` installs it, and it works only in a site.
                "extension_denylist": ["@jupyterlite/pyodide-kernel-extension"],
                "resources": {"triominos": {"server": "pages"}},
            },
            VoilaExecutor=PATIENT_CELLS,
            MappingKernelManager={
                "kernel_manager_class": f"{PageKernel.__module__}.{PageKernel.__name__}",
                "transport_encryption": KERNEL_ENCRYPTION,
                **kernels,
            },
            # A restarted kernel would have no widgets. Left dead, its page notices and mends.
            KernelRestarter={"restart_limit": 0},
        )
        # Nobody's voila.json may open the server to the network or show the code.
        super().__init__(config=config, config_file_paths=[], open_browser=False, **options)
        self._routes, self._elsewhere = routes, elsewhere
        self.initialize([])

    def init_settings(self) -> dict[str, Any]:
        # Jupyter's own error pages fail inside Voilà, each with a traceback in the terminal.
        plain = DictLoader({"error.html": "{{ status_code }} {{ status_message }}"})
        settings = super().init_settings()
        settings["contents_manager"] = self.contents_manager = _Contents(parent=self)
        self.contents_manager.elsewhere = self._elsewhere
        return {**settings, "jinja2_env": Environment(loader=plain, autoescape=True)}

    def init_handlers(self) -> list[Any]:
        channels = (r"/api/kernels/(?P<kernel_id>[\w-]+)/channels", Channels)
        return [*self._routes, channels, *super().init_handlers()]

    def settings_for_own_routes(self, connection_dir: str) -> dict[str, Any]:
        """For a server that answers none of Voilà's routes, in place of `start`."""
        self.connection_dir = connection_dir
        return self.init_settings()

    def page_config(self, settings: dict[str, Any]) -> dict[str, Any]:
        return dict(get_page_config("/", settings, self.log, self.voila_configuration))

    def script_folders(self) -> dict[str, list[str]]:
        """By the address under which a page asks for them."""
        return {
            "/voila/static": self.static_paths,
            "/voila/templates/triominos/static": self.static_paths,
            "/voila/labextensions": self.labextensions_path,
        }


class Template:
    """Writes ready pages. `kind` is the server's, and `config` is what Voilà's script reads."""

    # Stands for the id of whichever kernel a page is given.
    KERNEL = "kernel-to-come"

    def __init__(self, kind: str, config: dict[str, Any], base_url: str = "/") -> None:
        self._kind, self._config, self._base_url = kind, config, base_url
        self._exporter = VoilaExporter(
            template_paths=collect_template_paths(["voila", "nbconvert"], "triominos"),
            template_name="triominos",
            template_file="site.html.j2" if kind == "site" else "index.html.j2",
            contents_manager=LargeFileManager(root_dir=str(packaged())),
            base_url=base_url,
            show_margins=False,
            exclude_input=True,
            exclude_input_prompt=True,
            exclude_output_prompt=True,
        )

    async def fill(self, page: ReadyPage, **more: object) -> str:
        """`more` is for our own template, in `resources.triominos`."""
        resources = {
            "base_url": self._base_url,
            "theme": "light",
            "metadata": {"name": "Triominos"},
            "triominos": {"server": self._kind, "cells": page.cells, **more},
        }
        frontend = "voici" if self._kind == "site" else "voila"
        context = {
            "frontend": frontend,
            "main_js": f"{frontend}.js",
            "kernel_start": lambda _notebook: self.KERNEL,
            "cell_generator": lambda notebook, _kernel: notebook.cells,
        }
        config = self._config | {"jupyterLabTheme": "light"}
        pieces = self._exporter.generate_from_notebook_node(
            nbformat.reads(json.dumps(page.notebook), 4), resources, context, config
        )
        return "".join([piece async for piece, _resources in pieces])
