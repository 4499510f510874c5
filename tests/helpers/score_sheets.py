"""The sample score sheets, and a short form of their marks."""

import json

from harness.sheet_noise import marks
from triominos import check
from .paths import SAMPLES

SHEETS = SAMPLES / "sheets"
ODD = SAMPLES / "odd-sheets"
EXPECTED = json.loads((SHEETS / "expected.json").read_bytes())

FOX = [("Fox", 19, [("sum", 12, 13)])]
BOTH = [*FOX, ("Owl", 18, [])]


def read(text):
    checked = check(text + "\n")
    assert checked.unread == []
    return marks(checked)
