"""The prompt of a child's screen: shown, read aloud, and announced to a screen reader."""

from enum import StrEnum, auto

from anywidget import AnyWidget
from traitlets import Dict, Unicode

from triominos.languages import _, language
from triominos.tutor.problems import Problem
from triominos.tutor.spoken import aloud
from .batching import Batched
from .browser import module
from .markup import text
from .parts import Panel, html


class Sound(StrEnum):
    """sounds.js has the notes of each sound."""

    TILE = auto()
    RIGHT = auto()
    AGAIN = auto()
    STAR = auto()


class Speaker(Batched, AnyWidget):
    """`said` has a count as well as the words, so that the same words can be said again."""

    _esm = module("scripts/voice", "scripts/sounds", "widgets/speaker")
    language = Unicode().tag(sync=True)
    labels = Dict().tag(sync=True)
    said = Dict().tag(sync=True)
    sounded = Dict().tag(sync=True)


class Prompter(Panel):
    def __init__(self, sounds: bool = False) -> None:
        labels = {
            "speaker": _("Read aloud"),
            "again": _("Say it again"),
            "voiceless": _("This device has no voice for this language."),
        }
        if sounds:
            labels["sounds"] = _("Sounds")
        self.shown = html("tri-prompt")
        self._speaker = Speaker(language=language(), labels=labels)
        self._latest: object = None
        self._sounded: object = None
        super().__init__("tri-prompter", self._speaker, self.shown)

    def show(self, sentence: str, before: str = "", after: str = "") -> None:
        """`before` and `after` are the HTML of the pictures beside the sentence."""
        # Text fills an area, so the font shrinks with the square root of its length.
        size = f"--length:{max(len(sentence), 1) ** 0.5:.1f}"
        self.shown.value = f'{before}<p style="{size}">{text(sentence)}</p>{after}'

    def sound(self, sound: Sound | None, occasion: object) -> None:
        """A sound is played once for each `occasion`, however often the screen is drawn."""
        if sound and (sound, occasion) != self._sounded:
            count = self._speaker.sounded.get("count", 0) + 1
            self._speaker.sounded = {"name": sound.value, "count": count}
        self._sounded = sound, occasion

    def say(self, sentence: str, asking: Problem | None = None, occasion: object = None) -> None:
        """The same words are said once, unless the `occasion` is a new one, such as a new miss."""
        latest = (sentence, asking, occasion)
        if latest != self._latest:
            count = self._speaker.said.get("count", 0) + 1
            self._speaker.said = {"words": aloud(sentence, asking), "count": count}
            self._latest = latest
