"""Makes one page of the lesson: starts a kernel, runs the notebook in it, and keeps the HTML."""

import asyncio
import os
from contextlib import suppress
from typing import Any

from voila import __version__ as voila_version
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from .stock import Page

_PATIENCE_SECONDS = 90
# The class has this page alone, so its links to others would lead nowhere.
_NO_LINKS = '<style>a[href*=".ipynb"] { display: none !important; }</style></head>'


class Maker:
    def __init__(self, voila: Any, notebook: str) -> None:  # noqa: ANN401
        self._voila, self._notebook = voila, notebook
        self._exporter = None
        self._page_config = get_page_config(
            "/", voila.app.settings, voila.log, voila.voila_configuration
        )

    async def make(self) -> Page:
        renderer, kernels = await self._renderer(), self._voila.kernel_manager
        environment = os.environ | {"SERVER_SOFTWARE": f"voila/{voila_version}"}
        kernel = await kernels.start_kernel(path="", env=environment)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                html = await renderer.generate_content_str(kernel, kernels.get_kernel(kernel))
            if '"output_type": "error"' in html or "widget-view" not in html:
                raise RuntimeError(f"{self._notebook} did not run")
        except Exception:
            with suppress(AttributeError):
                renderer.executor.kc.stop_channels()
            if kernel in kernels:
                await kernels.shutdown_kernel(kernel, now=True)
            raise
        return Page(kernel, html.replace("</head>", _NO_LINKS, 1).encode())

    async def _renderer(self) -> Any:  # noqa: ANN401
        voila = self._voila
        renderer = NotebookRenderer(
            voila_configuration=voila.voila_configuration,
            traitlet_config=voila.config,
            notebook_path=self._notebook,
            template_paths=voila.template_paths,
            config_manager=voila.config_manager,
            contents_manager=voila.contents_manager,
            base_url="/",
            kernel_spec_manager=voila.kernel_spec_manager,
            page_config=self._page_config,
        )
        await renderer.initialize()
        # Compiling the template again would hold up every child's taps.
        renderer.exporter = self._exporter = self._exporter or renderer.exporter
        # What follows the last activity is only links: the next lesson, practice and the menu.
        while renderer.notebook.cells[-1].cell_type != "code":
            renderer.notebook.cells.pop()
        return renderer
