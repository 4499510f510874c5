"""The files that a page needs: the only ones that a class's server reads for a child."""

import gzip
import mimetypes
from functools import cache
from pathlib import Path

_KINDS = {".js", ".css", ".svg", ".png", ".woff", ".woff2", ".ttf", ".eot"}


def index(folders: dict[str, list[str]]) -> dict[str, Path]:
    """By address. It is made once, so no request's text ever becomes a path."""
    found: dict[str, Path] = {}
    for prefix, roots in folders.items():
        for root in roots:
            for file in Path(root).glob("**/*"):
                if file.suffix in _KINDS and file.is_file():
                    found.setdefault(f"{prefix}/{file.relative_to(root).as_posix()}", file)
    return found


def kind(file: Path) -> str:
    return mimetypes.guess_type(file)[0] or "application/octet-stream"


@cache
def packed(file: Path) -> bytes:
    """Every tablet fetches some megabytes at once, over one Wi-Fi."""
    return gzip.compress(file.read_bytes(), 6, mtime=0)
