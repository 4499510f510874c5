"""Marks as HTML, for the checker's screen and for a notebook's cell alike."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from triominos.score_sheets.marks import Sheet
from .class_picture import class_picture
from .marked_sheet import how_it_was_read, marked_sheet
from .pieces import more, text, tile_styles

_MOST_SHEETS = 12


@cache
def _styles() -> str:
    return Path(__file__).with_name("report.css").read_text(encoding="utf-8")


def page(body: str) -> str:
    return f"<style>{_styles()}{tile_styles(body)}</style>{part(body)}"


def part(body: str) -> str:
    """It takes its styles from a page beside it."""
    # Both classes keep MathJax away from a name with a "$" in it.
    return f'<div class="tri-marked tex2jax_ignore mathjax_ignore">{body}</div>'


def whole_report(sheets: Sequence[Sheet]) -> str:
    shown = (
        f"<h3>{text(sheet.name)}</h3>{how_it_was_read(sheet)}{marked_sheet(sheet)}"
        for sheet in sheets[:_MOST_SHEETS]
    )
    body = "".join(shown) + more(len(sheets) - _MOST_SHEETS, "sheet")
    if sum(len(sheet.players) for sheet in sheets) > 1:
        body += f"<h3>The class</h3>{class_picture(sheets)}"
    return page(body)
