"""Writes the PDF without harming a file that is already there."""

import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from ..words import printable


class CannotWrite(OSError):
    """The message says why, and what to do."""


def save_or_say_why(make: Callable[[], bytes], out: Path, overwrite: bool) -> Path | None:
    # Path.expanduser raises for a name such as ~pack.pdf.
    path = Path(os.path.expanduser(out))  # noqa: PTH111
    try:
        check(path, overwrite)
        save(make(), path, overwrite)
    except OSError as error:
        why = f"{error.strerror}." if error.strerror else str(error)
        print(printable(f"Cannot write {path}: {why}"), file=sys.stderr)
        return None
    return path


def check(path: Path, overwrite: bool) -> None:
    """Fail now, and not after the pages are drawn."""
    if path.is_dir():
        raise CannotWrite(f"It is a folder. Name a file in it, such as {path / 'pack.pdf'}")
    if os.path.lexists(path) and not overwrite:
        raise CannotWrite("It is already there. Add --overwrite, or name another file with --out.")
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise CannotWrite("It is read-only, or is not an ordinary file.")
    if not (folder := Path(os.path.realpath(path)).parent).is_dir():
        raise CannotWrite(f"There is no folder {folder}")
    tempfile.TemporaryFile(dir=folder).close()


def save(data: bytes, path: Path, overwrite: bool) -> None:
    """A full disk, or Ctrl-C, leaves the old file as it was and no half of a new one."""
    if not overwrite:
        _create(data, path)
        return
    real = Path(os.path.realpath(path))
    draft = real.with_name(f".triominos-{os.urandom(6).hex()}.part")
    _create(data, draft)
    try:
        draft.replace(real)
    finally:
        draft.unlink(missing_ok=True)


def _create(data: bytes, path: Path) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except BaseException:
        path.unlink()
        raise
