"""Every file of a site. All but its pages and PDFs are in a folder named after what they hold."""

import asyncio
import json
import re
import tempfile
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from ..drawing.canvas import png
from ..drawing.palette import PAPER
from ..drawing.shapes import Shape, box, moved
from ..drawing.svg import address, svg
from ..drawing.tile import draw_tile
from ..drawing.tokens import draw_token
from ..rules import Tile
from ..serving.notebooks import on_a_site
from ..serving.ready_pages import ReadyPage
from ..serving.voila_adapter import Template
from . import printing
from .notebooks import OwnLesson, ready_pages
from .packages import packages_zip, without_packages
from .runtime import runtime_files
from .scripts import page_config, script_files

# Stands for that folder, until all that names it is known.
_BUILD = "build-to-come"
_HERE = Path(__file__).parent


def site_files(own: Sequence[OwnLesson], papers: Sequence[str]) -> dict[str, bytes]:
    """Nothing comes before what it needs, so they can replace an older build's in this order."""
    fixed, python = script_files(), runtime_files()
    with tempfile.TemporaryDirectory(prefix="triominos-") as scratch:
        ready = ready_pages(own, {"print.ipynb": printing.listing(papers)}, Path(scratch))
        cells = {each.cells: Path(scratch, each.cells).read_bytes() for each in ready.values()}
    python["packages.zip"] = packages_zip(cells)
    python["pyodide-lock.json"] = without_packages(python["pyodide-lock.json"])
    pages = asyncio.run(_pages(ready, {name: len(data) for name, data in python.items()}))
    fixed |= {f"python/{name}": data for name, data in python.items()}
    fixed |= {"python/python.js": (_HERE / "python.js").read_bytes(), "icon.png": _icon()}
    pages["manifest.json"] = _manifest()
    every = b"".join(each for files in (fixed, pages) for _, each in sorted(files.items()))
    build = f"build-{sha256(every).hexdigest()[:12]}"
    fixed = {f"{build}/{name}": data for name, data in fixed.items()}
    pages = {name: data.replace(_BUILD.encode(), build.encode()) for name, data in pages.items()}
    packs = printing.packs([each.plan for each in own], papers)
    return fixed | packs | pages | {"service-worker.js": _worker(build, fixed, pages)}


async def _pages(ready: Mapping[str, ReadyPage], python: Mapping[str, int]) -> dict[str, bytes]:
    template, pages = Template("site", page_config(_BUILD), f"./{_BUILD}/"), {}
    tokens = {name: address(svg(draw_token(name, 0, 1))) for name in ("frog", "flag")}
    for name, page in ready.items():
        html = await template.fill(page, build=_BUILD, python=python, tokens=tokens)
        html = re.sub(r'(?<=href=")[\w%.~-]+\.ipynb', lambda link: on_a_site(link[0]), html)
        pages[on_a_site(name)] = html.encode()
    return pages


def _icon() -> bytes:
    """With room for a home screen to round its corners."""
    return png([Shape(box(0, 1.36, 1.36, 0.01), PAPER), *moved(draw_tile(Tile("312")), 0.05j)], 320)


def _manifest() -> bytes:
    icons = [{"src": f"{_BUILD}/icon.png", "sizes": "512x512", "type": "image/png"}]
    looks = {"display": "standalone", "background_color": PAPER, "icons": icons}
    return json.dumps({"name": "Triominos", "start_url": "./", **looks}).encode()


def _worker(build: str, fixed: Mapping[str, bytes], pages: Mapping[str, bytes]) -> bytes:
    def checksum(name: str) -> str:
        return f"sha256-{b64encode(sha256(fixed[name]).digest()).decode()}"

    needed = (name for name in sorted(fixed) if not re.search("(?i)licenses?[.]", name))
    files = dict.fromkeys(map(quote, pages), "") | {name: checksum(name) for name in needed}
    start = f"const [BUILD, FILES] = {json.dumps([build, files])};\n"
    return start.encode() + (_HERE / "service-worker.js").read_bytes()
