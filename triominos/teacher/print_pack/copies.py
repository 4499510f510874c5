"""What a job's PDF holds, and how many copies of each page a class needs."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from triominos.lessons.paper.pages import TICKETS
from .choices import Part
from .page import Page


class Copies(NamedTuple):
    """`pages` is such as "1–3"."""

    pages: str
    what: str
    how_many: str


def copies(pages: Sequence[Page], children: int, tables: int) -> list[Copies]:
    rows = []
    numbered = enumerate(pages, 1)
    for (what, how_many), alike in groupby(numbered, lambda it: _need(it[1], children, tables)):
        first, *others = (number for number, _page in alike)
        rows.append(Copies(f"{first}–{others[-1]}" if others else str(first), what, how_many))
    return rows


def _need(page: Page, children: int, tables: int) -> tuple[str, str]:
    part = page.part
    if page.name.endswith("answer key"):
        return "Answer key", "1, for you"
    if part == Part.CHECKS or (page.lesson and page.lesson.check):
        return "The check", f"{children}, one for each child"
    for_a_table, for_a_pair = f"{tables}, one for each table", f"{ceil(children / 2)}, one a pair"
    needs = {
        Part.WORKSHEETS: ("Worksheets, easier to harder", f"{children} in all"),
        Part.TICKETS: (f"Exit tickets, {TICKETS} to a page", str(ceil(children / TICKETS))),
        Part.TILES: ("Tiles, a set for each table", "1 of each, on card"),
        Part.SCORES: ("Score sheets for 2, 3 or 4", f"{tables} in all, each game"),
        Part.PUZZLES: ("Puzzles, three to a page", f"{children} in all"),
        Part.REVIEW: (part.label, f"{children}, one for each child"),
        Part.FRAMES: (part.label, for_a_pair),
        Part.CHART: (part.label, "1, for the wall"),
    }
    return needs.get(part, (part.label, for_a_table))
