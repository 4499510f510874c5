"""Choosing a puzzle: a child by its picture, and an adult by its code."""

from dataclasses import replace
from functools import partial

from triominos.drawing.picture import HEIGHT
from triominos.drawing.shapes import moved
from triominos.formats.codes import LONGEST_TYPED, PUZZLE_LEVELS, BadCode, PuzzleCode
from triominos.languages import _
from triominos.screens.activity import Act
from triominos.screens.grown_ups import CodeBox, heading_and_languages
from triominos.screens.markup import alert, picture, text
from triominos.screens.parts import Panel, button, html, option, set_class
from .kinds import KINDS
from .picture import BOARD_AT, BOARD_WIDTH, draw_board
from .state import PuzzleState


class KindsView(Panel):
    """The kinds of puzzle are drawn only when they are first shown, so a puzzle opens sooner."""

    children: tuple[Panel, ...]

    def __init__(self, act: Act[PuzzleState]) -> None:
        self._act = act
        super().__init__("tri-kinds")

    def render(self, state: PuzzleState) -> None:
        if not state.choosing:
            return
        if not self.children:
            self.children = tuple(self._card(kind) for kind in KINDS)
        for kind, card in zip(KINDS, self.children, strict=True):
            set_class(card, "tri-unused", state.only_kind not in (None, kind))
            for level, each in zip(PUZZLE_LEVELS, card.children[1:], strict=True):
                set_class(each, "tri-unused", state.only_level not in (None, level))
        set_class(self, "tri-one-kind", bool(state.only_kind))
        set_class(self, "tri-one-level", bool(state.only_level))

    def _card(self, kind: str) -> Panel:
        name = _(KINDS[kind].name)
        drawing = moved(draw_board(PuzzleState(PuzzleCode(kind, 2, False, 0))), -BOARD_AT)
        about = f"{picture(drawing, BOARD_WIDTH, HEIGHT, name)}<p>{text(name)}</p>"
        levels = []
        for level in PUZZLE_LEVELS:
            choose = partial(PuzzleState.choose, kind=kind, level=level)
            label = _("{puzzle}, level {level}").format(puzzle=name, level=level)
            levels.append(button(label, f"tri-level tri-level-{level}", partial(self._act, choose)))
        return Panel("tri-kind", html("tri-kind-about", about), *levels)


class CodeView(Panel):
    """The adult's page shows this puzzle's code, and opens another puzzle by its code."""

    def __init__(self, act: Act[PuzzleState]) -> None:
        self._act = act
        super().__init__("tri-options tri-unused")

    def render(self, state: PuzzleState) -> None:
        if state.paused and not self.children:
            self._make()
        if state.paused:
            advice = "Choose a puzzle, and its code is shown here and in its corner."
            shown = f"This puzzle is <b>{state.code}</b>. Its code opens it on any tablet."
            self._code.value = f"<p>{advice if state.choosing else shown}</p>"
        elif self.children:
            self._problem.value = ""
        set_class(self, "tri-unused", not state.paused)

    def _make(self) -> None:
        self._code, self._problem = html("tri-this-code"), html("tri-problem")
        box = CodeBox(label="Puzzle code", limit=LONGEST_TYPED)
        box.on_code(lambda typed: self._act(partial(self._opened, typed)))
        carry_on = partial(self._act, partial(replace, paused=False))
        done = button("Done", "tri-go tri-start", carry_on, "check")
        self.children = (
            heading_and_languages("For the puzzles on this tablet"),
            self._code,
            option("Puzzle code", box, about="From another tablet, or from a printed puzzle"),
            self._problem,
            Panel("tri-closing", done),
        )

    def _opened(self, typed: str, state: PuzzleState) -> PuzzleState:
        try:
            code = PuzzleCode.read(typed)
        except BadCode as bad:
            self._problem.value = alert(str(bad))
            return state
        same = code == state.code and not state.solved
        return replace(state, paused=False, choosing=False) if same else PuzzleState(code)
