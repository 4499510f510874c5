"""A column for each player: a head to tap for their turn, and their latest tiles."""

from functools import partial

from triominos.formats.codes import ANIMALS
from triominos.languages import _, short
from triominos.screens.activity import Act
from triominos.screens.markup import signed, text, token
from triominos.screens.parts import Panel, button, html, set_class
from .board import animal
from .tally import Event, Note, Tally


class ScoresView(Panel):
    def __init__(self, act: Act[Tally]) -> None:
        self._heads, self._lines, self._columns = [], [], []
        for seat, name in enumerate(map(short, ANIMALS)):
            looks = f"tri-who tri-toggle tri-{animal(seat)} {'tri-long' if len(name) > 7 else ''}"
            head = button(name, looks, partial(act, partial(Tally.turn_to, seat=seat)))
            lines = html("tri-points")
            self._heads.append(head)
            self._lines.append(lines)
            self._columns.append(Panel(f"tri-player tri-seat-{animal(seat)}", head, lines))
        self._join = button(_("Add a player"), "tri-join", partial(act, Tally.join), "plus")
        super().__init__("tri-scores", Panel("tri-columns", *self._columns), self._join)

    def render(self, tally: Tally) -> None:
        for seat, (column, head) in enumerate(zip(self._columns, self._heads, strict=True)):
            has_the_turn = tally.playing and seat == tally.seat
            set_class(column, "tri-now", has_the_turn)
            set_class(column, "tri-unused", seat >= tally.players)
            set_class(head, "tri-ticked", has_the_turn)
        game = tally.game
        for seat, score in enumerate(tally.scores):
            lines = "".join(_line(note) for note in game if note.seat == seat)
            self._lines[seat].value = f"<b>{signed(score)}</b><div><div>{lines}</div></div>"
        full = tally.players == len(ANIMALS)
        set_class(self._join, "tri-unused", full or tally.taking_off or not tally.playing)


def _line(note: Note) -> str:
    if note.did == Event.DREW:
        return f'<span role="img" aria-label="{text(_("Draw"))}">{token("back")}</span>'
    if note.did in (Event.PLACED, Event.LEFT):
        return f"<span>{'−' if note.did == Event.LEFT else '+'}{abs(note.points)}</span>"
    return ""
