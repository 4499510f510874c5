"""The `triominos` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from .printing import arguments as print_arguments
from .replay import replay
from .sheets.command import check_files
from .words import printable


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    args = parser.parse_args(argv)
    if args.folder and not args.lab:
        parser.error("--folder goes with --lab")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may hold letters that this terminal lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if args.command == "replay":
            return replay(args.files, args.json)
        if args.command == "check":
            return check_files(args.files, args.json)
        if args.command == "print":
            from .printing.command import print_pack

            return print_pack(args)
        _serve(args)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as with `| head`; without this, Python complains as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        print(f"triominos cannot start: {printable(str(error))}", file=sys.stderr)
        return 2
    return 0


def _serve(args: argparse.Namespace) -> None:
    # Imported late: each server takes a second to load, and `replay` needs neither.
    if args.lab:
        from .serving.lab import serve_lab

        serve_lab(args.folder, args.port, not args.no_browser)
    else:
        from .serving.pages import serve_pages

        serve_pages(args.port, not args.no_browser)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is no port: give a number from 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="triominos",
        description="With no command, open the menu in a browser. Ctrl-C stops it.",
        allow_abbrev=False,
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--port", type=_port, default=8866, help="the port to try first (default: %(default)s)"
    )
    parser.add_argument(
        "--lab", action="store_true", help="open your own copies of the notebooks in JupyterLab"
    )
    parser.add_argument(
        "--folder",
        type=Path,
        help="where --lab keeps the copies (default: triominos-notebooks in your home folder)",
    )
    commands = parser.add_subparsers(dest="command", title="commands")
    for name, about in (
        ("check", "mark score sheets or saved games"),
        ("replay", "replay saved games and print their score sheets"),
    ):
        one = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        one.add_argument("files", nargs="+", metavar="FILE")
        one.add_argument("--json", action="store_true", help="print a line of JSON for each file")
    about = "make a PDF of tiles, rule cards, score sheets and worksheets"
    print_arguments.add_to(
        commands.add_parser("print", help=about, description=about, allow_abbrev=False)
    )
    return parser
