"""What the commands that make PDFs share: saving to --out, and a progress bar."""

import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from triominos.formats.saving import names_a_folder, write_file
from triominos.languages.printable import printable

_BAR = 30


class CannotWrite(OSError):
    """The message says why, and what to do."""


def save_or_say_why(make: Callable[[], bytes], out: str, overwrite: bool) -> Path | None:
    # Path.expanduser raises for a name such as ~pack.pdf.
    name = os.path.expanduser(out)  # noqa: PTH111
    try:
        _check(name, overwrite)
        write_file(name, make(), overwrite)
    except OSError as error:
        why = f"{error.strerror}." if error.strerror else str(error)
        print(printable(f"Cannot write {name}: {why}"), file=sys.stderr)
        return None
    return Path(name)


def _check(name: str, overwrite: bool) -> None:
    """A name that cannot be written is refused now, and not after the pages are drawn."""
    path = Path(name)
    # `lstat` raises for a name that is too long, which `exists` ignores since Python 3.14.
    with suppress(FileNotFoundError, NotADirectoryError):
        path.lstat()
    if names_a_folder(name):
        first = "Name a file in it" if path.is_dir() else "Make it, and name a file in it"
        raise CannotWrite(f"It is a folder. {first}, such as {path / 'pack.pdf'}")
    if os.path.lexists(path) and not overwrite:
        raise CannotWrite("It is already there. Add --overwrite, or name another file with --out.")
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise CannotWrite("It is read-only, or is not an ordinary file.")
    if not (folder := Path(os.path.realpath(path)).parent).is_dir():
        raise CannotWrite(f"There is no folder {folder}")
    tempfile.TemporaryFile(dir=folder).close()


def show_progress(done: int, count: int, line: str) -> None:
    """A terminal gets a bar, and a log gets a few lines."""
    if sys.stderr.isatty():
        bar = ("#" * (_BAR * done // count)).ljust(_BAR, ".")
        end = "\n" if done == count else ""
        print(f"\r[{bar}] {line}", end=end, file=sys.stderr, flush=True)
    elif done % 10 == 0 or done in (1, count):
        print(line, file=sys.stderr, flush=True)
