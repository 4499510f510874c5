"""The teacher's choices, as boxes to tick."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from triominos.formats.codes import LONGEST_TYPED, BadCode, Code, PuzzleCode, SheetCode
from triominos.languages import LANGUAGES
from triominos.lessons.files import shipped_titles
from triominos.lessons.plan import Difficulty
from triominos.screens.activity import Act
from triominos.screens.grown_ups import CodeBox
from triominos.screens.markup import alert, icon
from triominos.screens.parts import Button, Panel, button, html, option, set_class
from .choices import FOR_LESSONS, FOR_THE_CLASS, LEVELS, MOST_SETS, PLAYERS
from .state import PrintState, Several

Change = Callable[[PrintState], PrintState]


class PackChoicesView(Panel):
    """`printer` and `languages` are made here, but the screen puts them above the preview."""

    def __init__(self, act: Act[PrintState]) -> None:
        self._act = act
        self._ticks: list[tuple[Button, Callable[[PrintState], bool]]] = []
        self._sets, self._message = html("tri-count"), html("tri-message")
        self._sheet_code, self._game_code = html("tri-label"), html("tri-label")
        self._fewer = self._button("−", partial(PrintState.more_sets, more=-1), "Fewer sets")
        self._more = self._button("+", partial(PrintState.more_sets, more=1), "More sets")
        self.printer = Panel(
            "tri-printer",
            _picks("Paper", self._one("paper", {"a4": "A4", "letter": "Letter"})),
            _picks("Ink", self._one("colour", {False: "Black and white", True: "Colour"})),
        )
        languages = self._one("language", LANGUAGES, PrintState.with_language)
        self.languages = _picks("The children's pages in", languages).add_class("tri-languages")
        super().__init__(
            "tri-choosing", *self._for_the_game(), *self._for_the_lessons(), self._message
        )

    def _for_the_game(self) -> list[Panel]:
        parts = self._several("parts", {part: part.label for part in FOR_THE_CLASS})
        sets = {"box": "All 35", "small": "Sums to 10", "large": "With 0s"}
        players = self._several("players", {n: f"{n} players" for n in PLAYERS})
        box = self._code_box("Game code", _with_game_or_puzzle)
        rows = (Panel("tri-picks", *parts[n : n + 5]) for n in range(0, len(parts), 5))
        return [
            option("For the game and the class", *rows),
            _line(
                _picks("Tiles", self._one("tiles", sets, PrintState.with_tiles)),
                _picks("Sets", [self._fewer, self._sets, self._more], "each with its own mark"),
            ),
            _line(_picks("Score sheets for", players), Panel("tri-option", self._game_code, box)),
        ]

    def _for_the_lessons(self) -> list[Panel]:
        lessons = self._several("lessons", {n: str(n) for n in shipped_titles()})
        for each, title in zip(lessons, shipped_titles().values(), strict=True):
            each.tooltip = title
        every = self._button("All", partial(PrintState.all_of, among="lessons"))
        self._tick(every, "tri-several", lambda now: len(now.ticked("lessons")) == len(lessons))
        sheets = self._several("parts", {part: part.label for part in FOR_LESSONS})
        levels = self._several("levels", dict(zip(LEVELS, Difficulty, strict=True)))
        box = self._code_box("Sheet code", _with_sheets)
        fresh = self._button("New questions", PrintState.with_new_questions)
        return [
            _picks("For the lessons", [*lessons, every]).add_class("tri-lessons"),
            _line(_picks("Sheets", sheets), Panel("tri-option", self._sheet_code, box)),
            _line(_picks("Worksheet levels", levels), _picks("", [fresh])),
        ]

    def render(self, print_state: PrintState) -> None:
        choices = print_state.choices
        for each, is_on in self._ticks:
            set_class(each, "tri-ticked", is_on(print_state))
        self._sets.value = str(choices.sets)
        self._fewer.disabled, self._more.disabled = choices.sets == 1, choices.sets == MOST_SETS
        self._sheet_code.value = f"<b>Sheet code</b> <small><b>{choices.codes[-1]}</b></small>"
        code = choices.puzzle or choices.game
        self._game_code.value = f"<b>Deal or puzzle</b> <small><b>{code}</b></small>"

    def do(self, change: Change) -> None:
        """Any tap ends the message about the last code."""

        def attempt(print_state: PrintState) -> PrintState:
            self._message.value = ""
            try:
                return change(print_state)
            except BadCode as bad:
                self._message.value = alert(str(bad))
                return print_state

        self._act(attempt)

    def _button(self, label: str, change: Change, about: str = "") -> Button:
        made = button(label, "tri-pick tri-stays tri-repeats", partial(self.do, change))
        made.tooltip = about or None
        return made

    def _tick(self, made: Button, kind: str, is_on: Callable[[PrintState], bool]) -> Button:
        made.add_class(kind).add_class("tri-toggle")
        self._ticks.append((made, is_on))
        return made

    def _several(self, among: Several, labels: Mapping[Any, str]) -> list[Button]:
        """Makes a row of boxes, of which any number can be ticked."""

        def tick(one: object, label: str) -> Button:
            made = self._button(str(label), lambda now: now.toggle(among, one))
            return self._tick(made, "tri-several", lambda now: one in now.ticked(among))

        return [tick(one, label) for one, label in labels.items()]

    def _one(
        self,
        name: str,
        labels: Mapping[Any, str],
        choose: Callable[[PrintState, Any], PrintState] | None = None,
    ) -> list[Button]:
        """Makes a row of boxes for the field `name`, of which one is always ticked."""

        def change(one: object, now: PrintState) -> PrintState:
            return choose(now, one) if choose else now.change(**{name: one})

        def tick(one: object, label: str) -> Button:
            made = self._button(label, partial(change, one))
            return self._tick(made, "tri-one", lambda now: getattr(now.choices, name) == one)

        return [tick(one, label) for one, label in labels.items()]

    def _code_box(self, label: str, use: Callable[[PrintState, str], PrintState]) -> CodeBox:
        def opened(typed: str, print_state: PrintState) -> PrintState:
            changed = use(print_state, typed)
            box.empty()
            # With a code still in its box, the green button opens it and downloads nothing.
            said = f"That {label.lower()} is open. Now tap Download PDF."
            self._message.value = f"<p>{icon('check')} {said}</p>"
            return changed

        box = CodeBox(label=label, limit=LONGEST_TYPED)
        box.on_code(lambda typed: self.do(partial(opened, typed)))
        return box


def _with_sheets(state: PrintState, typed: str) -> PrintState:
    return state.with_sheets(SheetCode.read(typed))


def _with_game_or_puzzle(state: PrintState, typed: str) -> PrintState:
    with suppress(BadCode):
        return state.with_puzzle(PuzzleCode.read(typed))
    return state.with_game(Code.read(typed))


def _picks(label: str, buttons: list[Any], about: str = "") -> Panel:
    return option(label, Panel("tri-picks", *buttons), about=about)


def _line(*options: Panel) -> Panel:
    return Panel("tri-line", *options)
