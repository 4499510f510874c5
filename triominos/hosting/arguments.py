"""What was typed after `triominos`, and what to say when it is mistyped. It loads no server."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import partial
from ipaddress import IPv4Address
from pathlib import Path

from triominos.drawing.paper.area import PAPERS
from triominos.formats.site_address import BadAddress
from triominos.languages import LANGUAGES
from triominos.languages.printable import printable
from triominos.lessons.files import shipped_titles
from triominos.lessons.own import lesson_named
from triominos.teacher.offers import ACTIVITIES
from triominos.teacher.print_pack import arguments as print_arguments
from triominos.teacher.record import LONGEST_CLASS_NAME
from .classroom import MOST_CHILDREN, USUAL_CHILDREN
from .links.places import Repository, Site


def read_arguments(typed: Sequence[str]) -> Namespace:
    parser, commands = _parsers()
    first = typed[0] if typed else ""
    if first == "help":
        typed = [*typed[1:2], "--help"]
    elif first and not first.startswith("-") and first not in commands:
        advice = _guess(first, commands) or " For the game and the lessons, type triominos alone."
        parser.error(f"there is no command {printable(first, 40)!r}.{advice}")
    usual = Namespace(folder=None, port=None, no_browser=False, new_token=False, no_record=False)
    usual.children = usual.ip = usual.name = usual.language = usual.lesson = None
    args, strays = parser.parse_known_args(typed, usual)
    if strays:
        # argparse would show the flags of `triominos` itself, and not this command's.
        own = commands.get(args.command, parser)
        flags = (word.strip("[]") for word in own.format_usage().split() if "[--" in word)
        own.error(f"{printable(strays[0], 40)!r} is not understood.{_guess(strays[0], flags)}")
    if args.lab and args.command:
        parser.error(f"--lab does not go with {args.command}")
    if args.lab and (args.children or args.ip or args.name or args.language or args.no_record):
        parser.error("--lab does not go with the flags of a class")
    if first.partition("=")[0] == "--language" and args.command not in (None, "class"):
        parser.error(f"--language comes after the command: triominos {args.command} --language")
    return args


def _guess(word: str, known: Iterable[str]) -> str:
    # With a lower cutoff, "play" would be taken for "replay".
    close = get_close_matches(word.lower(), [*known], 1, cutoff=0.81)
    return f" Did you mean {close[0]}?" if close else ""


def _parsers() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    parser = ArgumentParser(
        prog="triominos",
        description="With no command, open the teacher's home in a browser. Ctrl-C stops it.",
        allow_abbrev=False,
    )
    _add_server_flags(parser)
    parser.add_argument("--icon", action="store_true", help="start as the desktop's icon does")
    about = "open your own copies of the notebooks in JupyterLab"
    parser.add_argument("--lab", action="store_true", help=about)
    commands = parser.add_subparsers(dest="command", title="commands")

    def command(name: str, about: str) -> ArgumentParser:
        return commands.add_parser(name, help=about, description=about, allow_abbrev=False)

    _add_files(command("check", "mark score sheets or saved games"))
    _add_files(command("replay", "replay saved games and print their score sheets"))
    about = "make a PDF of tiles, rule cards, score sheets and worksheets"
    print_arguments.add_to(command("print", about))
    command("new", "start a lesson of your own").add_argument("name", nargs="+")
    _add_class_flags(command("class", "give a lesson to a room of tablets, and see how it goes"))
    _add_site_flags(command("site", "make a site that needs only a file host"))
    _add_links_flags(command("links", "make a PDF of links and QR codes"))
    about = (
        "where your own lessons and copies are (default: triominos-notebooks, in your home folder)"
    )
    for one in (parser, *(commands.choices[name] for name in ("new", "class", "print", "site"))):
        one.add_argument("--folder", type=Path, default=SUPPRESS, help=about)
    return parser, commands.choices


def _add_files(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each file")


def _add_server_flags(parser: ArgumentParser) -> None:
    # With no defaults here, a flag may stand before `class` or after it.
    add = parser.add_argument
    add("--no-browser", action="store_true", default=SUPPRESS, help="only print the address")
    about = "the port to try first (default: the same as last time, and at first 8866)"
    add("--port", type=_port, default=SUPPRESS, help=about)
    about = "make a new address, and lock out whoever has the old one"
    add("--new-token", action="store_true", default=SUPPRESS, help=about)
    about = f"how many tablets may join a class (default: {USUAL_CHILDREN}, or one for each badge)"
    add("--children", type=_children, default=SUPPRESS, metavar="N", help=about)
    about = "this computer's address on the tablets' network (default: it is looked up)"
    add("--ip", type=_ip, default=SUPPRESS, metavar="ADDRESS", help=about)
    about = "what the record calls this class, if you have several"
    add("--class", type=_class_name, default=SUPPRESS, dest="name", metavar="NAME", help=about)
    about = "keep none of the children's answers"
    add("--no-record", action="store_true", default=SUPPRESS, help=about)
    _add_language(parser, SUPPRESS)


def _add_class_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    about = "".join(f"{n} ({title}), " for n, title in shipped_titles().items())
    about += f"a lesson's notebook, or one of: {', '.join(ACTIVITIES)}"
    add("lesson", type=_lesson, metavar="LESSON", help=about)
    _add_server_flags(parser)


def _add_links_flags(parser: ArgumentParser) -> None:
    add, usual = parser.add_argument, "default: %(default)s"
    either = parser.add_mutually_exclusive_group(required=True).add_argument
    about = "for Binder: where this project is published, such as github.com/OWNER/NAME"
    either(
        "repository", nargs="?", type=partial(_place, Repository), metavar="REPOSITORY", help=about
    )
    about = "where your `triominos site` is published"
    either("--site", type=partial(_place, Site), metavar="ADDRESS", help=about)
    add("--paper", type=str.lower, choices=PAPERS, default="a4", help=usual)
    add("--out", default="triominos-links.pdf", metavar="FILE", help=usual)
    add("--overwrite", action="store_true", help="replace FILE if it is already there")
    _add_language(parser)


def _add_language(parser: ArgumentParser, usual: str | None = None) -> None:
    about = "the children's language: %(choices)s"
    parser.add_argument(
        "--language", type=str.lower, choices=LANGUAGES, default=usual, metavar="CODE", help=about
    )


def _place(kind: type[Repository | Site], text: str) -> Repository | Site:
    try:
        return kind.read(text)
    except BadAddress as bad:
        raise ArgumentTypeError(str(bad)) from None


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise ArgumentTypeError(f"{text!r} is no port: give a number from 0 to 65535")
    return int(text)


def _lesson(text: str) -> int | str:
    return text.lower() if text.lower() in ACTIVITIES else lesson_named(text)


def _class_name(text: str) -> str:
    name = printable(" ".join(text.split()))
    if not 0 < len(name) <= LONGEST_CLASS_NAME:
        raise ArgumentTypeError(f"give a name of 1 to {LONGEST_CLASS_NAME} letters")
    return name


def _children(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MOST_CHILDREN):
        raise ArgumentTypeError(f"give a number from 1 to {MOST_CHILDREN}, not {text!r}")
    return int(text)


def _ip(text: str) -> str | None:
    try:
        address = IPv4Address("127.0.0.1" if text.lower() == "localhost" else text.strip())
    except ValueError:
        raise ArgumentTypeError(
            f"{text!r} is no address: give four numbers, such as 192.168.1.20"
        ) from None
    # Other servers take 0.0.0.0 for "the network", and a tablet could not open that.
    return None if address.is_unspecified else str(address)


def _add_site_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    about = "a new folder, or one with a site that this command made"
    add("out", type=Path, metavar="FOLDER", help=about)
    about = "notebooks of your own to put on it (default: each lesson in your own folder)"
    add("lessons", nargs="*", metavar="LESSON", help=about)
    about = "the paper of its print packs (default: both)"
    add("--paper", type=str.lower, choices=PAPERS, help=about)
