import pytest

from tests.helpers.translations import Brackets
from triominos import languages
from triominos.teacher.record import RECORD_VARIABLE


@pytest.fixture(autouse=True)
def no_record(monkeypatch):
    """A test that runs the command in this process would leave the record's place behind."""
    monkeypatch.setenv(RECORD_VARIABLE, "")


@pytest.fixture
def translate_with(monkeypatch):
    """Gives a function that puts a made-up catalogue in place of every language's."""
    return lambda catalogue: monkeypatch.setattr(languages, "_catalogue", lambda _code: catalogue)


@pytest.fixture
def brackets(translate_with):
    """Every translated sentence is put in «brackets», so that any other stands out."""
    translate_with(Brackets())
