"""Every file of a site. All but its pages and PDFs are in a folder named after what they hold."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from triominos.drawing.canvas import png
from triominos.drawing.palette import PAPER
from triominos.drawing.shapes import Shape, box, moved
from triominos.drawing.tile import draw_tile
from triominos.hosting.server.notebooks import on_a_site
from triominos.hosting.server.ready_pages import ReadyPage
from triominos.languages import LANGUAGES
from triominos.lessons.files import Notebook
from triominos.rules import Tile
from . import printing
from .bundle import library_licences, python_bundle
from .notebooks import OwnLesson, ready_pages, text_notebook
from .runtime import VERSION

# Stands for that folder, until all that names it is known.
_BUILD = "build-to-come"
_HERE = Path(__file__).parent
_NOTICE = f"""\
[← Menu](menu.ipynb)

# Licences

This site runs on Pyodide {VERSION}, unchanged but that its standard library is unpacked. \
Pyodide is under the Mozilla Public License 2.0, and its source code is at \
github.com/pyodide/pyodide. It holds CPython 3.13, built for a browser with Emscripten.
"""


def site_files(own: Sequence[OwnLesson], papers: Sequence[str]) -> dict[str, bytes]:
    """Nothing comes before what it needs, so they can replace an older build's in this order."""
    ready = ready_pages(own, {"print.ipynb": printing.listing(papers), "notices.ipynb": _notices()})
    python = python_bundle({page.file: page.code for page in ready.values()})
    fixed = {"python.bin": python, "icon.png": _icon()}
    pages = {on_a_site(name): _html(page, len(python)) for name, page in ready.items()}
    pages |= {f"manifest-{language}.json": _manifest(language) for language in LANGUAGES}
    every = b"".join(each for files in (fixed, pages) for _, each in sorted(files.items()))
    build = f"build-{sha256(every).hexdigest()[:12]}"
    fixed = {f"{build}/{name}": data for name, data in fixed.items()}
    pages = {name: data.replace(_BUILD.encode(), build.encode()) for name, data in pages.items()}
    packs = printing.packs([each.plan for each in own], papers)
    return fixed | packs | pages | {"service-worker.js": _worker(build, fixed, pages)}


def _html(page: ReadyPage, size: int) -> bytes:
    html = page.html("hosting/site/page.html.j2", build=_BUILD, size=size)
    return re.sub(r'(?<=href=")[\w%.~-]+\.ipynb', lambda link: on_a_site(link[0]), html).encode()


def _notices() -> Notebook:
    """What the licences of the site's Python ask to be passed on with it."""
    files = sorted((_HERE / "notices").glob("*.txt"))
    texts = {file.stem: file.read_text(encoding="utf-8") for file in files} | library_licences()
    cells = [f"## {name}\n\n```\n{text}\n```" for name, text in texts.items()]
    return text_notebook(_NOTICE, *cells)


def _icon() -> bytes:
    """With room for a home screen to round its corners."""
    return png([Shape(box(0, 1.36, 1.36, 0.01), PAPER), *moved(draw_tile(Tile("312")), 0.05j)], 320)


def _manifest(language: str) -> bytes:
    icons = [{"src": f"{_BUILD}/icon.png", "sizes": "512x512", "type": "image/png"}]
    looks = {"display": "standalone", "background_color": PAPER, "icons": icons}
    start = {"start_url": f"./?lang={language}", "scope": "./"}
    return json.dumps({"name": "Triominos", **start, **looks}).encode()


def _worker(build: str, fixed: Mapping[str, bytes], pages: Mapping[str, bytes]) -> bytes:
    def checksum(name: str) -> str:
        return f"sha256-{b64encode(sha256(fixed[name]).digest()).decode()}"

    files = dict.fromkeys(map(quote, pages), "") | {name: checksum(name) for name in fixed}
    start = f"const [BUILD, FILES] = {json.dumps([build, files])};\n"
    return start.encode() + (_HERE / "service-worker.js").read_bytes()
