"""The button that makes the PDF. The file goes straight to the browser, and is kept nowhere."""

from collections.abc import Callable
from pathlib import Path

from anywidget import AnyWidget
from traitlets import Bool, Int

from ...printing.choices import Choices
from ...printing.pack import make_pdf


class Download(AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    ready = Bool().tag(sync=True)
    # Changes with the choices, so that the link to an older pack goes.
    edition = Int().tag(sync=True)

    def on_tap(self, handle: Callable[[], None]) -> None:
        self.on_msg(lambda *_: handle())

    def hand_over(self, choices: Choices) -> None:
        try:
            file = make_pdf(choices, lambda done, count: self.send({"done": done, "count": count}))
        except BaseException:
            # Or the button would wait for ever.
            self.send({})
            raise
        code = f"-{choices.code}".replace(" ", "") if choices.has_questions else ""
        self.send({"name": f"triominos-pack{code}.pdf"}, [file])
