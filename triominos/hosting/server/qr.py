"""An address as a QR code, for a page, a terminal or paper."""

import io

import segno

# The white margin that a scanner needs, in squares.
QUIET = 4


def _code(address: str) -> segno.QRCode:
    return segno.make_qr(address, error="m")


def squares(address: str) -> list[list[bool]]:
    """Rows from the top, with the margin. True is dark."""
    return [[*map(bool, row)] for row in _code(address).matrix_iter(border=QUIET)]


def svg(address: str) -> str:
    return _code(address).svg_inline(border=QUIET, light="#fff", omitsize=True)


def for_terminal(address: str, encoding: str, colour: bool) -> str:
    """Without colour it is drawn for a dark background. Empty if the encoding has no blocks."""
    text = io.StringIO()
    _code(address).terminal(text, border=QUIET, compact=True)
    try:
        text.getvalue().encode(encoding)
    except UnicodeError:
        return ""
    # White on black, whatever the terminal's theme: some scanners cannot read a negative.
    start, end = ("\x1b[97;40m", "\x1b[0m") if colour else ("", "")
    return "".join(f"    {start}{line}{end}\n" for line in text.getvalue().splitlines())
