"""The `triominos` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from .printing import arguments as print_arguments
from .replay import replay
from .serving import arguments as serving_arguments
from .sheets.command import check_files
from .words import printable


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    args = parser.parse_args(argv, argparse.Namespace(port=None, no_browser=False, new_token=False))
    if args.folder and not args.lab:
        parser.error("--folder goes with --lab")
    if args.lab and args.command:
        parser.error(f"--lab does not go with {args.command}")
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
        if args.command == "links":
            from .serving.binder.command import print_links

            return print_links(args)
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
    if args.command == "class":
        from .serving.classroom.command import serve_class

        serve_class(args)
    elif args.lab:
        from .serving.lab import serve_lab

        serve_lab(args.folder, args.port, not args.no_browser, args.new_token)
    else:
        from .serving.pages import serve_pages

        serve_pages(args.port, not args.no_browser, new_token=args.new_token)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="triominos",
        description="With no command, open the menu in a browser. Ctrl-C stops it.",
        allow_abbrev=False,
    )
    serving_arguments.add_server_flags(parser)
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
    for name, about, add_flags in (
        (
            "print",
            "make a PDF of tiles, rule cards, score sheets and worksheets",
            print_arguments.add_to,
        ),
        ("class", "serve one lesson to a room of tablets", serving_arguments.add_class_flags),
        ("links", "make a PDF of Binder links and QR codes", serving_arguments.add_links_flags),
    ):
        add_flags(commands.add_parser(name, help=about, description=about, allow_abbrev=False))
    return parser
