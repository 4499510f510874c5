"""The `triominos` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from triominos.formats.codes import BadCode
from triominos.languages.printable import printable
from triominos.lessons.own import own_folder, write_starter
from triominos.lessons.writing.mistakes import LessonMistake
from .arguments import read_arguments
from .replay import replay


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may hold letters that this terminal lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        args = read_arguments(sys.argv[1:] if argv is None else argv)
        if args.command == "replay":
            return replay(args.files, args.json)
        if args.command == "check":
            from triominos.score_sheets.command import check_files

            return check_files(args.files, args.json)
        if args.command == "new":
            return _new_lesson(args)
        if args.command == "print":
            from triominos.teacher.print_pack.command import print_pack

            return print_pack(args)
        if args.command == "site":
            from triominos.hosting.site.command import make_site

            return make_site(args)
        if args.command == "links":
            from triominos.hosting.links.command import print_links

            return print_links(args)
        _serve(args)
    except (LessonMistake, BadCode) as mistake:
        print(printable(str(mistake)), file=sys.stderr)
        return 2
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


def _new_lesson(args: argparse.Namespace) -> int:
    path = write_starter(" ".join(args.name), own_folder(args.folder))
    where = f' --folder "{path.parent}"' * bool(args.folder)
    for line in (
        f"Your lesson is {path}",
        f"To edit it:   triominos --lab{where}",
        f'To teach it:  triominos class "{path.stem}"{where}',
        f'To print it:  triominos print --lessons "{path.stem}"{where}',
    ):
        print(printable(line))
    return 0


def _serve(args: argparse.Namespace) -> None:
    # Imported late: each server takes a second to load, and `replay` needs neither.
    import asyncio

    from triominos.hosting.server import system

    system.prepare()
    if args.command == "class":
        from triominos.hosting.classroom.command import serve_class

        asyncio.run(serve_class(args))
    elif args.lab:
        from triominos.hosting.server.lab import serve_lab

        serve_lab(own_folder(args.folder), args.port, not args.no_browser, args.new_token)
    else:
        from triominos.hosting.server.pages import serve_pages

        own = own_folder(args.folder)
        asyncio.run(serve_pages(own, args.port, not args.no_browser, args.new_token))
