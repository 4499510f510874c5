"""Writes a file, so that a full disk or Ctrl-C leaves the old one whole and no half of the new."""

import errno
import os
import stat
from pathlib import Path

from triominos.rules.arguments import WrongArgument

FileName = str | os.PathLike[str]


def file_name(given: FileName) -> str:
    if not isinstance(given, str | os.PathLike):
        raise WrongArgument("path", "a file's name in quotes", given)
    return os.fspath(given)


def names_a_folder(path: FileName) -> bool:
    """A folder that is not there yet counts too, such as `new/`, whose slash a Path would drop."""
    return os.path.basename(path) in ("", ".", "..") or Path(path).is_dir()  # noqa: PTH119


def write_file(path: FileName, data: bytes, overwrite: bool = True) -> None:
    """A full disk or Ctrl-C leaves the old file whole, and no half of the new one."""
    name = file_name(path)
    try:
        if names_a_folder(name):
            raise OSError(errno.EISDIR, "That names a folder, not a file")
        if overwrite and os.path.lexists(name):
            _replace(Path(name), data)
        else:
            _create(Path(name), data)
    except OSError as error:
        # The error names the caller's file, and not the draft.
        raise OSError(error.errno, error.strerror, name) from None


def _replace(path: Path, data: bytes) -> None:
    if not path.is_file():
        # A pipe or a device has nothing to lose, and must stay what it is.
        path.write_bytes(data)
        return
    if not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "The file is read-only")
    real = path.resolve()
    draft = real.with_name(f".triominos-{os.urandom(6).hex()}.part")
    _create(draft, data, stat.S_IMODE(real.stat().st_mode))
    try:
        draft.replace(real)
    finally:
        draft.unlink(missing_ok=True)


def _create(path: Path, data: bytes, mode: int | None = None) -> None:
    file = path.open("xb")
    try:
        with file:
            if mode is not None and mode != stat.S_IMODE(path.stat().st_mode):
                path.chmod(mode)
            file.write(data)
            file.flush()
            # Some disks say that they are full only now.
            os.fsync(file.fileno())
    except BaseException:
        path.unlink()
        raise
