"""A class's list: its badges, and the first names that a teacher may give them.

Each function that changes the list raises Refused, and then changes nothing.
"""

import re
import unicodedata
from collections.abc import Mapping
from sqlite3 import Connection

from triominos.formats.badges import BADGES, DEALT
from triominos.languages.printable import printable
from . import LONGEST_CLASS_NAME, reading, writing
from .file import Refused
from .rows import badges_of, now

USUAL_SIZE = 30
# So many badges fit on a tablet's screen, large enough for a child to tap.
MOST_CHILDREN = len(DEALT)
LONGEST_NAME = 20
_LONGEST_PASTE = 10_000
_HEADING = re.compile(r"(.* )?(\w*names?|pupils?|child(ren)?|students?):?", re.IGNORECASE)
# A register's number, or a bullet, before a name.
_NUMBERING = re.compile(r"^(\d+\s*[-.):,;\s]|[-–*•·])\s*")
_BETWEEN_NAMES = re.compile(r"[,;\t]|\s(?:and|&)\s")


def tidy_class_name(typed: str) -> str:
    name = printable(" ".join(typed.split()))
    if not 0 < len(name) <= LONGEST_CLASS_NAME:
        raise Refused(f"Give the class a name of 1 to {LONGEST_CLASS_NAME} letters.")
    return name


def begin_class(db: Connection, typed: str, size: int = USUAL_SIZE) -> str:
    """Notes that this class is being taught, and gives its name. A new class is dealt badges."""
    name = reading.class_called(db, tidy_class_name(typed))
    writing.note_taught(db, name, now())
    if not reading.children(db, name):
        for badge in _free_badges(db, name)[:size]:
            writing.add_child(db, name, badge)
    return name


def set_size(db: Connection, name: str, size: int) -> None:
    """Deals more badges, or takes back the last of those that have no name and no work."""
    if not 1 <= size <= MOST_CHILDREN:
        raise Refused(f"A class has from 1 to {MOST_CHILDREN} children.")
    children = reading.children(db, name)
    if size >= len(children):
        for badge in _deal(db, name, size - len(children)):
            writing.add_child(db, name, badge)
        return
    used = used_badges(db, name)
    spare = [badge for badge, first in children.items() if not first and badge not in used]
    too_many = len(children) - size
    if too_many > len(spare):
        in_use = len(children) - len(spare)
        raise Refused(
            f"{in_use} badges have a name or some work. Take a child off the list instead."
        )
    for badge in spare[-too_many:]:
        take_off(db, name, badge)


def add_badge(db: Connection, name: str, badge: str) -> None:
    """For a child who has a badge already, such as one from an older printed list."""
    if badge not in BADGES:
        raise Refused("Choose a badge first.")
    if len(reading.children(db, name)) >= MOST_CHILDREN:
        raise Refused(f"A class has {MOST_CHILDREN} children at most.")
    writing.add_child(db, name, badge)


def take_off(db: Connection, name: str, badge: str) -> None:
    """The name goes. The badge's answers stay in the record, and it is dealt to nobody else."""
    if list(reading.children(db, name)) == [badge]:
        raise Refused("A class needs one badge at least.")
    db.execute("DELETE FROM children WHERE class = ? AND badge = ?", [name, badge])


def rename(db: Connection, name: str, typed: Mapping[str, str]) -> None:
    """`typed` has a first name, or nothing, for some of the badges."""
    children = reading.children(db, name)
    children |= {badge: _first_name(text) for badge, text in typed.items() if badge in children}
    _check_all_differ([first for first in children.values() if first])
    for badge, first in children.items():
        asked = "UPDATE children SET name = ? WHERE class = ? AND badge = ?"
        db.execute(asked, [first, name, badge])


def clear_names(db: Connection, name: str) -> None:
    db.execute("UPDATE children SET name = '' WHERE class = ?", [name])


def add_names(db: Connection, name: str, pasted: str) -> int:
    """Gives the new names to the badges that have none, in order, and says how many were new."""
    children = reading.children(db, name)
    known = {first.casefold() for first in children.values()}
    new = [first for first in names_in(pasted) if first.casefold() not in known]
    badges = [badge for badge, first in children.items() if not first]
    if len(new) > len(badges):
        set_size(db, name, len(children) + len(new) - len(badges))
        badges = [badge for badge, first in reading.children(db, name).items() if not first]
    rename(db, name, dict(zip(badges, new, strict=False)))
    return len(new)


def names_in(pasted: str) -> list[str]:
    r"""The names in a column from a spreadsheet, a numbered list, or one line with commas.

    >>> names_in("First name\r\n1. Fox\r\n2. Owl B\r\n"), names_in("Fox, Owl; Frog")
    (['Fox', 'Owl B'], ['Fox', 'Owl', 'Frog'])
    """
    if len(pasted) > _LONGEST_PASTE:
        raise Refused("That is far too long for a list of first names.")
    lines = [line.strip(" \t,;\ufeff\xa0") for line in pasted.splitlines()]
    lines = [line for line in lines if line]
    if len(lines) == 1:
        lines = _BETWEEN_NAMES.split(lines[0])
    lines = [_NUMBERING.sub("", line.strip().strip('"')) for line in lines]
    for line in lines:
        # This may be two children, or a family name and a first name.
        if _BETWEEN_NAMES.search(line):
            shown = printable(line.replace("\t", "  "), 40)
            raise Refused(
                f"“{shown}” has more than one part. Put just one first name on each line."
            )
    names = [first for first in map(_first_name, lines) if first]
    if names and _HEADING.fullmatch(names[0]):
        del names[0]
    # A heading such as "Room 4" would put every name beside the wrong badge.
    if names and re.search(r"\d|^(class|room|year|grade)\b|:$", names[0], re.IGNORECASE):
        raise Refused(f"Is “{names[0]}” a heading? Take it out, or type it beside its badge.")
    if not names:
        raise Refused("Type or paste the names first, one on each line.")
    _check_all_differ(names)
    return names


def _first_name(typed: str) -> str:
    visible = re.sub("[\u200b\u200e\u200f\ufeff]", "", typed)
    first = printable(unicodedata.normalize("NFC", " ".join(visible.split())))
    if len(first) > LONGEST_NAME:
        shown = printable(first, 30)
        raise Refused(f"“{shown}” is too long. A first name has {LONGEST_NAME} letters at most.")
    return first


def _check_all_differ(names: list[str]) -> None:
    seen = set()
    for first in names:
        if first.casefold() in seen:
            raise Refused(f"“{first}” is there twice. Add a letter to each, to tell them apart.")
        seen.add(first.casefold())


def _deal(db: Connection, name: str, count: int) -> list[str]:
    free = _free_badges(db, name)
    if count > len(free):
        raise Refused(f"Only {len(free)} more badges are free in this class.")
    return free[:count]


def _free_badges(db: Connection, name: str) -> list[str]:
    taken = {*reading.children(db, name), *used_badges(db, name)}
    return [badge for badge in DEALT if badge not in taken]


def used_badges(db: Connection, name: str) -> set[str]:
    owners = db.execute("SELECT DISTINCT owner FROM runs WHERE class = ? AND NOT removed", [name])
    return {badge for (owner,) in owners for badge in badges_of(reading.valid(owner, str))}
