"""The `triominos` command."""

import argparse
import io
import mimetypes
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from triominos.formats.codes import BadCode
from triominos.languages.printable import printable
from triominos.lessons.own import own_folder, write_starter
from triominos.lessons.writing.mistakes import LessonMistake
from .arguments import read_arguments
from .replay import replay

# A kernel keeps some thirty files open, and a tablet up to seven. A Mac allows 256 in all.
_OPEN_FILES = 10240


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may hold letters that this terminal lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _run(read_arguments(sys.argv[1:] if argv is None else argv))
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


def _run(args: argparse.Namespace) -> int:
    """Each command is imported only when it is wanted, since some take a second to load."""
    if args.command == "replay":
        return replay(args.files, args.json)
    if args.command == "new":
        return _new_lesson(args)
    if args.command == "check":
        from triominos.score_sheets.command import check_files

        return check_files(args.files, args.json)
    if args.command == "print":
        from triominos.teacher.print_pack.command import print_pack

        return print_pack(args)
    if args.command == "site":
        from .site.command import make_site

        return make_site(args)
    if args.command == "links":
        from .links.command import print_links

        return print_links(args)
    return _serve(args)


def _new_lesson(args: argparse.Namespace) -> int:
    path = write_starter(" ".join(args.name), own_folder(args.folder))
    where = f' --folder "{path.parent}"' if args.folder else ""
    for line in (
        f"Your lesson is {path}",
        f"To edit it:   triominos --lab{where}",
        f'To teach it:  triominos class "{path.stem}"{where}',
        f'To print it:  triominos print --lessons "{path.stem}"{where}',
    ):
        print(printable(line))
    return 0


def _serve(args: argparse.Namespace) -> int:
    _prepare_the_system()
    if args.lab:
        from .server.lab import serve_lab

        serve_lab(own_folder(args.folder), args.port, not args.no_browser, args.new_token)
        return 0
    if args.icon:
        from .home.icon import start_from_the_icon

        return start_from_the_icon(args)
    from .home.command import serve_home

    return serve_home(args)


def _prepare_the_system() -> None:
    """What a server needs on Windows and on a Mac. It must run before Jupyter is imported."""
    # Windows's registry often calls scripts and styles plain text, and a browser then refuses them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    # Jupyter does without this checker of web addresses, which takes half of a server's start.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
        if 0 <= now < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
