"""The names under which notebooks are served, and an address as a QR code."""

import io

import segno

from triominos.lessons.files import shipped_files

MENU, HOME = "menu.ipynb", "home.ipynb"
# In a server's addresses, this stands before a notebook's name.
PAGES = "triominos/"

# The white margin that a scanner needs, in squares.
_QUIET = 4


def notebook_for(lesson: int | None) -> str:
    """
    >>> notebook_for(3), notebook_for(None)
    ('03-doubles.ipynb', 'play.ipynb')
    """
    return shipped_files()[lesson].name if lesson else "play.ipynb"


def on_a_site(notebook: str) -> str:
    """
    >>> on_a_site("play.ipynb"), on_a_site(MENU)
    ('play.html', 'index.html')
    """
    return "index.html" if notebook == MENU else f"{notebook.removesuffix('.ipynb')}.html"


def _code(address: str) -> segno.QRCode:
    return segno.make_qr(address, error="m")


def qr_svg(address: str) -> str:
    return _code(address).svg_inline(border=_QUIET, light="#fff", omitsize=True)


def qr_for_terminal(address: str, encoding: str, colour: bool) -> str:
    """Without colour, the code suits a dark background. An encoding with no blocks gets none."""
    text = io.StringIO()
    _code(address).terminal(text, border=_QUIET, compact=True)
    try:
        text.getvalue().encode(encoding)
    except UnicodeError:
        return ""
    # The code is white on black, whatever the theme, since some scanners cannot read a negative.
    start, end = ("\x1b[97;40m", "\x1b[0m") if colour else ("", "")
    return "".join(f"    {start}{line}{end}\n" for line in text.getvalue().splitlines())
