"""`triominos site`: puts a site into a folder."""

import argparse
import json
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from triominos.drawing.paper.area import PAPERS
from triominos.formats.saving import write_file
from triominos.languages.printable import printable
from triominos.lessons.own import find_notebook, own_folder, unlisted_lessons
from . import SiteTrouble
from .building import site_files
from .notebooks import OwnLesson

LIST = "triominos-site.json"


def make_site(args: argparse.Namespace) -> int:
    folder = args.out.expanduser().absolute()
    named = [find_notebook(each, args.folder).resolve() for each in args.lessons]
    paths = dict.fromkeys(named or unlisted_lessons(own_folder(args.folder)))
    own = [OwnLesson.read(path) for path in paths]
    try:
        # A folder that is in other use is refused before the slow work begins.
        own_files(folder)
        files = site_files(own, [args.paper] if args.paper else list(PAPERS))
        put(folder, files)
    except (SiteTrouble, OSError) as trouble:
        print(printable(f"The site was not made. {trouble}"), file=sys.stderr)
        return 2
    size = sum(map(len, files.values())) // 10**6
    for line in (
        f"The site is in {folder}: {len(files)} files, {size} MB.",
        *(f"It has your lesson “{each.plan.title}”, from {each.path.name}." for each in own),
        "Copy the folder to any web host. For QR codes, run: triominos links --site ADDRESS",
        f'To try it here, run: python -m http.server --bind 127.0.0.1 --directory "{folder}"',
    ):
        print(printable(line))
    return 0


def own_files(folder: Path) -> set[str]:
    """Raises SiteTrouble if the folder is in other use. Hidden files, like .git, may stay."""
    with suppress(OSError, ValueError, TypeError):
        listed = json.loads((folder / LIST).read_bytes())
        if isinstance(listed, list):
            return {name for name in listed if _is_inside(folder, name)}
    if folder.is_file() or (folder.exists() and any(folder.glob("[!.]*"))):
        raise SiteTrouble(f"{folder} is no site of ours, and is left as it is. Give a new folder.")
    return set()


def put(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes the files in order, and replaces or removes only those that it wrote before.

    If it is cut short, each page still has the whole of its own build.
    """
    before = own_files(folder)
    taken = [name for name in files if name not in before and (folder / name).exists()]
    if taken:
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
