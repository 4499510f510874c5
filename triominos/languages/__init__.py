"""Text on its way to a reader: translation, and names made safe to show."""

import gettext
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from .printable import printable
from .this_page import this_page

LANGUAGES = {
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "nl": "Nederlands",
}

LONGEST_NAME = 14


def first_language() -> str:
    """The language of a page that has asked for none."""
    return known_language(os.environ.get("TRIOMINOS_LANGUAGE", "")) or "en"


def known_language(asked: str) -> str | None:
    """
    >>> [known_language(each) for each in ("ES", "es-MX", "nl_BE.UTF-8", "xx")]
    ['es', 'es', 'nl', None]
    """
    code = re.split("[-_]", asked.strip().lower())[0]
    return code if code in LANGUAGES else None


_FIRST_LANGUAGE = first_language()
# A page has one language, but a print pack that it makes may have another.
_for_now: ContextVar[str | None] = ContextVar("language", default=None)


def language() -> str:
    return _for_now.get() or this_page().language or _FIRST_LANGUAGE


def use_language(code: str) -> None:
    """Sets the language of this page's sentences from now on. A code not known means English."""
    this_page().language = known_language(code) or "en"


@contextmanager
def in_language(code: str) -> Iterator[None]:
    before = _for_now.set(code)
    try:
        yield
    finally:
        _for_now.reset(before)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    # A site has only the compiled file. Elsewhere, that file may be a PO editor's stale copy.
    written = Path(__file__).with_name(f"{code}.po")
    if not written.exists():
        with written.with_suffix(".mo").open("rb") as file:
            return gettext.GNUTranslations(file)
    # Imported late, so that a page in English goes without Babel.
    from .catalogues import translations

    return translations(written)


def _(sentence: str) -> str:
    # To gettext, the empty sentence stands for the catalogue's header.
    if not sentence:
        return sentence
    return _catalogue(language()).gettext(sentence)


def ngettext(one: str, many: str, n: int) -> str:
    return _catalogue(language()).ngettext(one, many, n)


def pgettext(meaning: str, sentence: str) -> str:
    """Translates English words that can mean two things."""
    return _catalogue(language()).pgettext(meaning, sentence)


def translatable(sentence: str) -> str:
    """Marks words that are kept in English, and go through `_` when they are shown."""
    return sentence


_GIVEN_NAMES = (
    translatable("Fox"),
    translatable("Owl"),
    translatable("Frog"),
    translatable("Bear"),
    translatable("Class"),
    translatable("Computer"),
)


def shown_name(name: str) -> str:
    """A game holds "Fox" in every language, so that it can be opened in any other."""
    return _(name) if name in _GIVEN_NAMES else name


def stored_name(typed: str) -> str:
    return next((name for name in _GIVEN_NAMES if _(name) == typed), typed)


def short(name: str) -> str:
    return printable(shown_name(name), LONGEST_NAME)
