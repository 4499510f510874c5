"""A notebook's page, made with no kernel. It has an empty place for each activity.

opener.py makes the activities, from the cells that are put by for it here.
"""

import json
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from IPython.core.formatters import DisplayFormatter

from ..drawing.picture import making_a_page
from ..lessons.files import Notebook, python_in, title_in
from ..lessons.outline import laid_out
from ..lessons.plan import LessonPlan
from ..lessons.reading import Screen, read_cells
from ..lessons.running import Ran
from ..lessons.trial import try_notebook

_KINDS = "code", "markdown"
_WIDGET = "application/vnd.jupyter.widget-view+json"


class ReadyPage(NamedTuple):
    """`notebook` has its outputs, and `cells` names the file that a kernel is to run."""

    notebook: Notebook
    cells: str
    plan: LessonPlan | None


def make_ready(path: Path, notebook: Notebook, folder: Path) -> ReadyPage:
    """Raises LessonMistake."""
    try_notebook(path, notebook)
    plain, is_lesson = _plain(notebook), title_in(notebook) is not None
    # A lesson's screens stand aside by themselves. Any other would be built for nothing.
    screens = ["screen" in cell["metadata"]["tags"] and not is_lesson for cell in _code(plain)]
    making = making_a_page.set(True)
    try:
        sources = [
            "" if skip else cell["source"] for cell, skip in zip(_code(plain), screens, strict=True)
        ]
        plan, ran = read_cells(path, sources)
        shown = laid_out(plain, plan, ran)
        for cell, each, skip in zip(_code(shown), ran, screens, strict=True):
            cell["outputs"] = _outputs(Ran([Screen()], "") if skip else each)
    finally:
        making_a_page.reset(making)
    name = f"{crc32(text := only_code(notebook)):08x}.ipynb"
    if not (folder / name).exists():
        (folder / name).write_bytes(text)
    return ReadyPage(shown, name, plan)


def _code(notebook: Notebook) -> list[dict[str, Any]]:
    return [c for c in notebook["cells"] if c["cell_type"] == "code" and c["source"].strip()]


def _plain(notebook: Notebook) -> Notebook:
    """Only what a page shows. nbconvert refuses a notebook for any oddity that an editor left."""
    cells = [_plain_cell(each) for each in notebook["cells"] if each.get("cell_type") in _KINDS]
    title = notebook.get("metadata", {}).get("title", "Triominos")
    return {"cells": cells, "metadata": {"title": title}, "nbformat": 4, "nbformat_minor": 4}


def _plain_cell(cell: dict[str, Any]) -> dict[str, Any]:
    about = cell.get("metadata", {})
    metadata = {"tags": [*dict.fromkeys(about.get("tags", ()))]}
    if "alt" in about:
        metadata["alt"] = about["alt"]
    plain = {"cell_type": cell["cell_type"], "source": cell["source"], "metadata": metadata}
    if cell["cell_type"] == "code":
        return plain | {"outputs": [], "execution_count": None}
    return plain | {"attachments": cell.get("attachments", {})}


def only_code(notebook: Notebook) -> bytes:
    cells = [{"cell_type": "code", "source": source} for source in python_in(notebook)]
    return json.dumps({"cells": cells}).encode()


def _outputs(ran: Ran) -> list[dict[str, Any]]:
    outputs: list[dict[str, Any]] = []
    if ran.printed:
        outputs.append({"output_type": "stream", "name": "stdout", "text": ran.printed})
    for value in ran.shown:
        data = {_WIDGET: {}} if isinstance(value, Screen) else _formats(value)
        data = {_WIDGET: {"model_id": ""}} if _WIDGET in data else data
        outputs.append({"output_type": "display_data", "data": data, "metadata": {}})
    return outputs


def _formats(value: object) -> dict[str, Any]:
    return dict(DisplayFormatter().format(value)[0])  # type: ignore[no-untyped-call]
