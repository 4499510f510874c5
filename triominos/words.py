"""Text on its way to a reader: translation, and names made safe to show."""

import gettext
import unicodedata
from pathlib import Path

_catalogue = gettext.translation("triominos", Path(__file__).parent / "locale", fallback=True)

LONGEST_NAME = 14
# Controls that reverse the text that follows them.
_BIDI = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def _(sentence: str) -> str:
    return _catalogue.gettext(sentence)


def ngettext(one: str, many: str, n: int) -> str:
    return _catalogue.ngettext(one, many, n)


def printable(text: str, longest: int | None = None) -> str:
    r"""One line that does nothing to a terminal or a page but appear on it.

    >>> print(printable("Zoë\n\x1b[31m"))
    Zoë\n\x1b[31m
    >>> printable("Hippopotamus", longest=6)
    'Hippo…'
    """
    if longest and len(text) > longest:
        text = text[: longest - 1] + "…"
    return "".join(ascii(char)[1:-1] if _acts(char) else char for char in text)


def short(name: str) -> str:
    return printable(name, LONGEST_NAME)


def _acts(char: str) -> bool:
    return (
        unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(char) in _BIDI
    )
