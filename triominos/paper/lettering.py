"""Words on a page. Unlike a drawing's labels they stay text, which a PDF reader can search."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from matplotlib import get_data_path
from matplotlib.ft2font import FT2Font, LoadFlags

from ..drawing.palette import BLACK
from ..drawing.shapes import Shape, moved
from .area import Area

_HALF_CAPITAL = 0.365
_LEADING = 1.3
_EM = 100


class Words(NamedTuple):
    """One line. `at` is the left end of its baseline."""

    text: str
    at: complex
    size: float
    bold: bool
    colour: str
    link: str | None = None


# What is on a page, back to front.
Marks = list[Shape | Words]


def font_file(bold: bool) -> Path:
    """matplotlib's own, so that a page is the same on every computer."""
    return Path(get_data_path(), "fonts", "ttf", f"DejaVuSans{'-Bold' * bold}.ttf")


def width_of(text: str, size: float, bold: bool = False) -> float:
    return size * sum(_advance(letter, bold) for letter in text)


def write(
    text: object,
    at: complex,
    size: float,
    *,
    align: float = 0.5,
    widest: float = 999,
    bold: bool = False,
    colour: str = BLACK,
) -> Marks:
    """A line, made smaller if it is wider than `widest`. `align` is 0 for left and 1 for right."""
    if not (words := str(text)):
        return []
    size = min(size, widest / width_of(words, 1, bold))
    start = at - complex(align * width_of(words, size, bold), _HALF_CAPITAL * size)
    return [Words(words, start, size, bold, colour)]


def paragraph(text: str, area: Area, size: float, *, align: float = 0, bold: bool = False) -> Marks:
    """Wrapped, and made smaller until it fits: a translation may be much longer."""
    while len(lines := _wrapped(text, area.width / size, bold)) * size * _LEADING > area.height:
        size *= 0.95
    top = area.at(align) + (len(lines) - 1) * size * _LEADING / 2 * 1j
    places = (top - n * size * _LEADING * 1j for n in range(len(lines)))
    return [
        mark
        for line, at in zip(lines, places, strict=True)
        for mark in write(line, at, size, align=align, widest=area.width, bold=bold)
    ]


def placed(marks: Marks, to: complex, scale: float = 1) -> Marks:
    return [
        mark._replace(at=mark.at * scale + to, size=mark.size * scale)
        if isinstance(mark, Words)
        else moved([mark], to, scale)[0]
        for mark in marks
    ]


def _wrapped(text: str, ems: float, bold: bool) -> list[str]:
    lines: list[str] = []
    for sentence in text.splitlines():
        first, *others = sentence.split(" ")
        lines.append(first)
        for word in others:
            if width_of(f"{lines[-1]} {word}", 1, bold) <= ems:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


@cache
def _advance(letter: str, bold: bool) -> float:
    """In ems. FreeType gives it in 65,536ths of a pixel."""
    return _font(bold).load_char(ord(letter), LoadFlags.NO_HINTING).linearHoriAdvance / 65536 / _EM


@cache
def _font(bold: bool) -> FT2Font:
    font = FT2Font(str(font_file(bold)))
    font.set_size(_EM, 72)
    return font
