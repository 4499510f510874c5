"""A column for each player: a head to tap for their turn, and their latest tiles."""

from functools import partial

from triominos.formats.codes import ANIMALS
from triominos.languages import _, short
from triominos.screens.activity import Act
from triominos.screens.markup import signed, text, token
from triominos.screens.parts import Panel, button, html, set_class, set_classes
from .board import animal
from .tally import Event, Note, Tally, TallyPhase


class ScoresView(Panel):
    def __init__(self, act: Act[Tally]) -> None:
        self._heads = [
            button(short(name), "", partial(act, partial(Tally.turn_to, seat=seat)))
            for seat, name in enumerate(ANIMALS)
        ]
        self._lines = [html("tri-points") for _name in ANIMALS]
        self._columns = [Panel("", *each) for each in zip(self._heads, self._lines, strict=True)]
        self._join = button(_("Add a player"), "tri-join", partial(act, Tally.join), "plus")
        super().__init__("tri-scores", Panel("tri-columns", *self._columns), self._join)

    def render(self, tally: Tally) -> None:
        playing = tally.step not in (TallyPhase.FINISHING, TallyPhase.END)
        for seat, column in enumerate(self._columns):
            now = "tri-now" if playing and seat == tally.seat else ""
            gone = "tri-unused" if seat >= tally.players else ""
            set_classes(column, f"tri-player tri-seat-{animal(seat)} {now} {gone}")
            looks = f"tri-{animal(seat)} {_size(seat)} {now and 'tri-ticked'}"
            set_classes(self._heads[seat], f"tri-who tri-toggle {looks}")
        game = tally.game
        for seat, score in enumerate(tally.scores):
            lines = "".join(_line(note) for note in game if note.seat == seat)
            self._lines[seat].value = f"<b>{signed(score)}</b><div><div>{lines}</div></div>"
        full = tally.players == len(ANIMALS)
        set_class(self._join, "tri-unused", full or tally.taking_off or not playing)


def _size(seat: int) -> str:
    return "tri-long" if len(short(ANIMALS[seat])) > 7 else ""


def _line(note: Note) -> str:
    if note.did == Event.DREW:
        return f'<span role="img" aria-label="{text(_("Draw"))}">{token("back")}</span>'
    if note.did in (Event.PLACED, Event.LEFT):
        return f"<span>{'−' if note.did == Event.LEFT else '+'}{abs(note.points)}</span>"
    return ""
