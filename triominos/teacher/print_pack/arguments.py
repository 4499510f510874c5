"""The flags of `triominos print`. Every command loads this, so it loads no matplotlib."""

import argparse
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from triominos.drawing.paper.area import PAPERS
from triominos.formats.codes import BadCode, Code, PuzzleCode, SheetCode
from triominos.languages import LANGUAGES, known_language, language
from triominos.lessons.files import shipped_files
from triominos.lessons.own import find_notebook, lesson_named, own_folder
from triominos.lessons.reading.plans import read_lesson
from triominos.lessons.writing.mistakes import LessonMistake
from triominos.rules.tile import TileSet
from triominos.teacher.planning.reading import calendars_in
from .choices import FIRST_GAME, LEVELS, MOST_SETS, PLAYERS, PackChoices, Part

FILE_NAME = "triominos-pack.pdf"


def add_to(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: %(default)s")
    add("--out", default=FILE_NAME, metavar="FILE", help="default: %(default)s")
    add("--overwrite", action="store_true", help="replace FILE if it is already there")
    add("--colour", "--color", action="store_true", help="default: black and white")

    add = parser.add_argument_group("choosing pages (default: all of them)").add_argument
    add_list = partial(add, nargs="+", action="extend")
    about, words = "only these: %(choices)s", [part.value for part in Part]
    add_list("--pages", type=str.lower, choices=words, metavar="PAGE", help=about)
    about = "worksheets at only these levels: %(choices)s"
    add_list("--levels", type=str.lower, choices=LEVELS, metavar="LEVEL", help=about)
    about = "score sheets for only so many players: %(choices)s"
    add_list("--players", type=int, choices=PLAYERS, metavar="N", help=about)
    about = "worksheets, tickets and keys for only these: each a number, or a lesson's notebook"
    add_list("--lessons", type=lesson_named, metavar="LESSON", help=about)

    add = parser.add_argument_group("what is on them").add_argument
    about = "of the children's pages: %(choices)s (default: %(default)s)"
    add("--language", type=_language, choices=LANGUAGES, metavar="CODE", help=about)
    about = "35 tiles, the 24 with sums to 10, or the 56 with 0 (default: %(default)s)"
    add("--tiles", type=str.lower, choices=get_args(TileSet), default="box", help=about)
    about = f"up to {MOST_SETS} sets of tiles, each with its own mark (default: %(default)s)"
    add("--sets", type=_sets, default=1, metavar="N", help=about)
    about = "the sheet code at the foot of a worksheet, to make it again (default: new questions)"
    add("--code", action=_ReadCode, const=SheetCode.read, nargs="+", help=about)
    about = "the game code whose deal to print (default: %(default)s)"
    add("--game", action=_ReadCode, const=Code.read, nargs="+", metavar="CODE", help=about)
    about = "the puzzle code whose page to print (default: a page of each kind)"
    add("--puzzle", action=_ReadCode, const=PuzzleCode.read, nargs="+", metavar="CODE", help=about)
    parser.set_defaults(game=FIRST_GAME, language=language())


def chosen(args: argparse.Namespace) -> PackChoices:
    """Turns the flags into choices, or raises LessonMistake or BadCode."""
    named = dict.fromkeys(args.lessons or shipped_files())
    own = [read_lesson(find_notebook(each, args.folder)) for each in named if isinstance(each, str)]
    for lesson in own:
        if not (lesson.worksheet.planned or lesson.paper_ticket.planned):
            raise LessonMistake(
                f"“{lesson}” has nothing to print: add a lesson.worksheet(...) cell."
            )
    choices = PackChoices(
        parts=frozenset(map(Part, args.pages or Part)),
        lessons=frozenset(each for each in named if isinstance(each, int)),
        own=tuple(own),
        levels=frozenset(args.levels or LEVELS),
        players=frozenset(args.players or PLAYERS),
        tiles=args.tiles,
        sets=args.sets,
        paper=args.paper,
        colour=args.colour,
        language=args.language,
        game=args.game,
        puzzle=args.puzzle,
    )
    if Part.PLAN in choices.parts:
        choices = replace(choices, calendars=calendars_in(own_folder(args.folder)))
    return choices.with_typed(args.code, every=bool(args.lessons)) if args.code else choices


def _language(text: str) -> str:
    return known_language(text) or text


def _sets(text: str) -> int:
    if text not in map(str, range(1, MOST_SETS + 1)):
        raise argparse.ArgumentTypeError(f"give a number from 1 to {MOST_SETS}, not {text!r}")
    return int(text)


class _ReadCode(argparse.Action):
    """A code is printed with a space in it, so it may come as two words. `const` reads it."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        args: argparse.Namespace,
        words: Any,  # noqa: ANN401
        flag: str | None = None,
    ) -> None:
        try:
            setattr(args, self.dest, self.const(" ".join(words)))
        except BadCode as bad:
            raise argparse.ArgumentError(self, str(bad)) from None
