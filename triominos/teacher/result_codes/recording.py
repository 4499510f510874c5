"""Typed codes in the class record. A browser's Python has no SQLite, so a site never loads this."""

from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection

from triominos.teacher.record import USUAL_CLASS, class_list, fixes, reading, writing
from triominos.teacher.record.file import RecordFile, RecordTrouble
from triominos.teacher.record.rows import TICKET, Run, new_id, now, today
from triominos.tutor.results import Result
from .state import TypedCode, TypedCodes


def class_lists(record: Path) -> dict[str, dict[str, str]]:
    """Each class's badges and first names. Trouble with the record is told on adding to it."""
    try:
        with RecordFile(record).opened() as db:
            return {name: reading.children(db, name) for name in reading.classes(db)}
    except RecordTrouble:
        return {}


def recorded(record: Path, typed: TypedCodes) -> TypedCodes:
    """Adds each badge's last code to the record of the chosen class, unless it is there."""
    if not typed.typed:
        return typed.refused("Type a result code first.")
    last = {each.badge: at for at, each in enumerate(typed.typed)}
    codes, added = list(typed.typed), 0
    try:
        with RecordFile(record).opened(writing=True) as db:
            name = class_list.begin_class(db, typed.name or USUAL_CLASS)
            for at, code in enumerate(typed.typed):
                if not code.kept_for:
                    run = _add(db, name, code) if at == last[code.badge] else ""
                    codes[at] = code._replace(kept_for=name, run=run)
                    added += bool(run)
    except RecordTrouble as trouble:
        return typed.refused(str(trouble))
    said = f"The record of “{name}” has all {len(last)}: {added} added now."
    return replace(typed, typed=tuple(codes), said=said, wrong=False, name=name)


def undone(record: Path, typed: TypedCodes) -> TypedCodes:
    """Takes back the last code, from the record too. That is listed under Put right."""
    code = typed.typed[-1] if typed.typed else None
    if not (code and code.run.isdecimal() and record.exists()):
        return typed.undo()
    try:
        with RecordFile(record).opened(writing=True) as db:
            if reading.run(db, code.kept_for, int(code.run)):
                fixes.remove(db, code.kept_for, int(code.run))
    except RecordTrouble as trouble:
        return typed.refused(str(trouble))
    return replace(typed.undo(), said=f"{code.code} is out of the record again.")


def _add(db: Connection, name: str, code: TypedCode) -> str:
    """Gives the new run's id, or "" if the record has had this very ticket today."""
    result = Result.read(code.code)
    for ticket in reading.tickets(db, name, since=today()):
        if ticket.badge == code.badge and ticket.result.code == result.code:
            return ""
    run = Run(new_id(), code.badge, new_id(), now(), result.lesson, TICKET)
    writing.add_child(db, name, code.badge)
    writing.add_run(db, name, run)
    writing.add_ticket(db, run.id, run.at, result)
    return str(run.id)
