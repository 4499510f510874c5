"""How a lesson's cells are laid out on its page: its cover, its parts, and what is the adult's.

A teacher sees no tags, and some editors strip them, so this goes by what the cells hold. Its
result is the notebook with the tags that docs/design.md lists, which is all that a page needs.
"""

import re
from collections.abc import Sequence
from copy import deepcopy
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from triominos.lessons.files import STARTS_A_LESSON, Notebook
from triominos.lessons.plan import LessonPart, LessonPlan
from .cells import Ran

Cell = dict[str, Any]
# The tag of a cell that children do not see.
HIDDEN = "lab-only"
# A part with no heading above it is named after the call that shows it.
_USUAL_NAMES = {
    "warm_up": "Warm up",
    "show": "Show",
    "try_it": "Try",
    "play": "Play",
    "talk": "Talk",
    "exit_ticket": "Exit ticket",
    "check": "Questions",
    "puzzle": "Puzzle",
}
_COVER = "Start"
_HASHED_HEADING = re.compile(r"\s*(#{1,6})[ \t]+(\S.*?)[ \t#\r]*(?:\n|$)")
_UNDERLINED_HEADING = re.compile(r"\s*(\S.*?)[ \t\r]*\n(=+|-+)[ \t\r]*(?:\n|$)")
_BEGIN_LINK = re.compile(r"\s*\[[^]]+\]\(#[^)]*\)\s*")
_CARD = re.compile(r"\s*<img [^>]*>\s*## \[[^]]+\]\([^)]+\.ipynb\)")
_ABOUT_JUPYTERLAB = re.compile(r"Run All Cells|Shift.Enter")
_ON_PAPER = re.compile(r"\.(worksheet|paper_ticket) *\(")


class Heading(NamedTuple):
    """The start of a text cell. `rest` is what follows it."""

    level: int
    words: str
    rest: str


class Part(NamedTuple):
    """`cells` are its places in the notebook. The first is its heading."""

    name: str
    cells: range

    @property
    def hash(self) -> str:
        """The end of the address that opens the lesson at this part."""
        return "#" + self.name.replace(" ", "-")


def laid_out(notebook: Notebook, plan: LessonPlan | None, ran: Sequence[Ran]) -> Notebook:
    """A copy with its title and its tags. `plan` and `ran` are what `read_cells` gave for it.

    Text cells may be added or moved. Code cells keep their order. A notebook that is no lesson,
    or is a guide for adults, comes back as it is.
    """
    notebook = deepcopy(notebook)
    cells = [each for each in notebook["cells"] if each.get("cell_type") in ("code", "markdown")]
    if not plan or _is_a_guide(cells):
        return notebook
    code = [cell for cell in cells if cell["cell_type"] == "code" and cell["source"].strip()]
    for cell, each in zip(code, ran, strict=True):
        for shown in each.shown:
            if isinstance(shown, LessonPart) and not shown.on_paper:
                _tag(cell, "screen")
                cell["metadata"]["shows"] = shown.name
    _put_the_cover_first(cells, plan)
    _hide_what_is_on_paper(cells)
    _mark_links_and_instructions(cells)
    _begin_parts(cells)
    notebook["cells"] = cells
    notebook["metadata"] = notebook.get("metadata", {}) | {"title": str(plan)}
    for part in parts_of(notebook):
        _finish_part([cells[at] for at in part.cells])
    return notebook


def parts_of(notebook: Notebook) -> list[Part]:
    """The notebook must have been laid out. Its first part is the cover."""
    cells = notebook["cells"]
    starts = [at for at, cell in enumerate(cells) if "part" in _tags(cell)]
    parts: list[Part] = []
    for start, end in pairwise([*starts, len(cells)]):
        name = cells[start]["source"].partition("\n")[0].lstrip("# ") if parts else _COVER
        parts.append(Part(name, range(start, end)))
    return parts


def _is_a_guide(cells: list[Cell]) -> bool:
    return HIDDEN in _tags(cells[0]) and any("adult" in _tags(cell) for cell in cells)


def _put_the_cover_first(cells: list[Cell], plan: LessonPlan) -> None:
    """The cover's heading is the title that `Lesson` was given, whatever the text cell says."""
    cover, rest = _text(""), ""
    at = _place_of_the_title(cells, plan.title)
    if at is not None:
        cover = cells.pop(at)
        heading = _heading(cover)
        rest = heading.rest if heading else f"\n{cover['source']}"
    # As character references, signs in a title are neither Markdown nor HTML.
    title = re.sub(r"[\\`*_\[\]<>&$~#]", lambda sign: f"&#{ord(sign[0])};", plan.title)
    number = f"{plan.number}. " if plan.number else ""
    cover["source"] = f"# {number}{title}\n{rest}"
    _tag(cover, "part", "centred", "language", "aloud")
    cells.insert(0, cover)


