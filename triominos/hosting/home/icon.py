"""The icon on the teacher's desktop: making it, and what it does. It has no terminal."""

import html
import io
import re
import shlex
import subprocess
import sys
import traceback
import webbrowser
from argparse import Namespace
from contextlib import closing, redirect_stderr, redirect_stdout, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from xml.sax.saxutils import escape

from triominos.hosting.addresses import HOME, PAGES
from triominos.hosting.server.keys import Keys, private_folder
from triominos.hosting.server.running import LOOPBACK, local_address
from triominos.lessons.own import own_folder

_PICTURE_KINDS = {"win32": "ico", "darwin": "icns"}
_FAILED = """\
<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Triominos did not start</title>
<body style="margin: 4em auto; max-width: 40em; background: #fffaf0; font: 20px/1.45 system-ui">
<h1>Triominos did not start</h1><p><b>{why}</b></p>
<p>Try the icon once more. If this page comes back, show it to whoever looks after your computers.
Your class record and your lessons are as they were.</p>
<pre style="font-size: 14px; white-space: pre-wrap">{details}</pre>
"""


def put_on_the_desktop(args: Namespace) -> None:
    """The icon starts Triominos with the flags that it has now. Raises OSError."""
    # On Windows this loads pywin32, which nothing else needs.
    from pyshortcuts import make_shortcut

    python, words = command(sys.platform, Path(sys.executable), args)
    make_shortcut(
        words,
        name="Triominos",
        description="Addition for young children",
        icon=str(_draw_picture()),
        executable=python,
        terminal=False,
        startmenu=sys.platform != "darwin",
    )


def command(platform: str, python: Path, args: Namespace) -> tuple[str, str]:
    """The program and its arguments, quoted for that system, since pyshortcuts quotes little."""
    flags = {"--ip": args.ip, "--children": args.children}
    flags["--folder"] = own_folder(args.folder) if args.folder else None
    words = ["--icon", *(f"{flag}={value}" for flag, value in flags.items() if value)]
    if args.no_record:
        words.append("--no-record")
    if platform == "win32":
        # pythonw is Python with no console window.
        program, quoted = str(python.with_name("pythonw.exe")), [subprocess.list2cmdline(words)]
    elif platform == "darwin":
        # The line is run by a shell, and is kept in an XML file.
        program, *quoted = (escape(shlex.quote(word)) for word in (str(python), *words))
    else:
        program, *quoted = map(_for_a_desktop_entry, (str(python), *words))
    return program, " ".join(["-m", "triominos", *quoted])


def _for_a_desktop_entry(word: str) -> str:
    """The Desktop Entry format escapes twice: once within quotes, and once for every backslash."""
    within_quotes = re.sub(r'["`$\\]', r"\\\g<0>", word)
    return '"' + within_quotes.replace("\\", "\\\\").replace("%", "%%") + '"'


def _draw_picture() -> Path:
    # These load matplotlib, and the icon must be able to report it if that is broken.
    from PIL import Image

    from triominos.hosting.site.building import icon_png

    path = private_folder() / f"icon.{_PICTURE_KINDS.get(sys.platform, 'png')}"
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    Image.open(io.BytesIO(icon_png())).save(path)
    return path


def start_from_the_icon(args: Namespace) -> int:
    """Opens the Triominos that is running, or else starts one. A failure opens as a page."""
    running = _running_at()
    if running:
        webbrowser.open(running)
        return 0
    said = io.StringIO()
    with redirect_stdout(said), redirect_stderr(said):
        try:
            from .command import serve_home

            return serve_home(args)
        except Exception as error:
            _show_failure(str(error), said.getvalue() + traceback.format_exc())
            return 2


def _running_at() -> str:
    """The home's address, if last time's port answers to last time's token."""
    keys = Keys.load("pages")
    if not keys.port:
        return ""
    connection = HTTPConnection(LOOPBACK, keys.port, timeout=5)
    with suppress(OSError, HTTPException), closing(connection):
        connection.request("HEAD", f"/{PAGES}{HOME}?token={keys.token}")
        answer = connection.getresponse()
        if answer.status == 200 and answer.getheader("X-Triominos"):
            return local_address(keys.port, PAGES + HOME, keys.token)
    return ""


def _show_failure(why: str, details: str) -> None:
    # Some browsers may open no file in a hidden or temporary folder.
    page = Path.home() / "triominos-did-not-start.html"
    # The terminal's words may hold the home's address, with its token.
    details = re.sub(r"token=\w+", "token=…", details)
    page.write_text(_FAILED.format(why=html.escape(why), details=html.escape(details)), "utf-8")
    webbrowser.open(page.as_uri())
