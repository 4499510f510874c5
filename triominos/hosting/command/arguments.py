"""What was typed after `triominos`, and what to say when it is mistyped."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path

from triominos.hosting.server import arguments as serving_arguments
from triominos.hosting.site import arguments as site_arguments
from triominos.languages.printable import printable
from triominos.teacher.print_pack import arguments as print_arguments


def read_arguments(typed: Sequence[str]) -> Namespace:
    parser, commands = _parsers()
    first = typed[0] if typed else ""
    if first == "help":
        typed = [*typed[1:2], "--help"]
    elif first and not first.startswith("-") and first not in commands:
        advice = _guess(first, commands) or " For the game and the lessons, type triominos alone."
        parser.error(f"there is no command {printable(first, 40)!r}.{advice}")
    elif first.partition("=")[0] in ("--language", "--children", "--ip"):
        parser.error(f"{printable(first, 40)} comes after a command, such as: triominos class 3")
    usual = Namespace(folder=None, port=None, no_browser=False, new_token=False)
    args, strays = parser.parse_known_args(typed, usual)
    if strays:
        # argparse would show the flags of `triominos` itself, and not this command's.
        own = commands.get(args.command, parser)
        flags = (word.strip("[]") for word in own.format_usage().split() if "[--" in word)
        own.error(f"{printable(strays[0], 40)!r} is not understood.{_guess(strays[0], flags)}")
    if args.lab and args.command:
        parser.error(f"--lab does not go with {args.command}")
    return args


def _guess(word: str, known: Iterable[str]) -> str:
    # With a lower cutoff, "play" would be taken for "replay".
    close = get_close_matches(word.lower(), [*known], 1, cutoff=0.81)
    return f" Did you mean {close[0]}?" if close else ""


def _parsers() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    parser = ArgumentParser(
        prog="triominos",
        description="With no command, open the menu in a browser. Ctrl-C stops it.",
        allow_abbrev=False,
    )
    serving_arguments.add_server_flags(parser)
    parser.add_argument(
        "--lab", action="store_true", help="open your own copies of the notebooks in JupyterLab"
    )
    commands = parser.add_subparsers(dest="command", title="commands")
    for name, about in (
        ("check", "mark score sheets or saved games"),
        ("replay", "replay saved games and print their score sheets"),
    ):
        one = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        one.add_argument("files", nargs="+", metavar="FILE")
        one.add_argument("--json", action="store_true", help="print a line of JSON for each file")
    for name, about, add_flags in (
        (
            "print",
            "make a PDF of tiles, rule cards, score sheets and worksheets",
            print_arguments.add_to,
        ),
        ("new", "start a lesson of your own", lambda one: one.add_argument("name", nargs="+")),
        (
            "class",
            "give a lesson to a room of tablets, and see how it goes",
            serving_arguments.add_class_flags,
        ),
        ("site", "make a site that needs only a file host", site_arguments.add_to),
        ("links", "make a PDF of links and QR codes", serving_arguments.add_links_flags),
    ):
        add_flags(commands.add_parser(name, help=about, description=about, allow_abbrev=False))
    about = (
        "where your own lessons and copies are (default: triominos-notebooks, in your home folder)"
    )
    for one in (parser, *(commands.choices[name] for name in ("new", "class", "print", "site"))):
        one.add_argument("--folder", type=Path, default=SUPPRESS, help=about)
    return parser, commands.choices
