"""A button that makes a file when it is tapped. The file goes to the browser, and is not kept."""

from collections.abc import Callable
from typing import NamedTuple

from anywidget import AnyWidget
from traitlets import Bool, Int, Unicode
from traitlets.log import get_logger

from .browser import module, source

# This hears how many steps are done, how many there are, and the words to show under the bar.
Progress = Callable[[int, int, str], None]


class CannotMake(ValueError):
    """The message tells the adult what to change."""


class File(NamedTuple):
    """`advice` is shown beside the link to the finished file."""

    name: str
    media_type: str
    data: bytes
    advice: str = ""


class Download(AnyWidget):
    _esm = module("widgets/download")
    _css = source("screens/widgets/download.css")
    label = Unicode().tag(sync=True)
    disabled = Bool().tag(sync=True)
    _edition = Int().tag(sync=True)

    def __init__(self, label: str, make: Callable[[Progress], File]) -> None:
        super().__init__(label=label)
        self._make = make
        self.on_msg(lambda *_: self._hand_over())

    def outdate(self) -> None:
        """Take away the link to the last file, once `make` would give another."""
        self._edition += 1

    def _hand_over(self) -> None:
        try:
            file = self._make(self._report)
        except CannotMake as why:
            self.send({"trouble": str(why)})
        except BaseException as error:
            # Tell the browser even after an interrupt, or the button would wait for ever.
            self.send({"trouble": "The file could not be made. Nothing is lost. Try again."})
            if not isinstance(error, Exception):
                raise
            get_logger().exception("triominos: a download failed")
        else:
            about = {"name": file.name, "type": file.media_type, "advice": file.advice}
            self.send(about, [file.data])

    def _report(self, done: int, count: int, words: str) -> None:
        self.send({"done": done, "count": count, "words": words})
