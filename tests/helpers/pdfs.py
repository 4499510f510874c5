"""Reads a PDF with another program, PDFium, and knows nothing of how it was drawn."""

from contextlib import closing
from ctypes import c_float, c_int, c_uint, c_ushort
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

import pypdfium2
from PIL import ImageChops
from pypdfium2 import raw

MM = 25.4 / 72


class Outline(NamedTuple):
    """Points are complex numbers, in millimetres. `pen` is the colour of its line."""

    points: list[complex]
    pen: str | None

    @property
    def corners(self):
        xs, ys = [p.real for p in self.points], [p.imag for p in self.points]
        return complex(min(xs), min(ys)), complex(max(xs), max(ys))

    @property
    def centre(self):
        return sum(self.corners) / 2

    @property
    def is_round(self):
        size = self.corners[1] - self.corners[0]
        return len(self.points) > 12 and abs(size.real - size.imag) < 0.01

    @property
    def is_dot(self):
        return not self.pen and self.is_round

    def surrounds(self, point):
        low, high = self.corners
        return low.real < point.real < high.real and low.imag < point.imag < high.imag


class Page:
    def __init__(self, page):
        self._page = page
        self.size = tuple(round(side * MM, 1) for side in page.get_size())

    @cached_property
    def objects(self):
        return list(self._page.get_objects())

    @cached_property
    def words(self):
        """Each piece of text, in the order that it was drawn."""
        found, letters = [], (c_ushort * 400)()
        with closing(self._page.get_textpage()) as text:
            for each in self.objects:
                if each.type == raw.FPDF_PAGEOBJ_TEXT:
                    length = raw.FPDFTextObj_GetText(each, text, letters, 800)
                    found.append(bytes(letters)[: length - 2].decode("utf-16-le").strip())
        return found

    @cached_property
    def outlines(self):
        return [_outline(each) for each in self.objects if each.type == raw.FPDF_PAGEOBJ_PATH]

    @cached_property
    def picture(self):
        return self._page.render(scale=MM * 2).to_pil().convert("RGB")

    @property
    def margin(self):
        """The least distance from any ink to an edge, to half a millimetre."""
        left, top, right, bottom = ImageChops.invert(self.picture).getbbox()
        return min(left, top, self.picture.width - right, self.picture.height - bottom) / 2

    @property
    def has_colour(self):
        red, green, blue = self.picture.split()
        return not red.tobytes() == green.tobytes() == blue.tobytes()


def read(data):
    return [Page(page) for page in pypdfium2.PdfDocument(data)]


def cuts(page):
    return [o.points for o in page.outlines if len(o.points) == 2 and _length(o.points) > 45]


def pieces(page):
    """The smallest triangles that the long lines make, each with its corners clockwise."""
    found = []
    for three in combinations(cuts(page), 3):
        corners = [_crossing(*two) for two in combinations(three, 2)]
        if None not in corners and 1 < _length(corners[:2]) < 80:
            found.append(corners if _side(*corners) < 0 else corners[::-1])
    return found


def inside(triangle, point):
    return all(_side(triangle[n - 1], triangle[n], point) < 0 for n in range(3))


def _side(a, b, point):
    """Below zero to the right of the way from a to b."""
    return ((b - a).conjugate() * (point - a)).imag


def _length(ends):
    return abs(ends[1] - ends[0])


def _crossing(first, second):
    a, b = (_side(*second, end) for end in first)
    if abs(a - b) < 1:
        return None
    at = first[0] + (first[1] - first[0]) * a / (a - b)
    on_both = all(abs(p - at) + abs(q - at) < abs(p - q) + 0.01 for p, q in (first, second))
    return at if on_both else None


def _outline(path):
    points, x, y = [], c_float(), c_float()
    for n in range(raw.FPDFPath_CountSegments(path)):
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, n), x, y)
        points.append(complex(*path.get_matrix().on_point(x.value, y.value)) * MM)
    fill, stroked, colour = c_int(), c_int(), [c_uint() for _ in range(4)]
    raw.FPDFPath_GetDrawMode(path, fill, stroked)
    raw.FPDFPageObj_GetStrokeColor(path, *colour)
    pen = "#" + bytes(part.value for part in colour[:3]).hex()
    return Outline(points, pen if stroked.value else None)
