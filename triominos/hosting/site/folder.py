"""Puts a site into a folder. It replaces and removes only the files that it put there before."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from triominos.formats.saving import write_file
from .trouble import SiteTrouble

LIST = "triominos-site.json"


def own_files(folder: Path) -> set[str]:
    """Raises SiteTrouble if the folder is in other use. Hidden files, like .git, may stay."""
    with suppress(OSError, ValueError, TypeError):
        if isinstance(listed := json.loads((folder / LIST).read_bytes()), list):
            return {name for name in listed if _is_inside(folder, name)}
    if folder.is_file() or (folder.exists() and any(folder.glob("[!.]*"))):
        raise SiteTrouble(f"{folder} is no site of ours, and is left as it is. Give a new folder.")
    return set()


def put(folder: Path, files: Mapping[str, bytes]) -> None:
    """In their order. If it is cut short, each page still has the whole of its own build."""
    before = own_files(folder)
    if taken := [name for name in files if name not in before and (folder / name).exists()]:
        raise SiteTrouble(f"{folder / taken[0]} is not ours, so nothing is changed. Move it away.")
    folder.mkdir(parents=True, exist_ok=True)
    _list(folder, {*before, *files})
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_file(folder / name, data)
    for name in before - files.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    _list(folder, files)


def _list(folder: Path, names: Iterable[str]) -> None:
    write_file(folder / LIST, json.dumps(sorted(names), indent=0).encode())


def _is_inside(folder: Path, name: str) -> bool:
    return folder.resolve() in (folder / name).resolve().parents
