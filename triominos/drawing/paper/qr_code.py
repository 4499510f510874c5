"""An address as a QR code on paper."""

from itertools import groupby

import segno

from triominos.drawing.palette import BLACK
from triominos.drawing.shapes import Shape, joined, polygon
from .area import Area


def qr_code(address: str, area: Area) -> Shape:
    """The code is one shape, so that no hairline shows between its squares. It has its margin."""
    rows = [*segno.make_qr(address, error="m").matrix_iter()]
    side, runs = area.width / len(rows), []
    for down, row in enumerate(rows):
        start = area.at(0, 1) - down * side * 1j
        for dark, run in groupby(row):
            end = start + len([*run]) * side
            if dark:
                runs.append(polygon([start, end, end - side * 1j, start - side * 1j]))
            start = end
    return Shape(joined(*runs), BLACK)
