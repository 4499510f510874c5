"""Reads widgets as a child would see them, without a browser."""

import gettext
import re
from html import unescape

from ipywidgets import HTML, Button

from triominos.games.play.options_view import OptionsView


def shown(widget):
    """Every piece of text on the children's part of the screen."""
    if isinstance(widget, Button):
        yield widget.description
    elif isinstance(widget, HTML) and not widget.value.startswith("<style>"):
        yield from re.findall(r'(?:alt|aria-label|title)="([^"]*)"', widget.value)
        yield from map(unescape, re.split("<[^>]*>", widget.value))
    elif not isinstance(widget, OptionsView):
        for child in getattr(widget, "children", ()):
            yield from shown(child)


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
