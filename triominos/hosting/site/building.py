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
from triominos.hosting.addresses import HOME, on_a_site
from triominos.hosting.home.sections import page_for_a_site
from triominos.hosting.server.ready_pages import ReadyPage
from triominos.languages import LANGUAGES
from triominos.lessons.files import Notebook
from triominos.lessons.own import PREFIX, plain_name
from triominos.rules import Tile
from triominos.teacher.guide import guide_file, guide_names
from triominos.teacher.offers import Offer, shipped_offers
from .bundle import library_licences, python_bundle
from .notebooks import OwnLesson, print_packs, print_page, ready_pages, text_notebook
from .runtime import VERSION

# This stands for that folder's name until the folder's contents, and so its name, are known.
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
    """No file comes before one that it needs, so in this order they can replace an older build."""
    ready = ready_pages(own, {"print.ipynb": print_page(papers), "notices.ipynb": _notices()})
    python = python_bundle({page.file: page.code for page in ready.values()})
    pictures: dict[str, bytes] = {}
    fixed = {"python.bin": python, "icon.png": icon_png()}
    pages = {on_a_site(name): _html(page, len(python)) for name, page in ready.items()}
    for name, data in _for_the_teacher(own).items():
        # The service worker tells this build's pages by its name, and a picture by its checksum.
        if name.endswith(".html"):
            html = data.decode()
            for each in own:
                # On a site, a teacher's lesson has a plainer name than its file's.
                html = html.replace(quote(PREFIX + each.path.name), PREFIX + plain_name(each.path))
            pages[name] = _linked(f"{html}<!-- {_BUILD} -->")
        else:
            pictures[name] = data
    pages |= {f"manifest-{language}.json": _manifest(language) for language in LANGUAGES}
    every = b"".join(
        each for files in (fixed, pictures, pages) for _, each in sorted(files.items())
    )
    build = f"build-{sha256(every).hexdigest()[:12]}"
    fixed = {f"{build}/{name}": data for name, data in fixed.items()} | pictures
    pages = {name: data.replace(_BUILD.encode(), build.encode()) for name, data in pages.items()}
    packs = print_packs([each.plan for each in own], papers)
    return fixed | packs | pages | {"service-worker.js": _worker(build, fixed, pages)}


def _html(page: ReadyPage, size: int) -> bytes:
    return _linked(page.html("hosting/site/page.html.j2", build=_BUILD, size=size))


def _linked(html: str) -> bytes:
    """A link to a notebook becomes a link to its page."""
    link = r'(href="(?:\.\./)?)([\w%.~-]+\.ipynb)'
    return re.sub(link, lambda found: found[1] + on_a_site(found[2]), html).encode()


def _for_the_teacher(own: Sequence[OwnLesson]) -> dict[str, bytes]:
    """The teacher's home, and the guide."""
    offers = [*shipped_offers().values(), *(Offer.own(each.path) for each in own)]
    files = {f"guide/{name}": guide_file(name, offers) or b"" for name in guide_names(offers)}
    return files | {on_a_site(HOME): page_for_a_site(offers).encode()}


def _notices() -> Notebook:
    """What the licences of the site's Python ask to be passed on with it."""
    files = sorted((_HERE / "notices").glob("*.txt"))
    texts = {file.stem: file.read_text(encoding="utf-8") for file in files} | library_licences()
    cells = [f"## {name}\n\n```\n{text}\n```" for name, text in texts.items()]
    return text_notebook(_NOTICE, *cells)


def icon_png() -> bytes:
    """The tile has a margin, since a home screen rounds an icon's corners."""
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
