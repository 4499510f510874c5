"""A column for each player: a head to tap for their turn, and their latest tiles."""

from functools import partial

from triominos.formats.badges import called
from triominos.formats.codes import ANIMALS
from triominos.languages import _
from triominos.screens.activity import Act
from triominos.screens.markup import signed, text, token
from triominos.screens.parts import Panel, button, html, set_class, set_classes
from .tally import Event, Note, Tally


class ScoresView(Panel):
    def __init__(self, act: Act[Tally]) -> None:
        self._heads, self._lines, self._columns = [], [], []
        for column in range(len(ANIMALS)):
            self._heads.append(button("", "", partial(act, partial(_turn_to, column=column))))
            self._lines.append(html("tri-points"))
            self._columns.append(Panel("", self._heads[-1], self._lines[-1]))
        self._join = button(_("Add a player"), "tri-join", partial(act, Tally.join), "plus")
        super().__init__("tri-scores", Panel("tri-columns", *self._columns), self._join)

    def render(self, tally: Tally) -> None:
        for column, seat in enumerate(tally.seats):
            self._render_column(tally, column, seat)
        for panel in self._columns[len(tally.seats) :]:
            set_classes(panel, "tri-player tri-unused")
        full = len(tally.seats) == len(ANIMALS)
        set_class(self._join, "tri-unused", full or tally.taking_off or not tally.playing)

    def _render_column(self, tally: Tally, column: int, seat: int) -> None:
        head, panel, name = self._heads[column], self._columns[column], called(tally.name(seat))
        has_the_turn = tally.playing and seat == tally.seat
        now, ticked = ("tri-now", "tri-ticked") if has_the_turn else ("", "")
        long = "tri-long" if len(name) > 7 else ""
        looks = "tri-by-badge" if tally.badges else long
        head.description = name
        set_classes(head, f"tri-who tri-toggle tri-{tally.animal(seat)} {looks} {ticked}")
        set_classes(panel, f"tri-player tri-seat-{tally.colour(seat)} {now}")
        lines = "".join(_line(note) for note in tally.game if note.seat == seat)
        score = signed(tally.scores[seat])
        self._lines[column].value = f"<b>{score}</b><div><div>{lines}</div></div>"


def _turn_to(tally: Tally, column: int) -> Tally:
    return tally.turn_to(tally.seats[column]) if column < len(tally.seats) else tally


def _line(note: Note) -> str:
    if note.did == Event.DREW:
        return f'<span role="img" aria-label="{text(_("Draw"))}">{token("back")}</span>'
    if note.did in (Event.PLACED, Event.LEFT):
        return f"<span>{'−' if note.did == Event.LEFT else '+'}{abs(note.points)}</span>"
    return ""
