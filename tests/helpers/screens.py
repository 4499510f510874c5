"""Reads a screen without a browser: the words that a child sees, or all that it would send."""

import re
from html import unescape

from ipywidgets import HTML, Button

from triominos.games.play.options_view import OptionsView
from triominos.lessons.screens.parts import Screens
from triominos.screens.markup import home_link
from triominos.screens.speaking import Speaker

_LOOKS = ("_dom_classes", "value", "description", "tooltip", "icon", "disabled")


def screen_of(part):
    """The widget that a page or JupyterLab would show for a part of a lesson."""
    return Screens().of(part)


def in_use(widget):
    """The widget and those inside it, except for any that are put away."""
    if "tri-unused" not in widget._dom_classes:
        yield widget
        for child in getattr(widget, "children", ()):
            yield from in_use(child)


def buttons(widget):
    return [each for each in in_use(widget) if isinstance(each, Button) and not each.disabled]


def rendered(screen):
    """One line for each widget."""
    return [
        " ".join(str(getattr(widget, name)) for name in _LOOKS if hasattr(widget, name))
        for widget in in_use(screen)
    ]


def seen_and_heard(screen, tap):
    """Make the tap. Gives the screen after it, and any words and sound that it sets off."""
    [speaker] = [widget for widget in in_use(screen) if isinstance(widget, Speaker)]
    said, sounded = speaker.said, speaker.sounded
    tap()
    assert screen._oops.value == ""
    words = speaker.said["words"] if speaker.said != said else ""
    sound = speaker.sounded["name"] if speaker.sounded != sounded else ""
    return [*rendered(screen), f"Speech: {words}", f"Sound: {sound}"]


def shown(widget):
    """Every piece of text on the children's part of the screen."""
    if isinstance(widget, Button):
        yield widget.description
    elif isinstance(widget, HTML) and not widget.value.startswith(("<style>", home_link())):
        yield from re.findall(r'(?:alt|aria-label|title)="([^"]*)"', widget.value)
        yield from map(unescape, re.split("<[^>]*>", widget.value))
    elif not isinstance(widget, OptionsView):
        for child in getattr(widget, "children", ()):
            yield from shown(child)


def greeted(kept, **said):
    told = []
    kept.browser_store.send = told.append
    kept.hear({"say": "hello", **said})
    return told[-1]["say"]
