"""For an adult outside a class: saves a child's practice as a file, opens one, or clears it."""

import json
from collections.abc import Callable

from triominos.facts.history import MOST_BYTES, BadHistory, written
from triominos.formats.decoding import decode
from triominos.screens.download import Download, File, Progress
from triominos.screens.grown_ups import FilePicker
from triominos.screens.histories import InTheBrowser
from triominos.screens.markup import alert
from triominos.screens.parts import Panel, button, html, set_class

_ABOUT = "It is kept in this browser. A file takes it to another, and keeps it safe"


class HistoryView(Panel):
    """`on_change` hears that a file was opened, or that the history was cleared."""

    def __init__(self, histories: InTheBrowser, on_change: Callable[[], None]) -> None:
        self.histories, self._on_change = histories, on_change
        self._heading, self._note = html("tri-label"), html("tri-history-note")
        self._save = Download("Save as a file", self._file)
        picker = FilePicker(label="Open a file", limit=MOST_BYTES)
        picker.on_file(self._open)
        self._clear = button("Clear it", "tri-small", self._ask, "trash")
        self._usual = Panel("tri-history", self._clear, picker, self._save)
        # No is where Clear was, for the second half of a double tap.
        self._sure = Panel(
            "tri-history",
            button("No, keep it", "tri-small tri-go", self.render),
            button("Yes, clear it", "tri-small", self._forget, "trash"),
        )
        super().__init__("tri-option", self._heading, self._usual, self._sure, self._note)

    def render(self, note: str = "", asking: bool = False) -> None:
        child = self.histories.child
        self._heading.value = f"<b>{child.title()}'s practice</b> <small>{_ABOUT}</small>"
        self._save.disabled = self._clear.disabled = not self.histories.history_of(child)
        self._save.outdate()
        self._note.value = note
        set_class(self._usual, "tri-unused", asking)
        set_class(self._sure, "tri-unused", not asking)

    def _file(self, _progress: Progress) -> File:
        child = self.histories.child
        data = json.dumps(written(child, self.histories.history_of(child)), separators=(",", ":"))
        return File(f"{child}.practice.json", "application/json", data.encode())

    def _open(self, data: bytes) -> None:
        try:
            if len(data) > MOST_BYTES:
                raise BadHistory(f"That file is over {MOST_BYTES // 10**6} MB. No practice is.")
            added = self.histories.open_file(decode(data))
        except BadHistory as bad:
            self.render(alert(str(bad)))
            return
        self._on_change()
        said = f"New answers: {added}." if added else "All of its answers were here already."
        self.render(f'<p role="status">The file is open. {said}</p>')

    def _ask(self) -> None:
        name = self.histories.child.title()
        self.render(alert(f"Clear all of {name}'s tiles, stars and finished lessons?"), True)

    def _forget(self) -> None:
        self.histories.forget()
        self._on_change()
        self.render('<p role="status">It is cleared.</p>')
