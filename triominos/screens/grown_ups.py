"""The widgets of a page for adults: choosing a language, and opening a game by file or by code."""

from collections.abc import Callable
from typing import Generic

from anywidget import AnyWidget
from traitlets import Dict, Int, Unicode

from triominos.formats.codes import LONGEST_TYPED, BadCode, Code
from triominos.formats.saved_games import MAX_BYTES, BadRecord, loads_whole
from triominos.languages import LANGUAGES, _, language
from triominos.languages.this_page import this_page
from triominos.rules import Game
from .activity import Act, State
from .browser import module, source
from .markup import alert
from .parts import Button, Panel, button, html


def for_a_child_in_a_class() -> bool:
    """Such a page has nothing for an adult, since the teacher chooses on a page of their own."""
    return this_page().open_work is not None


def grown_ups_button(on_tap: Callable[[], None]) -> list[Button]:
    """The list is empty on a child's page in a class."""
    if for_a_child_in_a_class():
        return []
    return [button(_("Grown-ups"), "tri-tool tri-adults", on_tap, "cog")]


class LanguageChooser(AnyWidget):
    """It tells only the browser of a choice. The page then tells each of its activities."""

    _esm = module("scripts/language", "widgets/language_chooser")
    _css = source("screens/scripts/language.css")
    names = Dict(LANGUAGES).tag(sync=True)
    code = Unicode().tag(sync=True)


def heading_and_languages(heading: str) -> Panel:
    """The first line of an adult's page."""
    return Panel("tri-first-line", html("tri-heading", heading), LanguageChooser(code=language()))


class CodeBox(AnyWidget):
    """Sends what was typed with the tap itself. A Text's last letters can arrive after the tap."""

    _esm = module("widgets/code_box")
    label = Unicode("Game code").tag(sync=True)
    hint = Unicode("Type a code").tag(sync=True)
    action = Unicode("Open code").tag(sync=True)
    limit = Int().tag(sync=True)

    def on_code(self, handle: Callable[[str], None]) -> None:
        self.on_msg(lambda _widget, typed, _buffers: handle(typed))

    def empty(self) -> None:
        self.send("empty")


class FilePicker(AnyWidget):
    """Reads `limit` + 1 bytes of a file at most. A FileUpload that is too large just vanishes."""

    _esm = module("widgets/file_picker")
    label = Unicode().tag(sync=True)
    limit = Int().tag(sync=True)

    def on_file(self, handle: Callable[[bytes], None]) -> None:
        self.on_msg(lambda _widget, _content, buffers: handle(b"".join(buffers)))


class Opener(Generic[State]):
    """Opens a game from a file or from a code. If that fails, it says why and changes nothing.

    A page lays out its three widgets: `file_picker`, `code_box` and `problem`.
    `on_game` also gets the file's "settings", which nothing has checked.
    """

    def __init__(
        self,
        act: Act[State],
        on_game: Callable[[State, Game, object], State],
        on_code: Callable[[State, Code], State],
    ) -> None:
        self._act = act
        self.problem = html("tri-problem")
        self.file_picker = FilePicker(label="Open game", limit=MAX_BYTES)
        self.code_box = CodeBox(limit=LONGEST_TYPED)

        def open_file(data: bytes) -> None:
            self._open(lambda state: on_game(state, *loads_whole(data)))

        def open_code(typed: str) -> None:
            self._open(lambda state: on_code(state, Code.read(typed)))

        self.file_picker.on_file(open_file)
        self.code_box.on_code(open_code)

    def _open(self, change: Callable[[State], State]) -> None:
        def change_or_refuse(state: State) -> State:
            try:
                return change(state)
            except (BadRecord, BadCode) as bad:
                self.refuse(str(bad))
                return state

        self._act(change_or_refuse)

    def refuse(self, why: str) -> None:
        self.problem.value = alert(why)

    def clear(self) -> None:
        self.problem.value = ""
