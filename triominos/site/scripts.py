"""Voici's scripts, and what they are told. pyproject.toml pins the versions."""

import json
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_path

from .trouble import SiteTrouble

KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = KERNEL, "anywidget"
# With these listed as loaded, the worker installs nothing.
_LOADED = "micropip", "piplite", "sqlite3", "ipykernel", "comm", "pyodide_kernel", "jedi", "ipython"
_NOT_INSTALLED = 'A site needs more packages. In the project\'s folder, run: pip install ".[site]"'


def script_files() -> dict[str, bytes]:
    if not ((voici := find_spec("voici_core")) and voici.origin):
        raise SiteTrouble(_NOT_INSTALLED)
    folders = {"voici": Path(voici.origin).parent / "static/build"}
    folders |= {f"{name}/static": _shared("labextensions", name, "static") for name in _EXTENSIONS}
    files = {name: data for to, folder in folders.items() for name, data in _in(folder, to)}
    # Voici's own styles come late. These use the same fonts.
    styles = _shared("voila/templates/base/static/voila-style.js")
    return files | {"voici/voila-style.js": styles.read_bytes()}


def page_config(build: str) -> dict[str, Any]:
    """`build` is the folder that has the scripts, from a page."""
    kernel = {
        "pyodideUrl": f"./{build}/python/python.js",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": _LOADED},
    }
    # Voici would run the code cell that it adds to an empty notebook.
    blank = {"cell_type": "raw", "metadata": {}, "source": ""}
    about = {"kernelspec": {"name": "python", "display_name": "Python"}}
    return {
        "fullStaticUrl": f"./{build}/voici",
        "fullLabextensionsUrl": f"./{build}",
        "federated_extensions": [{"name": name, **_entry(name)} for name in _EXTENSIONS],
        "litePluginSettings": {f"{KERNEL}:kernel": kernel},
        "notebookSrc": {"cells": [blank], "metadata": about, "nbformat": 4, "nbformat_minor": 4},
        "jpThemeName": "JupyterLab Light",
    }


def _entry(name: str) -> dict[str, str]:
    package = json.loads(_shared("labextensions", name, "package.json").read_bytes())
    return dict(package["jupyterlab"]["_build"])


def _shared(*parts: str) -> Path:
    if not (found := next(filter(Path.exists, map(Path, jupyter_path(*parts))), None)):
        raise SiteTrouble(_NOT_INSTALLED)
    return found


def _in(folder: Path, to: str) -> Iterator[tuple[str, bytes]]:
    for path in folder.iterdir():
        if path.is_file() and path.suffix != ".map":
            yield f"{to}/{path.name}", path.read_bytes()
