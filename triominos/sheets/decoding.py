"""From a text file's bytes to its text. Only names depend on the encoding; no figure does."""

import codecs
import json
import re
from contextlib import suppress

_ENOUGH_TO_GUESS_BY = 4000
_WESTERN = "àáâãäåæçèéêëìíîïñòóôõöøùúûüßÀÁÂÄÅÆÇÈÉÊÍÎÑÓÔÖØÚÜ"
_SIGNS = "\xa0–—×°º·•…«»“”„\u2018\u2019¡¿"
# Read in the wrong code page, a name gets odd signs, a run of accents, or a capital inside it.
_UNLIKELY = re.compile(
    rf"[^\x00-\x7f{_WESTERN}{_SIGNS}]|[{_WESTERN}]{{3}}|[a-z][À-Þ]|[A-Z][À-Þ][a-z]"
    r"|[a-zA-Z][–—×·•…«“„\u2018¡¿][a-z]"
)


def decode(data: bytes) -> str:
    r"""
    >>> [decode("Búho".encode(each)) for each in ("utf-8-sig", "utf-16-le", "cp1252")]
    ['Búho', 'Búho', 'Búho']
    """
    # It goes by a byte order mark, or by where the zero bytes are.
    if (unicode := json.detect_encoding(data)) != "utf-8":
        return data.decode(unicode, errors="replace")
    with suppress(UnicodeDecodeError):
        return data.decode()
    if data.count(b"\0") > len(data) / 5:
        little = data[1::2].count(b"\0") > data[::2].count(b"\0")
        return data.decode("utf-16-le" if little else "utf-16-be", errors="replace")
    return data.decode(_code_page(data), errors="replace")


def _code_page(data: bytes) -> str:
    # A sheet is nearly all digits, which would drown the few words that tell.
    words = (word for word in re.findall(rb"[^\x00-\x2f0-9;=]+", data) if not word.isascii())
    telling = b" ".join(dict.fromkeys(words))[:_ENOUGH_TO_GUESS_BY]
    for usual in ("cp1252", "mac_roman"):
        if not _UNLIKELY.search(telling.decode(usual, errors="replace")):
            return usual
    from charset_normalizer import from_bytes

    guess = from_bytes(telling).best()
    wide = guess and codecs.lookup(guess.encoding).name.startswith("utf")
    return guess.encoding if guess and not wide else "cp1252"
