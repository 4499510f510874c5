"""Run every notebook, or those named, and store its text and pictures with no widget state."""

import base64
import io
import os
import sys
from itertools import chain
from math import dist
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from PIL import Image

from emblems import emblems, numbered_cover
from harness import SEED
from triominos import Tile
from triominos.drawing.chart import draw_chart
from triominos.drawing.labels import centred, label
from triominos.drawing.palette import EDGE, GO, INK, WHITE
from triominos.drawing.picture import Picture
from triominos.drawing.shapes import Drawing, Shape, box, moved, stroke
from triominos.drawing.tile import draw_tile
from triominos.drawing.tokens import TOKENS
from triominos.formats.describing import addition
from triominos.lessons.files import shipped_files
from triominos.lessons.reading.plans import shipped
from triominos.lessons.screens.previews import on_the_mat

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
_DASHES = [n * 0.55 - 1.4 for n in range(8)]


def ticked_sheet() -> Drawing:
    drawing = [Shape(box(0, 3.3, 2, 0.12), WHITE, EDGE, 0.04)]
    for tile, at in ((Tile("312"), 0.45j), (Tile("234"), -0.45j)):
        drawing += moved(draw_tile(tile, dots=False), at - 1.1, 0.85)
        drawing += label(addition(tile), at - 0.6, 0.22, INK)
        tick = Shape(stroke(-1.1, -0.3 - 0.9j, 1.2 + 1j), line=GO, width=0.5)
        drawing += moved([tick], at + 1.33, 0.13)
    return drawing


def menu_pictures() -> dict[str, Picture]:
    return {
        **{
            f"lesson-{n}.png": Picture.of(on_the_mat(shipped(n).cover), "", 24)
            for n in shipped_files()
        },
        **{f"numbered-{n}.png": Picture.of(numbered_cover(n), "", 26) for n in shipped_files()},
        **{f"{name}.png": Picture.of(drawing, "", 34) for name, drawing in emblems().items()},
        "step-through.png": Picture.of(
            draw_chart({"fox": [0, 6, 6, 15], "owl": [0, 0, 8, 8]}, worded=False), "", 50
        ),
        "print.png": Picture.of(printed_page(), "", 45),
        "record.png": Picture.of(growing_bars(), "", 60),
        "codes.png": Picture.of(moved(TOKENS["star"](), 0.5j, 1.6) + result_code(), "", 80),
        "check-sums.png": Picture.of(ticked_sheet(), "", 110),
    }


def growing_bars() -> Drawing:
    drawing: Drawing = []
    for n, animal in enumerate(("fox", "owl", "frog", "bear")):
        height = 1 + 0.6 * n
        drawing.append(Shape(box(1.5 * n + height / 2 * 1j, 1.1, height, 0.12), GO))
        drawing += moved(TOKENS[animal](), 1.5 * n - 0.7j, 1.1)
    return drawing


def result_code() -> Drawing:
    return [Shape(box(-0.9j, 3, 0.9, 0.15), WHITE, EDGE, 0.05), *centred("MKD42", -0.9j, 0.5, INK)]


def printed_page() -> Drawing:
    """A sheet of tiles to cut out, lying on another."""
    sheets = [Shape(box(at, 6.2, 4.4, 0.1), WHITE, INK, 0.05) for at in (0.3 + 0.3j, 0)]
    faces = (("312", -1.4, True), ("134", 0, False), ("445", 1.4, True))
    tiles = [moved(draw_tile(Tile(face), up, colour=False), x + 0.5j, 2.7) for face, x, up in faces]
    cut = [Shape(stroke(x - 1.4j, x + 0.3 - 1.4j), line=INK, width=0.06) for x in _DASHES]
    return [*sheets, *chain(*tiles), *cut, *centred("✂", -2.2 - 1.4j, 1.2, INK)]


def packed(png: bytes) -> str:
    """With only its commonest colours that differ, a flat picture takes a fifth of the room."""
    image, kept = Image.open(io.BytesIO(png)).convert("RGB"), []
    for _count, colour in sorted(image.getcolors(1 << 24), reverse=True):
        # The first few are the large pale areas, which are close to one another.
        if all(dist(colour, other) > (10 if len(kept) < 4 else 45) for other in kept):
            kept.append(colour)
    palette, small = Image.new("P", (1, 1)), io.BytesIO()
    palette.putpalette([*chain(*kept[:32])])
    image.quantize(palette=palette, dither=Image.Dither.NONE).save(small, "png", optimize=True)
    return base64.b64encode(small.getvalue()).decode()


def refresh(path: Path, pictures: dict[str, Picture]) -> None:
    notebook = nbformat.read(path, as_version=4)
    beside = {"metadata": {"path": path.parent}}
    client = NotebookClient(
        notebook,
        store_widget_state=False,
        record_timing=False,
        coalesce_streams=True,
        resources=beside,
    )
    client.execute()
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if "data" not in output:
                continue
            output.data.pop("application/vnd.jupyter.widget-view+json", None)
            if "image/png" in output.data:
                output.data["image/png"] = packed(base64.b64decode(output.data["image/png"]))
        for name, picture in pictures.items():
            if f'"attachment:{name}"' in cell.source:
                cell.attachments = {name: {"image/png": packed(picture.png)}}
    nbformat.write(notebook, path)


if __name__ == "__main__":
    os.environ["TRIOMINOS_SEED"] = str(SEED)
    drawn = menu_pictures()
    for each in map(Path, sys.argv[1:]) if sys.argv[1:] else sorted(NOTEBOOKS.glob("*.ipynb")):
        refresh(each, drawn)
        print(f"Refreshed {each.name}")
