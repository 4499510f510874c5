"""The Python that a site runs: this package and its libraries, as they are installed here."""

import io
import json
import os
import zipfile
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path

from ..i18n import LANGUAGES
from ..i18n.catalogues import FOLDER, compiled
from ..lessons.files import open_notebook, shipped_files
from ..serving.ready_pages import only_code

# Each works without its compiled parts. kernel.py stands in for the rest of what they import.
LIBRARIES = (
    *("anywidget", "comm", "ipywidgets", "traitlets", "typing_extensions"),
    *("chardet", "et_xmlfile", "openpyxl"),
)
_PACKAGE = Path(__file__).parents[1]
_KINDS = ".py", ".bin", ".css", ".js", ".json", ".txt"
_ONLY_ON_A_SERVER = "classroom", "cli", "serving/template"


def packages_zip(cells: Mapping[str, bytes]) -> bytes:
    """`cells` are the files that its pages may ask to have run."""
    files = {**dict(_libraries()), **dict(_own()), **{f"cells/{n}": c for n, c in cells.items()}}
    # As for a server, it fixes every deal.
    files["triominos/site/seed.txt"] = os.environ.get("TRIOMINOS_SEED", "").encode()
    with zipfile.ZipFile(data := io.BytesIO(), "w") as packed:
        for name, content in sorted(files.items()):
            # With no date, the same files make the same build.
            packed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return data.getvalue()


def _libraries() -> Iterator[tuple[str, bytes]]:
    for name in LIBRARIES:
        for file in distribution(name).files or ():
            code = file.parts[0] in (name, f"{name}.py") and file.suffix in (".py", ".bin")
            about = file.name == "METADATA" or file.name.upper().startswith("LICEN")
            if (code and "tests" not in file.parts) or (about and file.parts[0] != ".."):
                yield file.as_posix(), file.read_binary()


def _own() -> Iterator[tuple[str, bytes]]:
    for path in _PACKAGE.rglob("*"):
        name = path.relative_to(_PACKAGE).as_posix()
        if path.suffix in _KINDS and not name.startswith(_ONLY_ON_A_SERVER):
            yield f"triominos/{name}", path.read_bytes()
    for code in LANGUAGES.keys() - {"en"}:
        yield f"triominos/i18n/{code}.mo", compiled(FOLDER / f"{code}.po")
    for path in shipped_files().values():
        yield f"triominos/notebooks/{path.name}", only_code(open_notebook(path))


def without_packages(lock: bytes) -> bytes:
    """Pyodide's list of what it could fetch. A site has none of those."""
    return json.dumps(json.loads(lock) | {"packages": {}}).encode()
