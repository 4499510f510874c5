"""How tiles and games look in a notebook. It is added from here to keep them plain."""

from triominos.formats.codes import BadCode
from triominos.formats.saved_games import BadRecord
from triominos.languages.printable import printable
from triominos.rules import Game, IllegalMove, Tile
from triominos.rules.arguments import WrongArgument


def show_in_notebooks() -> None:
    for kind in (Tile, Game):
        kind._repr_mimebundle_ = _picture  # type: ignore[union-attr]
    for error in (IllegalMove, BadRecord, BadCode, WrongArgument):
        error._render_traceback_ = _one_line  # type: ignore[union-attr]


def _picture(thing: Tile | Game, **_: object) -> object:
    # Imported late, so that the rules load without matplotlib.
    from .stills import show_game, show_tile

    picture = show_tile(thing) if isinstance(thing, Tile) else show_game(thing)
    return picture._repr_mimebundle_()


def _one_line(error: Exception) -> list[str]:
    return [f"{type(error).__name__}: {printable(str(error))}"]
