"""Writes the PDF without harming a file that is already there."""

import os
import tempfile
from pathlib import Path


class CannotWrite(OSError):
    """The message says why, and what to do."""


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
