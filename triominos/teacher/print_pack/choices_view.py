"""Behind Choose pages: every page as a box to tick, and the boxes for codes."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from triominos.formats.codes import LONGEST_TYPED, BadCode, Code, PuzzleCode, SheetCode
from triominos.lessons.files import shipped_titles
from triominos.lessons.plan import Difficulty
from triominos.screens.activity import Act
from triominos.screens.grown_ups import CodeBox
from triominos.screens.markup import alert, icon
from triominos.screens.parts import Button, Panel, html, option
from .choices import FOR_LESSONS, FOR_THE_CLASS, LEVELS, PLAYERS, Part
from .controls import TILE_SETS, Change, Controls, picks
from .folder import Folder
from .state import PrintState, Several

_ABOUT_CODES = "<p>To get the same questions again, type the code at a sheet's foot.</p>"


class PackChoicesView(Panel):
    def __init__(self, act: Act[PrintState], folder: Folder) -> None:
        self._act, self._controls = act, Controls(self.do)
        self._message, self._mistakes = html("tri-message", _ABOUT_CODES), html("tri-mistakes")
        self._sheet_code, self._game_code = html("tri-label"), html("tri-label")
        self._parts = self._several("parts", {part: part.label for part in Part})
        super().__init__(
            "tri-choices-of-pages",
            self._codes(),
            self._message,
            *self._for_the_lessons(folder),
            *self._for_the_game(),
        )

    def _codes(self) -> Panel:
        fresh = self._controls.button("New questions", PrintState.with_new_questions)
        return Panel(
            "tri-line tri-for-codes",
            Panel("tri-option", self._sheet_code, self._code_box("Sheet code", _with_sheets)),
            Panel("tri-picks", fresh),
            Panel("tri-option", self._game_code, self._code_box("Game code", _with_game_or_puzzle)),
        )

    def _for_the_lessons(self, folder: Folder) -> list[Panel]:
        shipped = self._several("lessons", {n: str(n) for n in sorted(shipped_titles())})
        for number, title in shipped_titles().items():
            shipped[number].tooltip = title
        own = self._several("lessons", {name: folder.offers[name].title for name in folder.own})
        every = self._controls.button("All", partial(PrintState.all_of, among="lessons"))
        self._controls.tick(every, "tri-several", lambda now: now.has_all("lessons"))
        rows = [Panel("tri-picks tri-shipped", *shipped.values(), every)]
        if own:
            rows.append(Panel("tri-picks tri-own", *own.values()))
        levels = self._several("levels", dict(zip(LEVELS, Difficulty, strict=True)))
        sheets = picks("Sheets", [self._parts[part] for part in FOR_LESSONS])
        return [
            option("For the lessons", *rows, self._mistakes),
            Panel("tri-line", sheets, picks("Worksheet levels", [*levels.values()])),
        ]

    def _for_the_game(self) -> list[Panel]:
        parts = Panel("tri-picks tri-for-class", *(self._parts[part] for part in FOR_THE_CLASS))
        controls = self._controls
        tiles = controls.one_of(TILE_SETS, lambda now: now.choices.tiles, PrintState.with_tiles)
        sets = controls.counter("sets", lambda now: now.choices.sets, PrintState.more_sets)
        players = [*self._several("players", {n: str(n) for n in PLAYERS}).values()]
        about_them = picks("Tiles", tiles), picks("Sets", sets), picks("Score sheets for", players)
        return [
            option("For the game and the class", parts),
            Panel("tri-line tri-for-game", *about_them),
        ]

    def render(self, print_state: PrintState) -> None:
        choices = print_state.choices
        self._controls.render(print_state)
        checks = f"Check {choices.check}" if choices.check else Part.CHECKS.label
        self._parts[Part.CHECKS].description = checks
        self._mistakes.value = "".join(map(alert, print_state.mistakes))
        self._sheet_code.value = f"<b>Sheet code</b> <small><b>{print_state.code}</b></small>"
        code = choices.puzzle or choices.game
        self._game_code.value = f"<b>Deal or puzzle</b> <small><b>{code}</b></small>"

    def do(self, change: Change) -> None:
        """Any tap ends the message about the last code."""

        def attempt(print_state: PrintState) -> PrintState:
            self._message.value = _ABOUT_CODES
            try:
                return change(print_state)
            except BadCode as bad:
                self._message.value = alert(str(bad))
                return print_state

        self._act(attempt)

    def _several(self, among: Several, labels: Mapping[Any, str]) -> dict[Any, Button]:
        """Makes boxes, of which any number can be ticked."""

        def tick(one: object, label: str) -> Button:
            made = self._controls.button(str(label), lambda now: now.toggle(among, one))
            return self._controls.tick(made, "tri-several", lambda now: one in now.ticked(among))

        return {one: tick(one, label) for one, label in labels.items()}

    def _code_box(self, label: str, use: Callable[[PrintState, str], PrintState]) -> CodeBox:
        def opened(typed: str, print_state: PrintState) -> PrintState:
            changed = use(print_state, typed)
            box.empty()
            # With a code still in its box, the green button opens it and downloads nothing.
            said = f"That {label.lower()} is open. Check the pages, and tap Download PDF."
            self._message.value = f'<p class="tri-opened">{icon("check")} {said}</p>'
            return changed

        box = CodeBox(label=label, action="Open", limit=LONGEST_TYPED)
        box.on_code(lambda typed: self.do(partial(opened, typed)))
        return box


def _with_sheets(state: PrintState, typed: str) -> PrintState:
    return state.with_sheets(SheetCode.read(typed))


def _with_game_or_puzzle(state: PrintState, typed: str) -> PrintState:
    with suppress(BadCode):
        return state.with_puzzle(PuzzleCode.read(typed))
    return state.with_game(Code.read(typed))
