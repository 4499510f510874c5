"""A notebook's page, made before anyone opens it. It has an empty place for each activity.

page.py makes the activities, for each page that is open, from the same cells.
"""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote
from zlib import crc32

import mistune
from IPython.core.formatters import DisplayFormatter

from triominos.lessons.files import Notebook, python_in, title_in
from triominos.lessons.own import OwnLessons, links_to, list_of
from triominos.lessons.plan import Draft, LessonPart, LessonPlan
from triominos.lessons.reading.cells import Ran, is_activity
from triominos.lessons.reading.outline import HIDDEN, Part, laid_out, parts_of
from triominos.lessons.reading.plans import read_cells
from triominos.lessons.reading.trial import try_notebook
from triominos.lessons.screens.previews import cover_svg
from triominos.lessons.slides import Slide
from .page import Page
from .templates import TEMPLATES

Cell = dict[str, Any]
_INTERACT = re.compile(r"@(\w+\.)?interact|\binteract(_manual)? *\(")


class Output(NamedTuple):
    """`kind` is "activity", "other widget", "picture", "html" or "text"."""

    kind: str
    content: str = ""
    words: str = ""


class ReadyPage(NamedTuple):
    """`notebook` is laid out, and its cells have their outputs. `code` makes its activities."""

    notebook: Notebook
    code: list[str]
    plan: LessonPlan | None
    variant: str = ""

    @property
    def file(self) -> str:
        """The name by which a browser asks to have the code run."""
        name = f"{crc32(json.dumps(self.code).encode()):08x}"
        return f"{name}~{self.variant}" if self.variant else name

    def html(self, template: str = "screens/web_page/page.html.j2", **more: object) -> str:
        cells = self.notebook["cells"]
        parts = {part.cells.start: part for part in parts_of(self.notebook)}
        return TEMPLATES.get_template(template).render(
            title=self.notebook["metadata"]["title"],
            file=self.file,
            cells=[_for_the_template(cell) for cell in cells],
            layout=[_for_the_bar(cell, parts.get(at)) for at, cell in enumerate(cells)],
            **more,
        )


def make_ready(
    path: Path, notebook: Notebook, language: str = "en", folders: Mapping[Path, str] | None = None
) -> ReadyPage:
    """A menu lists the lessons in `folders`. Raises LessonMistake."""
    try_notebook(path, notebook)
    plain = _plain(notebook)
    # The cells may make widgets, which belong to this page and go with it.
    scratch = Page({}, send_early=str)
    scratch.surroundings.language = language
    try:
        shown, plan = scratch.context.run(_run, path, plain, folders or {Path.cwd(): ""})
    finally:
        scratch.close()
    return ReadyPage(shown, python_in(notebook), plan)


def _run(
    path: Path, notebook: Notebook, folders: Mapping[Path, str]
) -> tuple[Notebook, LessonPlan | None]:
    # A lesson's cells build no screens. Any other notebook's would be built for nothing.
    is_lesson = title_in(notebook) is not None
    code = _code(notebook)
    skipped = ["screen" in cell["metadata"]["tags"] and not is_lesson for cell in code]
    sources = ["" if skip else cell["source"] for cell, skip in zip(code, skipped, strict=True)]
    plan, ran = read_cells(path, sources)
    shown = laid_out(notebook, plan, ran)
    for cell, each, skip in zip(_code(shown), ran, skipped, strict=True):
        cell["outputs"] = [Output("activity")] if skip else [*_outputs(cell, each, folders)]
    return shown, plan


def _code(notebook: Notebook) -> list[Cell]:
    cells = notebook["cells"]
    return [cell for cell in cells if cell["cell_type"] == "code" and cell["source"].strip()]


def _plain(notebook: Notebook) -> Notebook:
    """Only the cells that a page shows, each with the metadata that an editor may have left out."""
    cells = [
        cell | {"metadata": {"tags": []} | cell.get("metadata", {}), "outputs": []}
        for cell in notebook["cells"]
        if cell.get("cell_type") in ("code", "markdown")
    ]
    title = notebook.get("metadata", {}).get("title", "Triominos")
    return {"cells": cells, "metadata": {"title": title}}


def _outputs(cell: Cell, ran: Ran, folders: Mapping[Path, str]) -> Iterator[Output]:
    # `interact` shows its widgets through the kernel, so they are not among what the cell gave.
    interacts = _INTERACT.search(cell["source"])
    if interacts:
        yield Output("other widget")
    elif ran.printed:
        yield Output("text", ran.printed)
    for value in ran.shown:
        if is_activity(value):
            yield Output("activity")
        # Slides are seen in their part's screen, and paper is not for a child's page.
        elif not (interacts or isinstance(value, Slide | LessonPart)):
            yield _still(_formats(value, folders), cell["metadata"].get("alt"))


def _formats(value: object, folders: Mapping[Path, str]) -> dict[str, str]:
    if isinstance(value, Draft):
        return {"image/svg+xml": cover_svg(value._plan), "text/plain": str(value)}
    if isinstance(value, OwnLessons):
        return {"text/html": list_of(links_to(folders))}
    return dict(_formatter().format(value)[0])  # type: ignore[no-untyped-call]


def _still(formats: dict[str, str], alt: str | None) -> Output:
    words = formats.get("text/plain", "")
    for kind in ("text/html", "text/markdown"):
        if kind in formats:
            return Output("html", formats[kind] if kind == "text/html" else _html(formats[kind]))
    if "image/svg+xml" in formats:
        source = "data:image/svg+xml," + quote(formats["image/svg+xml"], safe=" /:=,()")
        return Output("picture", source, alt or words)
    for kind in ("image/png", "image/jpeg"):
        if kind in formats:
            return Output("picture", f"data:{kind};base64,{formats[kind]}", alt or words)
    return Output("text", words)


@cache
def _formatter() -> DisplayFormatter:
    return DisplayFormatter()


def _html(markdown: str) -> str:
    return str(mistune.html(markdown))


def _for_the_template(cell: Cell) -> dict[str, object]:
    tags = cell["metadata"].get("tags", [])
    if cell["cell_type"] == "code":
        return {"kind": "code", "tags": tags, "outputs": cell["outputs"]}
    html = "" if HIDDEN in tags else html_of(cell)
    return {"kind": "text", "tags": tags, "outputs": [Output("html", html)]}


def html_of(text_cell: Cell) -> str:
    html = _html(text_cell["source"])
    for name, picture in text_cell.get("attachments", {}).items():
        for kind, data in picture.items():
            for written in {name, quote(name)}:
                html = html.replace(f'"attachment:{written}"', f'"data:{kind};base64,{data}"')
    return html


def _for_the_bar(cell: Cell, part: Part | None) -> dict[str, object]:
    """What parts.js needs to know of a cell. `part` is the one that begins there, if any."""
    tags = cell["metadata"].get("tags", [])
    return {
        "tags": tags,
        "name": part.name if part else "",
        "hash": part.hash if part else "",
        "screen": "screen" in tags and cell["cell_type"] == "code",
        "calls": cell["metadata"].get("shows", ""),
        "folded": "<details>" in cell["source"],
    }
