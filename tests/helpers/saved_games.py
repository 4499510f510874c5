"""The sample of a saved game, and changed copies of it."""

import json

from .paths import SAMPLES

SAMPLE = SAMPLES / "version-1.json"
TEXT = SAMPLE.read_text(encoding="utf-8")
RECORD = json.loads(TEXT)


def changed(**changes):
    return json.dumps(RECORD | changes)
