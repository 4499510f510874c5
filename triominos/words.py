"""Text on its way to a reader: translation, and names made safe to show."""

import gettext
import unicodedata
from functools import cache
from pathlib import Path

LANGUAGES = {
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "nl": "Nederlands",
}
# A kernel serves one page, and a page has one language.
_language = "en"

LONGEST_NAME = 14
# Controls that reverse the text that follows them.
_BIDI = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def language() -> str:
    return _language


def use_language(code: str) -> None:
    """One of LANGUAGES, for every sentence from now on."""
    global _language
    _language = code


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("triominos", Path(__file__).parent / "locale", [code], fallback=True)


def _(sentence: str) -> str:
    return _catalogue(_language).gettext(sentence)


def ngettext(one: str, many: str, n: int) -> str:
    return _catalogue(_language).ngettext(one, many, n)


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
