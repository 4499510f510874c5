"""Notebooks as teachers write them."""

import json

from tests.helpers.paths import SAMPLES

ODD = SAMPLES / "odd-lessons"
START = 'from triominos.blocks import *\nlesson = Lesson("Sums")\nlesson'
TRY = 'lesson.try_it(add_up("123"))'
WORKSHEET = 'lesson.worksheet(add_up("123"))'


def text(source, *tags):
    return {"cell_type": "markdown", "source": source, "metadata": {"tags": [*tags]}}


def notebook_of(*cells):
    """A string is a code cell."""
    return {"cells": [_code(each) if isinstance(each, str) else each for each in cells]}


def _code(source):
    return {"cell_type": "code", "source": source, "metadata": {}}


def saved(folder, *cells, name="mine.ipynb"):
    (path := folder / name).write_text(json.dumps(notebook_of(*cells)), encoding="utf-8")
    return path
