"""All the Python that a site runs, as one download: Pyodide, this package and its libraries."""

import gzip
import io
import json
import os
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import distribution
from pathlib import Path

from triominos.languages import LANGUAGES
from triominos.languages.catalogues import FOLDER, compiled
from triominos.lessons.files import open_notebook, packaged, python_in, shipped_files
from triominos.tutor.results import AFTER, BEFORE
from .runtime import runtime_files

# Each works without its compiled parts. in_browser.py stands in for the rest of what they import.
LIBRARIES = (
    *("anywidget", "comm", "ipywidgets", "traitlets", "typing_extensions"),
    *("chardet", "et_xmlfile", "openpyxl"),
)
_PACKAGE = Path(__file__).parents[2]
_KINDS = ".py", ".bin", ".css", ".html", ".js", ".json", ".txt"
_NOT_IN_A_BROWSER = (
    "hosting/classroom",
    "hosting/command",
    "hosting/home",
    "hosting/site/notices",
    "teacher/guide",
    "teacher/planning",
    "teacher/print_pack",
)
_STANDARD = "/lib/python3.13"
_INSTALLED = f"{_STANDARD}/site-packages"
# A page with no activity spends its time on loading what the next page will need.
_MEANWHILE = "import triominos.activities, triominos.blocks; triominos.lessons.tasks.load('screen')"


def python_bundle(code: Mapping[str, Sequence[str]]) -> bytes:
    """`code` is what its pages may ask to have run. worker.js describes the format."""
    files = _pyodide()
    files |= {f"{_INSTALLED}/{name}": data for name, data in (*_libraries(), *_own())}
    # Pyodide tells Python to keep no bytecode, and this is the first chance to say otherwise.
    files[f"{_INSTALLED}/sitecustomize.py"] = b"import sys\nsys.dont_write_bytecode = False\n"
    # As for a server, the seed fixes every deal.
    site = {"code": {**code, "": [_MEANWHILE]}, "seed": os.environ.get("TRIOMINOS_SEED", "")}
    files[f"{_INSTALLED}/triominos/hosting/site/site.json"] = json.dumps(
        site, sort_keys=True
    ).encode()
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    # With no date, the same files make the same build.
    return gzip.compress(b"".join([index, b"\n", *(files[name] for name in names)]), mtime=0)


def library_licences() -> dict[str, str]:
    return {
        f"{name}: {file.name}": file.read_text(encoding="utf-8")
        for name in LIBRARIES
        for file in distribution(name).files or ()
        if file.name.upper().startswith("LICEN") and file.parts[0].endswith(".dist-info")
    }


def _pyodide() -> dict[str, bytes]:
    files = runtime_files()
    with zipfile.ZipFile(io.BytesIO(files.pop("python_stdlib.zip"))) as library:
        names = [name for name in library.namelist() if not name.endswith("/")]
        files |= {f"{_STANDARD}/{name}": library.read(name) for name in names}
    zipfile.ZipFile(empty := io.BytesIO(), "w").close()
    # The lock file lists what Pyodide could fetch. A site has none of those.
    lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    return files | {"empty.zip": empty.getvalue(), "pyodide-lock.json": json.dumps(lock).encode()}


def _libraries() -> Iterator[tuple[str, bytes]]:
    for name in LIBRARIES:
        for file in distribution(name).files or ():
            code = file.parts[0] in (name, f"{name}.py") and file.suffix in (".py", ".bin")
            # anywidget reads its own version from its METADATA.
            if (code and "tests" not in file.parts) or file.name == "METADATA":
                yield file.as_posix(), file.read_binary()


def _own() -> Iterator[tuple[str, bytes]]:
    for path in _PACKAGE.rglob("*"):
        name = path.relative_to(_PACKAGE).as_posix()
        if path.suffix in _KINDS and not name.startswith(_NOT_IN_A_BROWSER):
            yield f"triominos/{name}", path.read_bytes()
    for code in LANGUAGES.keys() - {"en"}:
        yield f"triominos/languages/{code}.mo", compiled(FOLDER / f"{code}.po")
    checks = [packaged() / f"check-{when}.ipynb" for when in (BEFORE, AFTER)]
    # `Lesson(4)` reads a shipped notebook, of which it needs only the code.
    for path in (*shipped_files().values(), *checks):
        cells = [{"cell_type": "code", "source": each} for each in python_in(open_notebook(path))]
        yield f"triominos/notebooks/{path.name}", json.dumps({"cells": cells}).encode()
