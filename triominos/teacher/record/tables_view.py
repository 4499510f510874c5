"""The record's tab for games with real tiles: a card for each table, and a row for each child."""

from collections.abc import Mapping, Sequence

from triominos.drawing.badges import draw_badge
from triominos.drawing.svg import address, svg
from triominos.formats.badges import badge_name
from triominos.screens.markup import signed, text
from triominos.tutor.advice import ADVICE
from triominos.tutor.patterns import repeated
from triominos.tutor.reports import FirstAnswer
from .tables import AtTheTable, Table

_NONE = (
    "No table has played yet. Give the class <b>Check sums at the table</b>, and lay a tablet "
    "beside each game with real tiles. Their scores and slips will be here."
)


def cards(tables: Sequence[Table], names: Mapping[str, str]) -> str:
    """`names` is the class list."""
    shown = "".join(_card(number, table, names) for number, table in enumerate(tables, 1))
    return f'<div class="tri-tables">{shown or f"<p>{_NONE}</p>"}</div>'


def _card(number: int, table: Table, names: Mapping[str, str]) -> str:
    games = len(table.children[0].scores)
    scores = ["Score"] if games == 1 else [f"Game {game + 1}" for game in range(games)]
    heads = "".join(f'<th scope="col">{each}</th>' for each in ("Child", *scores, "Right", "Slips"))
    rows = "".join(_row(child, names) for child in table.children)
    caption = f"<caption>Table {number} <small>from {text(table.began[11:16])}</small></caption>"
    return f"<table>{caption}<tr>{heads}</tr>{rows}</table>"


def _row(child: AtTheTable, names: Mapping[str, str]) -> str:
    picture = f'<img alt="" src="{address(svg(draw_badge(child.badge)))}">'
    name = text(names.get(child.badge) or badge_name(child.badge))
    scores = ("–" if score is None else f"<b>{signed(score)}</b>" for score in child.scores)
    right = f"{sum(each.right for each in child.answers)} of {len(child.answers)}"
    cells = [*scores, right if child.answers else "–", _slips(child.answers)]
    head = f'<th scope="row"><div>{picture}<span>{name}</span></div></th>'
    return f"<tr>{head}{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"


def _slips(answers: Sequence[FirstAnswer]) -> str:
    """A cause is named only if it repeats."""
    said = " ".join(f"<span>{text(each.said)}</span>" for each in answers if not each.right)
    causes = (
        ", or ".join(ADVICE[cause].did for cause in each.causes) for each in repeated(answers)
    )
    return said + "".join(f"<small>Possibly {text(cause)}.</small>" for cause in causes)
