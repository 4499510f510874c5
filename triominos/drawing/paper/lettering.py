"""Words on a page. Unlike a drawing's labels they stay text, which a PDF reader can search."""

import re
from typing import NamedTuple

from triominos.drawing.canvas import outline_in
from triominos.drawing.fonts import runs, usual_font, width_in
from triominos.drawing.palette import BLACK
from triominos.drawing.shapes import Shape, moved
from .area import Area

_HALF_CAPITAL = 0.365
_LEADING = 1.3
# A word takes the spaces before it. Chinese and Japanese have none, and break after any letter.
_WORD = re.compile(r" *(?:[\u3000-\u9fff][、。，！？]?|[^ \u3000-\u9fff]+)")  # noqa: RUF001


class Words(NamedTuple):
    """One line. `at` is the left end of its baseline."""

    text: str
    at: complex
    size: float
    bold: bool
    colour: str
    link: str | None = None


# Marks are what is on a page, from back to front.
Marks = list[Shape | Words]


def width_of(text: str, size: float, bold: bool = False) -> float:
    return size * sum(width_in(font, piece) for piece, font in runs(text, bold))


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
    ems = width_of(str(text), 1, bold)
    if not ems:
        return []
    size = min(size, widest / ems)
    start = at - complex(align * ems * size, _HALF_CAPITAL * size)
    marks: Marks = []
    for piece, font in runs(str(text), bold):
        if font == usual_font(bold):
            marks.append(Words(piece, start, size, bold, colour))
        else:
            # A borrowed letter is an outline, since not every kind of font can go into a PDF.
            marks += moved([Shape(outline_in(font, piece), colour)], start, size)
        start += width_in(font, piece) * size
    return marks


def paragraph(text: str, area: Area, size: float, *, align: float = 0, bold: bool = False) -> Marks:
    """The text is wrapped, and made smaller until it fits: a translation may be much longer."""
    lines = _wrapped(text, area.width / size, bold)
    while len(lines) * size * _LEADING > area.height:
        size *= 0.95
        lines = _wrapped(text, area.width / size, bold)
    top = area.at(align) + (len(lines) - 1) * size * _LEADING / 2 * 1j
    marks: Marks = []
    for n, line in enumerate(lines):
        at = top - n * size * _LEADING * 1j
        marks += write(line, at, size, align=align, widest=area.width, bold=bold)
    return marks


def placed(marks: Marks, to: complex, scale: float = 1) -> Marks:
    """Scales and moves words and shapes alike, as `moved` does shapes."""
    result: Marks = []
    for mark in marks:
        if isinstance(mark, Words):
            result.append(mark._replace(at=mark.at * scale + to, size=mark.size * scale))
        else:
            result += moved([mark], to, scale)
    return result


def _wrapped(text: str, ems: float, bold: bool) -> list[str]:
    lines: list[str] = []
    for sentence in text.splitlines():
        first, *others = _WORD.findall(sentence) or [""]
        lines.append(first)
        for word in others:
            if width_of(lines[-1] + word, 1, bold) <= ems:
                lines[-1] += word
            else:
                lines.append(word.lstrip(" "))
    return lines
