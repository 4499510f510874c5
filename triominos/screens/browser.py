"""The few things that only a browser can do. No game logic lives in the JavaScript."""

from collections.abc import Callable
from pathlib import Path

from anywidget import AnyWidget
from traitlets import Dict, Int, Unicode

from triominos.languages import _, language


def script(*names: str) -> str:
    """The files as one text, each named from this folder."""
    # Given a path, anywidget would start a thread to watch the file.
    return "\n".join((Path(__file__).parent / name).read_text(encoding="utf-8") for name in names)


class Taps(AnyWidget):
    """Absorbs the second half of a double tap, and serves keyboards and screen readers."""

    _esm = script("web_page/fingers.js", "focus.js", "roles.js", "taps.js")
    language = Unicode().tag(sync=True)
    labels = Dict().tag(sync=True)

    def __init__(self) -> None:
        super().__init__(language=language(), labels={"answers": _("Answers")})

    def on_key(self, handle: Callable[[str], object]) -> None:
        """Hears "forward", "backward" and "deeper", from a keyboard or a presenter's clicker."""
        self.on_msg(lambda _widget, key, _buffers: handle(key))


class CodeBox(AnyWidget):
    """Sends what was typed with the tap itself. A Text's last letters can arrive after the tap."""

    _esm = script("code_box.js")
    label = Unicode("Game code").tag(sync=True)
    hint = Unicode("Type a code").tag(sync=True)
    action = Unicode("Open code").tag(sync=True)
    limit = Int().tag(sync=True)

    def on_code(self, handle: Callable[[str], None]) -> None:
        self.on_msg(lambda _widget, typed, _buffers: handle(typed))

    def empty(self) -> None:
        self.send("empty")


class FilePicker(AnyWidget):
    """Reads `limit` + 1 bytes of a file at most. A FileUpload that is too large just vanishes."""

    _esm = script("file_picker.js")
    label = Unicode().tag(sync=True)
    limit = Int().tag(sync=True)

    def on_file(self, handle: Callable[[bytes], None]) -> None:
        self.on_msg(lambda _widget, _content, buffers: handle(b"".join(buffers)))
