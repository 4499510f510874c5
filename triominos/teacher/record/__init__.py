"""The class record: each class's list, work and answers, kept on the teacher's computer."""

import os
from pathlib import Path

# `triominos` and `--lab` put the record's place in this. Elsewhere there is no record.
RECORD_VARIABLE = "TRIOMINOS_RECORD"
USUAL_CLASS, LONGEST_CLASS_NAME = "My class", 30


def record_here() -> Path | None:
    place = os.environ.get(RECORD_VARIABLE)
    return Path(place) if place else None


def teachers_folder() -> Path | None:
    """Where the teacher's own lessons are. The record lies beside them."""
    record = record_here()
    return record.parent if record else None


def record_in(folder: Path) -> Path:
    return folder / "class-record.sqlite"