def _place_of_the_title(cells: list[Cell], title: str) -> int | None:
    """The title is in the first text cell, unless it is the heading of a part."""
    opening = [*takewhile(lambda cell: "screen" not in _tags(cell), cells)]
    texts = [
        at
        for at, cell in enumerate(opening)
        if cell["cell_type"] == "markdown" and HIDDEN not in _tags(cell)
    ]
    if not texts:
        return None
    first, heading = texts[0], _heading(cells[texts[0]])
    if not any(map(_starts_lesson, cells[:first])):
        return first
    another_follows = any(_heading(cells[at]) for at in texts[1:])
    if heading and (heading.words == title or (heading.level == 1 and another_follows)):
        return first
    return None


def _hide_what_is_on_paper(cells: list[Cell]) -> None:
    """A heading that leads to a worksheet, and to no activity, is no part of the lesson."""
    starts = [at for at, cell in enumerate(cells) if _heading(cell)]
    for start, end in pairwise([*starts[1:], len(cells)]):
        section = cells[start:end]
        code = "\n".join(cell["source"] for cell in section if cell["cell_type"] == "code")
        is_a_part = any(_tags(cell) or _CARD.match(cell["source"]) for cell in section)
        if _ON_PAPER.search(code) and not is_a_part:
            for cell in section:
                _tag(cell, HIDDEN)


def _mark_links_and_instructions(cells: list[Cell]) -> None:
    untagged = [cell for cell in cells if cell["cell_type"] == "markdown" and not _tags(cell)]
    for cell in untagged:
        if _BEGIN_LINK.fullmatch(cell["source"]):
            _tag(cell, "begin")
        elif _CARD.match(cell["source"]):
            _tag(cell, "card")
        elif _ABOUT_JUPYTERLAB.search(cell["source"]) and not _heading(cell):
            _tag(cell, HIDDEN)
    # A Begin link with no tag shows that the tags were stripped. In every lesson that comes with
    # the package, the cell between the title and the first code is the adult's.
    stripped = any("begin" in _tags(cell) for cell in untagged)
    if stripped and cells[1]["cell_type"] == "markdown" and _starts_lesson(cells[2]):
        _tag(cells[1], HIDDEN)


def _begin_parts(cells: list[Cell]) -> None:
    """Each `##` heading begins a part. An activity that has none of its own is given one."""
    names, placed = [_COVER], cells[:1]
    # The headings of other sizes since the last part began, or since the last activity.
    others: list[tuple[Heading, Cell]] = []
    part_is_free = False
    for cell in cells[1:]:
        heading = None if {HIDDEN, "card"} & {*_tags(cell)} else _heading(cell)
        if "part" in _tags(cell) or (heading and heading.level == 2):
            if heading:
                _begin_part(cell, heading, names)
            others, part_is_free = [], True
        elif heading:
            # Under a `##`, a smaller heading belongs to the notes, unless it has a part's name.
            if not part_is_free or heading.level == 1 or heading.words in _USUAL_NAMES.values():
                others.append((heading, cell))
        elif "shows" in cell.get("metadata", {}):
            if not (part_is_free or others):
                placed.append(_text(""))
                others.append((Heading(2, _USUAL_NAMES[cell["metadata"]["shows"]], ""), placed[-1]))
            if others:
                # The biggest heading names the part, and of equal ones the nearest.
                biggest, above = min(reversed(others), key=lambda each: each[0].level)
                _begin_part(above, biggest, names)
            others, part_is_free = [], False
        placed.append(cell)
    cells[:] = placed


def _begin_part(cell: Cell, heading: Heading, names: list[str]) -> None:
    """A part's address is made from its name, so no two may have the same."""
    name = words = heading.words.strip("*_ ") or heading.words
    count = 1
    while name in names:
        count += 1
        name = f"{words} {count}"
    names.append(name)
    cell["source"] = f"## {name}\n{heading.rest}"
    _tag(cell, "part")


def _finish_part(cells: list[Cell]) -> None:
    if any("screen" in _tags(cell) for cell in cells):
        # An activity has the window to itself. Its heading's cell holds the notes for the adult.
        for cell in (each for each in cells[1:] if "screen" not in _tags(each)):
            _tag(cell, HIDDEN)
    elif any("card" in _tags(cell) for cell in cells):
        _tag(cells[0], "centred", "aloud")


def _heading(cell: Cell) -> Heading | None:
    source = cell["source"]
    if cell["cell_type"] != "markdown":
        return None
    if found := _HASHED_HEADING.match(source):
        return Heading(len(found[1]), found[2], source[found.end() :])
    if found := _UNDERLINED_HEADING.match(source):
        return Heading(1 if "=" in found[2] else 2, found[1], source[found.end() :])
    return None


def _starts_lesson(cell: Cell) -> bool:
    return cell["cell_type"] == "code" and STARTS_A_LESSON.search(cell["source"]) is not None


def _text(source: str) -> Cell:
    return {"cell_type": "markdown", "source": source, "metadata": {}}


def _tags(cell: Cell) -> list[str]:
    return list(cell.get("metadata", {}).get("tags", ()))


def _tag(cell: Cell, *tags: str) -> None:
    cell.setdefault("metadata", {})["tags"] = [*dict.fromkeys([*_tags(cell), *tags])]
