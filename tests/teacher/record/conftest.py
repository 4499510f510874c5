import pytest

from tests.helpers.record import start
from triominos.teacher.record import file


@pytest.fixture
def path(tmp_path, monkeypatch):
    # No test need wait as long for a lock as a teacher would.
    monkeypatch.setattr(file, "_SECONDS_FOR_ANOTHER_WRITER", 0)
    monkeypatch.setattr(file, "_TAP_WAITS_MS", 0)
    return tmp_path / "é #1?%20.sqlite"


@pytest.fixture
def kept(path):
    started = start(path)
    yield started
    started.end()
