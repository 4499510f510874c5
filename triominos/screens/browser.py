"""What only a browser can do is a small anywidget. No game logic lives in the JavaScript.

widgets/ has the browser's half of each. scripts/ has what those share with each other and with
the page.
"""

from collections.abc import Callable
from pathlib import Path

from anywidget import AnyWidget
from traitlets import Dict, Unicode

from triominos.languages import _, language

PACKAGE = Path(__file__).parents[1]


def source(*paths: str) -> str:
    """The text of these files of the package, one after another."""
    return "\n".join((PACKAGE / path).read_text(encoding="utf-8") for path in paths)


def module(*names: str) -> str:
    """A widget's JavaScript: basics.js, and then these scripts of this folder.

    anywidget loads one module, so the scripts share one scope. It is given their text, since
    with a path it would start a thread to watch the file.
    """
    return source(*(f"screens/{name}.js" for name in ("scripts/basics", *names)))


class Taps(AnyWidget):
    """Absorbs the second half of a double tap, and serves keyboards and screen readers."""

    _esm = module("scripts/input", "scripts/focus", "scripts/roles", "widgets/taps")
    language = Unicode().tag(sync=True)
    labels = Dict().tag(sync=True)

    def __init__(self) -> None:
        super().__init__(language=language(), labels={"answers": _("Answers")})

    def on_key(self, handle: Callable[[str], object]) -> None:
        """`handle` hears "forward", "backward" or "deeper", from a keyboard or a clicker."""
        self.on_msg(lambda _widget, key, _buffers: handle(key))
