"""All that the servers use of Voilà, which has no public Python interface.

pyproject.toml caps its version. template/libraries.js does the same for the page.
"""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import nbformat
from jinja2 import DictLoader, Environment
from jupyter_server.services.contents.largefilemanager import LargeFileManager
from tornado.websocket import WebSocketClosedError
from traitlets.config import Config
from voila import __version__ as voila_version
from voila.app import Voila
from voila.notebook_renderer import NotebookRenderer
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler
from voila.utils import get_page_config

from ..lessons.files import Notebook
from .extension import PATIENT_CELLS
from .kernels import KERNEL_ENCRYPTION, Kernel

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
        kernel: type[Kernel],
        kernels: dict[str, object],
        routes: list[Any],
        elsewhere: Elsewhere,
        **options: object,
    ) -> None:
        config = Config(
            VoilaConfiguration={"template": "triominos", "file_allowlist": []},
            VoilaExecutor=PATIENT_CELLS,
            MappingKernelManager={
                "kernel_manager_class": f"{kernel.__module__}.{kernel.__name__}",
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
        # The kernels of such a server are its own, whatever a notebook names.
        self.voila_configuration.attempt_fix_notebook = False
        return self.init_settings()

    def script_folders(self) -> dict[str, list[str]]:
        """By the address under which a page asks for them."""
        return {
            "/voila/static": self.static_paths,
            "/voila/templates/triominos/static": self.static_paths,
            "/voila/labextensions": self.labextensions_path,
        }


class Renderer:
    """Runs a notebook up to its last code cell in a new kernel, and gives the page's HTML."""

    def __init__(self, server: Server, settings: dict[str, Any], notebook: str) -> None:
        self._server, self._notebook = server, notebook
        self._exporter = None
        self._page_config = get_page_config("/", settings, server.log, server.voila_configuration)

    async def start_kernel(self) -> str:
        environment = os.environ | {"SERVER_SOFTWARE": f"voila/{voila_version}"}
        return str(await self._server.kernel_manager.start_kernel(path="", env=environment))

    async def render(self, kernel: str) -> str:
        """Raises if a cell failed, or if a screen is missing."""
        renderer = await self._renderer()
        cells = renderer.notebook.cells
        try:
            manager = self._server.kernel_manager.get_kernel(kernel)
            html: str = await renderer.generate_content_str(kernel, manager)
        finally:
            with suppress(AttributeError):
                renderer.executor.kc.stop_channels()
        screens = sum("screen" in cell.metadata.get("tags", ()) for cell in cells)
        whole = html.count('<div cell-index="') == len(cells)
        if not whole or html.count(' data-widget="') < screens or "<div data-cell-failed" in html:
            raise RuntimeError(f"{self._notebook} did not run")
        return html

    async def _renderer(self) -> Any:  # noqa: ANN401
        server = self._server
        renderer = NotebookRenderer(
            voila_configuration=server.voila_configuration,
            traitlet_config=server.config,
            notebook_path=self._notebook,
            template_paths=server.template_paths,
            config_manager=server.config_manager,
            contents_manager=server.contents_manager,
            base_url="/",
            kernel_spec_manager=server.kernel_spec_manager,
            page_config=self._page_config,
        )
        await renderer.initialize()
        # Compiling the template again would hold up every child's taps.
        renderer.exporter = self._exporter = self._exporter or renderer.exporter
        # What follows the last activity is only links: the next lesson, practice and the menu.
        while renderer.notebook.cells[-1].cell_type != "code":
            renderer.notebook.cells.pop()
        return renderer
