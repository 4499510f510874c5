"""An activity with a memory: it resumes from the browser, and follows the page's language."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any, Generic

from anywidget import AnyWidget
from ipywidgets import Widget
from traitlets import Bool, Dict, Unicode
from traitlets.log import get_logger

from triominos.formats import kept_work as work
from triominos.formats.codes import BadCode
from triominos.languages import LANGUAGES, language, use_language
from triominos.languages.printable import printable
from triominos.languages.this_page import this_page
from triominos.screens.activity import Activity, State
from triominos.screens.batching import Batched
from triominos.screens.browser import script
from triominos.screens.parts import Panel, set_classes
from .sentences import sentences


class BrowserStore(Batched, AnyWidget):
    """The browser's side. `work` goes with each tap's other changes."""

    # anywidget loads one module, so these share one scope.
    _esm = script(
        "manager.js",
        "web_page/asking.js",
        *(f"resuming/{name}.js" for name in ("storage", "watching", "notice", "browser_store")),
    )
    _css = script("resuming/notice.css")
    name = Unicode().tag(sync=True)
    takes_code = Bool().tag(sync=True)
    tab_only = Bool().tag(sync=True)
    work = Unicode().tag(sync=True)
    report = Unicode().tag(sync=True)
    game_settings: "Dict[str, object]" = Dict().tag(sync=True)
    sentences: "Dict[str, str]" = Dict().tag(sync=True)


class Resumable(Panel, Generic[State]):
    """`name` is its place in the browser's storage; those of one lesson share what is before "/".

    `coded` begins from a code in the address, or raises BadCode.
    `tab_only` is for what an adult typed.
    """

    def __init__(
        self,
        name: str,
        fresh: Callable[[], State],
        screen: Callable[[State], Activity[State]],
        coded: Callable[[str], State] | None = None,
        tab_only: bool = False,
    ) -> None:
        self._fresh, self._make, self._coded = fresh, screen, coded
        self._greeted = self._watched = False
        self._listeners: list[Callable[[State], object]] = []
        self._by_code: State | None = None
        self.browser_store = BrowserStore(name=name, takes_code=bool(coded), tab_only=tab_only)
        self.browser_store.on_msg(lambda _widget, said, _buffers: self.hear(said))
        # It is hidden until the browser answers, or a tap could go to a game about to be replaced.
        super().__init__("tri-kept tri-waking", self.browser_store)
        self._screen: Activity[State] | None = None
        self.browser_store.sentences = sentences()
        # A hosted page shows one part at a time, so each is built when the browser asks for it.
        if not this_page().hosted:
            self._build(fresh())

    @property
    def screen(self) -> Activity[State]:
        return self._screen or self._build(self._fresh())

    @property
    def state(self) -> State:
        return self.screen.state

    def act(self, change: Callable[[State], State]) -> None:
        self.screen.act(change)

    def listen(self, listener: Callable[[State], object]) -> Callable[[], None]:
        """It hears the state that the page opens with, and each after. Call the result to stop."""
        self._listeners.append(listener)
        return partial(self._listeners.remove, listener)

    def hear(self, said: dict[str, Any]) -> None:
        match said:
            case {"say": "hello"}:
                self._watched = bool(said.get("watched"))
                if said.get("another_child"):
                    self._greeted = False
                    self.screen.show(self._fresh())
                self._hello(said.get("work"), said.get("code"), said.get("language"))
            case {"say": "language", "language": code}:
                self._speak(code)
            case {"say": "numbers", "numbers": str(numbers)}:
                self.act(lambda state: self.screen.steered(state, numbers))
            case {"say": "again"}:
                self.act(lambda _: self.screen.restarted(self._beginning()))
                self._answer("again")
            case {"say": "ping"}:
                self._answer("pong")

    def _answer(self, say: str) -> None:
        store = self.browser_store
        store.send({"say": say, "work": store.work, "report": store.report})

    def _hello(self, saved: object, code: object, wanted: object) -> None:
        # A kernel that has been in use, as after a reload of JupyterLab, has the newest work.
        outcome, trouble = "live", ""
        if not self._greeted:
            self._greeted, trouble = True, self._take(code)
            outcome = "fresh" if saved is None else "resumed" if self._resume(saved) else "damaged"
            if outcome == "damaged" or (outcome == "fresh" and self._by_code):
                self.screen.show(self._beginning())
        if (hidden := self.screen.resumed(self.state)) is not self.state:
            self.screen.show(hidden)
        self._speak(wanted)
        if trouble:
            self.screen.tell(
                f"The code in the address did not open, so this is another one. {trouble}"
            )
        self._keep(self.state)
        self._answer(outcome)
        set_classes(self, "tri-kept")

    def _take(self, code: object) -> str:
        """Note the code in the address, or say what is wrong with it."""
        try:
            self._by_code = self._coded(code) if self._coded and isinstance(code, str) else None
        except BadCode as bad:
            return str(bad)
        return ""

    def _beginning(self) -> State:
        return self._by_code or self._fresh()

    def _resume(self, saved: object) -> bool:
        try:
            self.screen.show(work.loads(str(saved), self.state))
        except work.BadWork as bad:
            get_logger().warning("triominos: kept work was refused: %s", printable(str(bad), 200))
            return False
        except Exception:
            # The work passed the reader's checks, and still could not be drawn.
            get_logger().exception("triominos: saved work could not be shown")
            return False
        return True

    def _speak(self, code: object) -> None:
        if isinstance(code, str) and code in LANGUAGES:
            use_language(code)
        self.browser_store.sentences = sentences()
        if self._screen and self._language != language():
            old = self.screen
            self._build(self.state)
            for new, field in zip(self.screen.open_fields(), old.open_fields(), strict=True):
                new.value = field.value
            _close(old)

    def _build(self, state: State) -> Activity[State]:
        self._language = language()
        self._screen = self._make(state)
        self._screen.on_change = self._keep
        self.children = (self._screen, self.browser_store)
        return self._screen

    def _keep(self, state: State) -> None:
        text = work.dumps(state)
        self.browser_store.work = text if len(text) <= work.LONGEST else "too long"
        self.browser_store.game_settings = self.screen.game_settings(state)
        if self._watched and (report := self.screen.report(state)):
            self.browser_store.report = json.dumps(report, ensure_ascii=False)
        for listener in [*self._listeners]:
            try:
                listener(state)
            except Exception:
                get_logger().exception("triominos: a listener failed")

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, object]:
        live: dict[str, object] = super()._repr_mimebundle_(**kwargs)
        return live | self.screen.still()


def _close(widget: Widget) -> None:
    for child in getattr(widget, "children", ()):
        _close(child)
    widget.close()
