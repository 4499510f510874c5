"""Opening a game from a file or from a code. If that fails, say why, and change nothing."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from triominos.formats.codes import LONGEST_TYPED, BadCode, Code
from triominos.formats.saved_games import MAX_BYTES, BadRecord, loads_whole
from triominos.rules import Game
from .activity import Act, State
from .browser import CodeBox, FilePicker
from .markup import alert
from .parts import html


class Opener(Generic[State]):
    """Three widgets for a page to lay out: `file_picker`, `code_box` and `problem`.

    `on_game` also gets the file's "settings", unread.
    """

    def __init__(
        self,
        act: Act[State],
        on_game: Callable[[State, Game, object], State],
        on_code: Callable[[State, Code], State],
    ) -> None:
        def attempt(change: Callable[[State], State], state: State) -> State:
            try:
                return change(state)
            except (BadRecord, BadCode) as bad:
                self.refuse(str(bad))
                return state

        def opened(change: Callable[[State], State]) -> None:
            act(partial(attempt, change))

        def by_file(data: bytes, state: State) -> State:
            return on_game(state, *loads_whole(data))

        def by_code(typed: str, state: State) -> State:
            return on_code(state, Code.read(typed))

        self.problem = html("tri-problem")
        self.file_picker = FilePicker(label="Open game", limit=MAX_BYTES)
        self.file_picker.on_file(lambda data: opened(partial(by_file, data)))
        self.code_box = CodeBox(limit=LONGEST_TYPED)
        self.code_box.on_code(lambda typed: opened(partial(by_code, typed)))

    def refuse(self, why: str) -> None:
        self.problem.value = alert(why)

    def clear(self) -> None:
        self.problem.value = ""
