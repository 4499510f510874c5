"""Loaded by every Jupyter server where triominos is installed: --lab's, Binder's and a hub's."""

from typing import Any

from traitlets.config import Config

# nbclient would wait four seconds for a cell's output, and then go on without it.
PATIENT_CELLS = {"iopub_timeout": 60, "raise_on_iopub_timeout": True}
_WIDGET = "application/vnd.jupyter.widget-view+json"


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:  # noqa: ANN401
    server.config.VoilaExecutor = Config(PATIENT_CELLS | server.config.VoilaExecutor)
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
