"""The font for each letter. Most are in matplotlib's own, which is the same on every computer."""

import unicodedata
from contextlib import suppress
from functools import cache
from itertools import groupby
from pathlib import Path

from matplotlib import get_data_path
from matplotlib.font_manager import fontManager
from matplotlib.ft2font import FT2Font, LoadFlags

# A box stands for a letter that no font has.
_BOX = "□"
_EM = 100


@cache
def usual_font(bold: bool) -> Path:
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    return Path(get_data_path(), "fonts", "ttf", name)


def unprintable(text: str) -> list[str]:
    """The letters that would come out as boxes."""
    letters = dict.fromkeys(_visible(text))
    return [each for each in letters if not (_font_for(each, True) and _font_for(each, False))]


def runs(text: str, bold: bool) -> list[tuple[str, Path]]:
    """The text in pieces, each with the font that has its letters."""
    if text.isascii() and text.isprintable():
        return [(text, usual_font(bold))] if text else []
    letters = (each if _font_for(each, bold) else _BOX for each in _visible(text))
    pieces = groupby(letters, lambda letter: _font_for(letter, bold) or usual_font(bold))
    return [("".join(piece), font) for font, piece in pieces]


def width_in(font: Path, text: str) -> float:
    """The width is in ems."""
    return sum(_advance(font, letter) for letter in text)


def _visible(text: str) -> str:
    """Joins accents to their letters, and drops the unseen marks that join or style emoji."""
    letters = unicodedata.normalize("NFC", text)
    return "".join(each for each in letters if each not in "\u200d\ufe0e\ufe0f\ufeff")


@cache
def _font_for(letter: str, bold: bool) -> Path | None:
    if _opened(usual_font(bold)).get_char_index(ord(letter)):
        return usual_font(bold)
    # Chinese, Japanese, Korean and symbols can be set one by one. Other scripts would be garbled.
    is_symbol = unicodedata.category(letter)[0] in "PS"
    if not (is_symbol or unicodedata.east_asian_width(letter) in ("W", "F")):
        return None
    return next((font for font in _installed(bold) if _draws(font, letter)), None)


def _installed(bold: bool) -> list[Path]:
    """Upright fonts of the right weight come first. A "last resort" font has only boxes."""
    weight = 700 if bold else 400
    fonts = sorted(
        (each.style != "normal", each.weight != weight, each.fname)
        for each in fontManager.ttflist
        if "lastresort" not in each.name.lower().replace(" ", "")
    )
    return [Path(file) for _slanted, _other_weight, file in fonts]


def _draws(font: Path, letter: str) -> bool:
    """A font of coloured emoji may have the letter, and yet no outline for it."""
    # The font may be damaged, or may have been removed since matplotlib listed it.
    with suppress(OSError, RuntimeError):
        opened = FT2Font(str(font))
        if opened.get_char_index(ord(letter)):
            opened.load_char(ord(letter), LoadFlags.NO_HINTING)
            return len(opened.get_path()[0]) > 0
    return False


@cache
def _advance(font: Path, letter: str) -> float:
    """FreeType gives a letter's width in 65,536ths of a pixel."""
    glyph = _opened(font).load_char(ord(letter), LoadFlags.NO_HINTING)
    return float(glyph.linearHoriAdvance / 65536 / _EM)


@cache
def _opened(font: Path) -> FT2Font:
    opened = FT2Font(str(font))
    opened.set_size(_EM, 72)
    return opened
