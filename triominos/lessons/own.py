"""A teacher's folder: copies of the notebooks, lessons of their own, and the menu's list."""

import argparse
import hashlib
import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import quote

from triominos.formats.saving import write_file
from triominos.languages.printable import printable
from .files import Notebook, on_the_menu, open_notebook, packaged, shipped_files, title_in
from .writing.mistakes import LessonMistake

# This file in the folder has the fingerprint of each notebook as it was last copied there.
_LEDGER = ".originals.json"
_LONGEST_NAME = 40
# A teacher's notebook is served with this before its name, since a shipped one may have that name.
PREFIX = "own-"
_ITEM = '<li><a href="{1}">{0}</a> <small>{2}</small></li>'


def own_folder(given: Path | None) -> Path:
    return (given or Path.home() / "triominos-notebooks").expanduser().resolve()


def lesson_named(typed: str) -> int | str:
    """A command takes a shipped lesson's number, or else the name of a notebook."""
    if not re.fullmatch(r"[-\d.]*", typed):
        return typed
    if not (typed.isdecimal() and int(typed) in shipped_files()):
        advice = f"give 1 to {max(shipped_files())}, or a lesson's notebook"
        raise argparse.ArgumentTypeError(f"there is no lesson {typed!r}: {advice}")
    return int(typed)


def find_notebook(typed: str, folder: Path | None) -> Path:
    """Looks in the present folder, and then in the teacher's. ".ipynb" may be left off."""
    name = os.path.expanduser(typed if typed.lower().endswith(".ipynb") else f"{typed}.ipynb")  # noqa: PTH111
    for path in map(_as_stored, [Path(name), own_folder(folder) / name]):
        if os.path.isfile(path):  # noqa: PTH113
            return path
    advice = (
        f"give 1 to {max(shipped_files())}, or a notebook that is here or in {own_folder(folder)}"
    )
    raise LessonMistake(f"There is no lesson {typed!r}: {advice}")


def _as_stored(path: Path) -> Path:
    """An é is one character as it is typed, but may be two in a name that came from a Mac."""
    if os.path.exists(path) or path.parent == path:  # noqa: PTH110
        return path
    folder = _as_stored(path.parent)
    with suppress(OSError, ValueError):
        for each in folder.iterdir():
            if normalize("NFC", each.name) == normalize("NFC", path.name):
                return each
    return folder / path.name


def plain_name(notebook: Path) -> str:
    """The name for an address, which someone may have to type.

    >>> plain_name(Path("Tens & ones.ipynb"))
    'tens-ones.ipynb'
    """
    return f"{re.sub('[^a-z0-9]+', '-', notebook.stem.lower())}.ipynb"


def write_starter(typed: str, folder: Path) -> Path:
    name = re.sub(r"(?i)\.ipynb$", "", normalize("NFC", typed.strip()))
    if not re.fullmatch(rf"\w[\w '(),+-]{{0,{_LONGEST_NAME - 1}}}", name) or name.isdecimal():
        advice = f"up to {_LONGEST_NAME} letters, numbers, spaces and dashes, such as tens-and-ones"
        raise LessonMistake(f"Give the lesson a name of {advice}.")
    if (packaged() / f"{name.lower()}.ipynb").exists():
        raise LessonMistake(f"Give the lesson another name: {name}.ipynb comes with Triominos.")
    words = re.sub("[-_ ]+", " ", name).strip()
    starter = Path(__file__).with_name("starter.ipynb").read_text(encoding="utf-8")
    folder.mkdir(parents=True, exist_ok=True)
    path = _as_stored(folder / f"{name}.ipynb")
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(starter.replace("My lesson", words[:1].upper() + words[1:]))
    except FileExistsError:
        raise LessonMistake(f"{path} is there already, and is kept: give another name.") from None
    return path


def unlisted_lessons(folder: Path) -> dict[Path, Notebook]:
    """A teacher's own lessons and edited copies have no card on the menu. None is run here."""
    found = {}
    for path in sorted(folder.glob("[!.]*.ipynb")):
        if not on_the_menu(path.name) or is_edited(path):
            with suppress(LessonMistake):
                notebook = open_notebook(path)
                if title_in(notebook) is not None:
                    found[path] = notebook
    return found


def is_edited(copy: Path) -> bool:
    """Whether a teacher's copy of a shipped notebook is there, and is not as it was copied."""
    # A copy that cannot be read has no fingerprint, and counts as edited.
    original = _fingerprint(packaged() / copy.name)
    as_shipped = original, _read_ledger(copy.parent).get(copy.name, original)
    return os.path.exists(copy) and _fingerprint(copy) not in as_shipped  # noqa: PTH110


def copy_to(folder: Path) -> list[str]:
    """Add missing notebooks and update unedited ones. Return the names of those kept as edited."""
    folder.mkdir(parents=True, exist_ok=True)
    ledger, kept = _read_ledger(folder), []
    for original in sorted(packaged().glob("*.ipynb")):
        copy, latest = folder / original.name, _fingerprint(original)
        present = _fingerprint(copy)
        unedited = present is not None and present == ledger.get(copy.name)
        if not copy.exists() or (unedited and present != latest):
            write_file(copy, original.read_bytes())
        elif present != latest:
            kept.append(copy.name)
            continue
        ledger[copy.name] = latest
    write_file(folder / _LEDGER, json.dumps(ledger).encode())
    return kept


def _read_ledger(folder: Path) -> dict[str, str | None]:
    try:
        return dict(json.loads((folder / _LEDGER).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _fingerprint(notebook: Path) -> str | None:
    """Only what is written in the cells counts, since running a notebook is no edit."""
    try:
        sources = [cell["source"] for cell in open_notebook(notebook)["cells"]]
    except LessonMistake:
        return None
    return hashlib.sha256(json.dumps([*filter(None, sources)]).encode()).hexdigest()


class OwnLessons:
    """Stands for the menu's list. A served page fills it from its own folders, with `links_to`."""

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        links = links_to({Path.cwd(): ""})
        if not links:
            advice = "Lessons of your own are listed here, once this cell is run."
            return {"text/html": f"<p>{advice}</p>", "text/plain": advice}
        return {"text/html": list_of(links), "text/plain": "\n".join(link.title for link in links)}


def show_own_lessons() -> OwnLessons:
    """Links to the lessons in this folder that have no card on the menu."""
    return OwnLessons()


class Link(NamedTuple):
    title: str
    address: str
    file: str


def links_to(folders: Mapping[Path, str]) -> list[Link]:
    """Each folder comes with the start of its lessons' addresses."""
    links = []
    for folder, prefix in folders.items():
        for path, notebook in unlisted_lessons(folder).items():
            title = printable(title_in(notebook) or path.stem, 40)
            if folder != packaged() and (packaged() / path.name).exists():
                title += " (edited)"
            links.append(Link(title, quote(prefix + path.name), printable(path.name, 60)))
    return links


def list_of(links: list[Link]) -> str:
    if not links:
        return ""
    items = "".join(_ITEM.format(*map(escape, link)) for link in links)
    return f'<div class="own-lessons" lang="en"><h2>Your own lessons</h2><ul>{items}</ul></div>'
