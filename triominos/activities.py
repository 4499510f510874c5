"""Screens made of ipywidgets. Each shows a plain state and turns taps into calls."""

from functools import partial
from zlib import crc32

from ipywidgets import Widget

from .formats.codes import Code
from .formats.saved_games import dumps
from .games.free_table.screen import FreeTableScreen
from .games.free_table.state import FreeTable
from .games.play.screen import GameScreen
from .games.play.settings import Ask, Settings
from .games.play.state import PlayState
from .games.puzzles.screen import puzzles
from .games.step_through.prepared import PREPARED
from .games.step_through.screen import StepThroughScreen
from .games.step_through.state import Position, StepThrough
from .games.tile_checker.screen import TallyScreen
from .games.tile_checker.tally import Tally
from .languages import translatable
from .languages.this_page import this_page
from .lessons.files import shipped_files, shipped_titles
from .lessons.lesson_round import begin_round
from .lessons.plan import Difficulty
from .lessons.review import review_of
from .lessons.round import Choices
from .lessons.screens.parts import practice
from .lessons.screens.round_screen import RoundScreen
from .lessons.variants import READY_GAMES, for_today, lessons_in
from .lessons.writing.in_jupyterlab import show_in_notebooks
from .lessons.writing.lesson import Lesson
from .lessons.writing.mistakes import whole
from .rules import Game
from .rules.arguments import require, yes_or_no
from .score_sheets.open_sheets import OpenSheets
from .score_sheets.screen.sheets_screen import SheetsScreen
from .screens.resuming.resumable import Resumable
from .screens.seed import new_seed
from .teacher.record import record_here
from .teacher.result_codes.screen import CodesScreen
from .teacher.result_codes.state import TypedCodes

__all__ = [
    "Lesson",
    "check_sheets",
    "check_tiles",
    "class_record",
    "free_table",
    "play",
    "practice",
    "print_pack",
    "puzzles",
    "result_codes",
    "review",
    "step_through",
]

show_in_notebooks()


def play(game: Game | None = None, *, secret: bool = False, ask: Ask = "sum") -> Widget:
    """The game, ready to tap: a new one, or `game` from where it stands.

    `secret` hides each rack from the other players. `ask` is what a child is asked after placing
    a tile: its "sum", the sum and then the new "total", or "nothing".
    """
    secret = yes_or_no(secret, "secret")
    if game is not None:
        name = f"play-{_fingerprint(dumps(game), secret, ask)}"
        return Resumable(name, lambda: PlayState.open(game, secret, ask), GameScreen)
    usual = partial(Settings.default, secret, ask)
    return Resumable(
        "play" if (secret, ask) == (False, "sum") else f"play-{_fingerprint(secret, ask)}",
        lambda: PlayState.dealt(usual()),
        GameScreen,
        coded=lambda code: PlayState.dealt(usual().coded(Code.read(code))),
    )


def step_through(game: Game | None = None) -> Widget:
    """A game to walk a class through, stop by stop: a ready one, or `game` from its first move."""
    if game is not None:
        name = f"step-through-{_fingerprint(dumps(game))}"
        return Resumable(
            name,
            lambda: StepThrough(Position.of(game, translatable("Your game"))),
            StepThroughScreen,
        )
    ready = READY_GAMES.get(variant := this_page().variant)
    return Resumable(
        for_today(f"step-through-{variant}") if ready else "step-through",
        lambda: StepThrough(Position.ready(ready or PREPARED[0])),
        StepThroughScreen,
        coded=lambda code: StepThrough(Position.coded(Code.read(code))),
    )


def review(*lessons: int) -> Widget:
    """Mixed questions from these lessons, or from them all. A day of the plan chooses its own."""
    for each in lessons:
        whole(each, "each lesson", 1, max(shipped_files()))
    taught = lessons_in(this_page().variant) or lessons or tuple(shipped_titles())
    return Resumable(
        for_today(f"review-{_fingerprint(taught)}"),
        lambda: begin_round(review_of(taught), Choices(Difficulty.PLANNED.value), new_seed()),
        RoundScreen,
    )


def free_table() -> Widget:
    """All the tiles and no turns, to lay, turn and lift."""
    return Resumable("free-table", FreeTable, FreeTableScreen)


def check_tiles() -> Widget:
    """For children with real tiles: it checks each sum, and keeps the score."""
    return Resumable("tiles", Tally, TallyScreen)


def check_sheets() -> Widget:
    """For an adult: paste or open score sheets, and see them marked."""
    return Resumable("sheets", OpenSheets.example, SheetsScreen, tab_only=True)


def print_pack(lesson: Lesson | None = None) -> Widget:
    """Pages to pick from and download as one PDF: the whole pack, or the sheets of a `lesson`."""
    # Imported late: no other screen needs matplotlib.
    from .teacher.print_pack.screen import print_page

    if lesson is None:
        return print_page(None)
    return print_page(require(lesson, Lesson, "lesson", "a Lesson")._plan)


def class_record() -> Widget:
    """For a teacher: the tickets that `triominos class` has kept, and worksheets to suit them."""
    from .teacher.record.file import RecordFile
    from .teacher.record.screen import RecordPage, RecordScreen

    path = record_here()
    screen = partial(RecordScreen, file=RecordFile(path) if path else None)
    return Resumable("class-record", RecordPage, screen, tab_only=True)


def result_codes() -> Widget:
    """For a teacher with no class server: type each ticket's code, and get the groups."""
    screen = partial(CodesScreen, record=record_here())
    return Resumable("result-codes", TypedCodes, screen, tab_only=True)


def _fingerprint(*arguments: object) -> str:
    """A cell that asks for another game must not get the last one back."""
    return f"{crc32(ascii(arguments).encode()):08x}"
