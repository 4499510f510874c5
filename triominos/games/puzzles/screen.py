"""The puzzles' screen: the kinds to choose from, and one puzzle with its sums."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from ipywidgets import Widget

from triominos.drawing.aid import draw_aid
from triominos.drawing.alternatives import describe_aid
from triominos.drawing.picture import WIDTH, Picture, Scene, on_a_mat
from triominos.formats.codes import PUZZLE_KINDS, PUZZLE_SEEDS, PuzzleCode
from triominos.languages import _
from triominos.screens.activity import Activity
from triominos.screens.answering import AnsweringView
from triominos.screens.asking import equation
from triominos.screens.board import Board
from triominos.screens.grown_ups import grown_ups_button
from triominos.screens.parts import Panel, button, html, set_class, set_classes
from triominos.screens.resuming.resumable import Resumable
from triominos.screens.seed import new_seed
from triominos.screens.speaking import Sound
from triominos.tutor.problems import Blank, Chosen, Sum, Term
from triominos.tutor.question import Level, Question
from triominos.tutor.replies import Cue
from triominos.tutor.reports import Report
from .choices_view import CodeView, KindsView
from .kinds import HitTheNumber
from .picture import BOARD_WIDTH, FIRST_CLUE, board_scene, draw_puzzle, in_words
from .puzzle import score, solutions_written
from .rack_view import RackView
from .state import PuzzleState
from .steering import steered

_SOUNDS = {Cue.RIGHT: Sound.STAR, Cue.AGAIN: Sound.AGAIN}


def puzzles(code: str | None = None) -> Widget:
    """The five kinds of puzzle to choose from, or the one that a puzzle's `code` names."""
    if code is not None:
        read = PuzzleCode.read(code)
        return Resumable(f"puzzle-{read}", partial(PuzzleState, read), PuzzleScreen)
    return Resumable(
        "puzzles",
        lambda: replace(any_puzzle(PUZZLE_KINDS[0], 1, False), choosing=True),
        PuzzleScreen,
        coded=lambda typed: PuzzleState(PuzzleCode.read(typed)),
    )


def any_puzzle(kind: str, level: int, zeros: bool) -> PuzzleState:
    return PuzzleState(PuzzleCode(kind, level, zeros, new_seed() % PUZZLE_SEEDS))


class PuzzleScreen(Activity[PuzzleState]):
    style_folders = ("games/play", "lessons/screens", "games/puzzles")

    def __init__(self, state: PuzzleState) -> None:
        super().__init__()
        tap = partial(partial, self.act)
        self._answering, self._code = AnsweringView(self.act), html("tri-progress tri-puzzle-code")
        choose, pause = tap(partial(replace, choosing=True)), tap(partial(replace, paused=True))
        self._choose = button(_("Puzzles"), "tri-tool tri-ask", choose, "puzzle-piece")
        tools = (self._answering.hint, self._choose, *grown_ups_button(pause))
        bar = Panel("tri-bar", self._answering.prompt, *tools)
        self._rack = RackView(self.act)
        self._board = Board(lambda number: self.act(partial(_tapped, number)))
        self._back = button(_("Take back"), "tri-take-back", tap(PuzzleState.take_back), "undo")
        going = button(_("Next"), "tri-on tri-go tri-enter", tap(PuzzleState.next), "arrow-right")
        self._views = KindsView(self.act), CodeView(self.act)
        parts = (self._rack, self._board, self._code, self._answering, self._back, going)
        self._page = Panel("", bar, *parts, *self._views)
        self.start(state, self._page)

    def render(self, state: PuzzleState) -> None:
        misses = state.question.misses if state.question else None
        saying, occasion = state.saying, (state.code, state.laid, state.misfit, misses)
        self._answering.show_prompt(saying)
        # A puzzle's instruction is read with the numbers that only its picture shows.
        spoken = saying.sentence
        if spoken == state.puzzle.instruction:
            spoken = in_words(state.puzzle)
        self._answering.read_aloud(state, spoken, occasion, state.paused)
        self._answering.prompt.sound(_sound(state, saying.cue), occasion)
        for view in self._views:
            view.render(state)
        set_class(self._choose, "tri-unused", not state.may_choose)
        looks = {"tri-paused": state.paused, "tri-aided": state.question and state.question.hint}
        states = " ".join(name for name, holds in looks.items() if holds)
        set_classes(self._page, f"tri-lesson tri-round tri-puzzle tri-at-{_stage(state)} {states}")
        if not state.choosing:
            self._render_puzzle(state)

    def _render_puzzle(self, state: PuzzleState) -> None:
        question, scene, width = state.question, board_scene(state), BOARD_WIDTH
        if question and question.hint:
            aid = draw_aid(question, Level.NUMERALS, "fox")
            scene, width = Scene(aid, describe_aid(question, aid)), WIDTH
        if question or state.solved:
            scene = scene._replace(targets=())
        self._board.render(scene, _pointed_at(state), width)
        self._rack.render(state)
        self._board.equation.value = equation(question) if question else _so_far(state)
        self._answering.show_pad(state, all(tile.sum <= 10 for tile in state.puzzle.rack))
        self._code.value = f"<p>{state.code}</p>"
        self._back.disabled = not state.laid
        set_class(self._back, "tri-go", state.told_to_go_back)

    def report(self, state: PuzzleState) -> Report:
        """Its sums are a means to an end, so they do not count as answers."""
        return Report(state.code.seed, over=state.solved).at(state.question)

    def steered(
        self,
        state: PuzzleState,
        usual: PuzzleState,
        numbers: str | None,
        choices: Mapping[str, str],
    ) -> PuzzleState:
        return steered(state, usual, choices)

    def preview(self) -> Picture:
        state = self.state
        words = [in_words(state.puzzle), *solutions_written(state.puzzle)]
        return Picture.of(on_a_mat(Scene(draw_puzzle(state), "")), "\n".join(words), 24)


def _stage(state: PuzzleState) -> str:
    if state.choosing:
        return "kinds"
    if state.question:
        return "ask"
    return "done" if state.solved else "hands"


def _sound(state: PuzzleState, cue: Cue) -> Sound | None:
    if cue in _SOUNDS:
        return _SOUNDS[cue]
    if state.question:
        return Sound.TILE
    return Sound.RIGHT if state.laid else None


def _tapped(number: int, state: PuzzleState) -> PuzzleState:
    if number >= FIRST_CLUE:
        return state.tap_clue(number - FIRST_CLUE)
    return state.tap_spot(state.puzzle.spots[number])


def _pointed_at(state: PuzzleState) -> int | None:
    """A hint points at a spot once the child has picked the tile for it."""
    step = state.way_on if state.hinting else None
    return state.puzzle.spots.index(step.at) if step and step.tile == state.picked else None


def _so_far(state: PuzzleState) -> str:
    """The child's own sums, as one equation."""
    puzzle, laid = state.puzzle, state.laid
    parts: list[Term] = [Chosen(each.tile.sum) for each in laid]
    if isinstance(puzzle, HitTheNumber):
        parts += [Blank("")] * (len(puzzle.spots) - len(laid))
        end: list[Term] = ["≠" if state.trouble else "=", puzzle.target]
    elif puzzle.totals and len(laid) > 1:
        end = ["=", score(laid)]
    else:
        return equation(Question(Sum.of(laid[-1].tile), solved=True)) if laid else ""
    terms = parts[:1]
    for part in parts[1:]:
        terms += ["+", part]
    return equation(Question(Sum(())), terms=[*terms, *end])
