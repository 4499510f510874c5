"""The catalogues, where their sentences are used, and a made-up language that shows gaps."""

import gettext
import re
import runpy
from functools import cache

from triominos.languages import LANGUAGES
from triominos.languages.catalogues import FOLDER, forms, read
from .paths import ROOT
from .screens import shown

OTHERS = [*LANGUAGES][1:]


@cache
def command():
    return runpy.run_path(str(ROOT / ".ci/translate.py"))


@cache
def _english():
    return command()["english"]()[0]


@cache
def messages(code):
    return [message for message in read(FOLDER / f"{code}.po") if message.id]


def count_words(sentence):
    """French puts a space before some marks, and they are no words."""
    return len([word for word in sentence.split() if re.search(r"\w", word)])


def prompts(code, *sources):
    """Each (English, translation) from these files, with the tutor's hints as after a miss."""
    said = {message.id: message.string for message in messages(code)}
    for message in _english():
        files = [file for file, _line in message.locations if any(s in file for s in sources)]
        if not files or message.context:
            continue
        for english, translated in zip(forms(message.id), forms(said[message.id]), strict=True):
            yield english, translated
            hint = count_words(english) <= 6 and not english.startswith(("Yes", "Not {", "Look ag"))
            if hint and files[-1].endswith("replies.py"):
                yield f"Not 1. {english}", f"{said['Not {missed}.']} {translated}"


class Brackets(gettext.NullTranslations):
    def gettext(self, message):
        return f"«{message}»"

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, n):
        return f"«{one if n == 1 else many}»"


def untranslated(widget):
    """With Brackets as the catalogue, any words that did not go through it."""
    translated = re.compile("«(?:[^«»]|«[^»]*»)*»")
    return [text for text in shown(widget) if re.search("[A-Za-z]", translated.sub("", text))]
