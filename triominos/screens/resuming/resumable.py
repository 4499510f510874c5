"""An activity with a memory: it resumes from the browser or from a class's record."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Generic, Protocol, runtime_checkable

from ipywidgets import Widget
from traitlets.log import get_logger

from triominos.formats import kept_work
from triominos.formats.codes import BadCode
from triominos.languages import LANGUAGES, language, use_language
from triominos.languages.printable import printable
from triominos.languages.this_page import this_page
from triominos.screens.activity import Activity, State
from triominos.screens.histories import Histories, InTheBrowser
from triominos.screens.parts import Panel, set_classes
from triominos.tutor.reports import Report
from triominos.tutor.results import Result
from .browser_store import BrowserStore

_UNREAD = "Some kept practice could not be read. It is set aside, and that badge starts afresh."


class WorkInTheRecord(Histories, Protocol):
    """In a class, a child's work is in the record. teacher/record/open_work.py describes this."""

    text: str | None

    @property
    def children(self) -> Mapping[str, str | None]: ...

    @property
    def choices(self) -> Mapping[str, str]: ...

    def begin_again(self) -> None: ...

    def settle(self, text: str, report: Report | None) -> None: ...

    def keep(self, text: str, report: Report | None) -> None: ...


@runtime_checkable
class HasSeats(Protocol[State]):
    """An activity in which the children of a class play as their badges, or take turns."""

    def seated(self, state: State, children: Mapping[str, str | None]) -> State:
        """`children` has each badge with its level. This is called before every `steered`."""


class Resumable(Panel, Generic[State]):
    """Shows the activity that `screen` makes, from the browser's work or else from `fresh`.

    `name` is its place in the browser's storage. The parts of a lesson share what is before "/".
    `coded` makes a state from a code in the page's address, or raises BadCode.
    `tab_only` work, such as what an adult typed, is forgotten when its tab closes.
    """

    def __init__(
        self,
        name: str,
        fresh: Callable[[], State],
        screen: Callable[[State], Activity[State]],
        coded: Callable[[str], State] | None = None,
        tab_only: bool = False,
    ) -> None:
        self._fresh, self._make_screen, self._coded = fresh, screen, coded
        self._screen: Activity[State] | None = None
        self._greeted = False
        self._listeners: list[Callable[[State], object]] = []
        self._state_from_code: State | None = None
        self.browser_store = BrowserStore(name=name, takes_code=bool(coded), tab_only=tab_only)
        self.browser_store.on_msg(lambda _widget, said, _buffers: self.hear(said))
        self.browser_store.in_record = this_page().open_work is not None
        self._in_record: WorkInTheRecord | None = None
        self._at_home = InTheBrowser(lambda told: self.browser_store.send(told))
        # These answers of the work on show are in a child's history already.
        self._noted: set[object] = set()
        # It is hidden until the browser answers, or a tap could go to a game about to be replaced.
        super().__init__("tri-kept tri-waking", self.browser_store)
        self.browser_store.translate()
        # A hosted page shows one part at a time, so each is built when the browser asks for it.
        if not this_page().hosted:
            self._build(fresh())

    @property
    def screen(self) -> Activity[State]:
        if self._screen is None:
            return self._build(self._fresh())
        return self._screen

    @property
    def state(self) -> State:
        return self.screen.state

    def act(self, change: Callable[[State], State]) -> None:
        self.screen.act(change)

    def listen(self, listener: Callable[[State], object]) -> Callable[[], None]:
        """`listener` hears the opening state, and each one after. Call the result to stop."""
        self._listeners.append(listener)
        return partial(self._listeners.remove, listener)

    def hear(self, said: dict[str, Any]) -> None:
        """Act on a message from keeper.js."""
        match said:
            case {"say": "hello"}:
                self._hello(said)
            case {"say": "language", "language": code}:
                self._change_language(code)
            case {"say": "numbers"}:
                self._follow_the_teacher()
                self._keep(self.state, tapped=False)
            case {"say": "again"} if not self._in_record:
                self.act(lambda _: self.screen.restarted(self._beginning()))
                self.browser_store.answer("again")
            case {"say": "ping"}:
                self.browser_store.answer("pong")

    def _hello(self, hello: dict[str, Any]) -> None:
        """Take up the work that the browser holds, and show the activity."""
        is_whole = self._at_home.hear(hello.get("histories"))
        if self._greeted and hello.get("another") and not self._in_record:
            # Another child has come, and has work of their own.
            self._greeted = False
            self.screen.show(self._fresh())
        if self._greeted:
            # A kernel that has been in use, as after a reload of JupyterLab, has the newest work.
            outcome, trouble = "live", ""
            self.screen.remember(self._in_record or self._at_home)
        else:
            self._greeted = True
            trouble = self._read_code(hello.get("code"))
            self._usual = self.state if self._state_from_code is None else self._state_from_code
            saved = self._work_to_open(hello)
            self.screen.remember(self._in_record or self._at_home)
            outcome = self._open(saved)
            if self._in_record and outcome == "damaged":
                self._in_record.begin_again()
            self._follow_the_teacher()
            if this_page().projector:
                this_page().projector.show(self.browser_store.name, self)
        resumed = self.screen.resumed(self.state)
        if resumed is not self.state:
            if outcome == "resumed" and self._run_of(resumed) != self._run_of(self.state):
                # Another day's round has given way to today's, so there is nothing to go on with.
                outcome = "fresh"
            self.screen.show(resumed)
        self._change_language(hello.get("language"))
        if trouble:
            self.screen.tell(
                f"The code in the address did not open, so this is another one. {trouble}"
            )
        if not is_whole:
            self.screen.tell(_UNREAD)
        self._keep(self.state, tapped=False)
        self.browser_store.answer(outcome)
        set_classes(self, "tri-kept")

    def _run_of(self, state: State) -> int | None:
        report = self.screen.report(state)
        return report.run if report else None

    def _work_to_open(self, hello: dict[str, Any]) -> object:
        page = this_page()
        if not page.open_work:
            return hello.get("work")
        # A code in the page's address gives the work a place of its own.
        code = re.search(r"\?[A-Z0-9_]{0,20}$", str(hello.get("place"))[-30:])
        place = self.browser_store.name + (code[0] if code and self._coded else "")
        work: WorkInTheRecord = page.open_work(page.notebook, place)
        self._in_record = work
        return work.text

    def _follow_the_teacher(self) -> None:
        if not self._in_record:
            return
        # The choices are copied, since the teacher changes them on another thread.
        children, choices = self._in_record.children, dict(self._in_record.choices)
        # Children who share the tablet have no level in common.
        numbers = next(iter(children.values())) if len(children) == 1 else None

        def follow(state: State) -> State:
            if children and isinstance(self.screen, HasSeats):
                state = self.screen.seated(state, children)
            return self.screen.steered(state, self._usual, numbers, choices)

        self.screen.follow = follow
        steered = follow(self.state)
        if steered is not self.state:
            self.screen.show(steered)

    def _read_code(self, code: object) -> str:
        """Note the state that the address's code gives. Returns what is wrong with the code."""
        if not self._coded or not isinstance(code, str):
            self._state_from_code = None
            return ""
        try:
            self._state_from_code = self._coded(code)
        except BadCode as bad:
            return str(bad)
        return ""

    def _beginning(self) -> State:
        if self._state_from_code is None:
            return self._fresh()
        return self._state_from_code

    def _open(self, saved: object) -> str:
        """Show the saved work or a beginning. Returns "fresh", "resumed" or "damaged"."""
        if saved is None:
            if self._state_from_code is not None:
                self.screen.show(self._state_from_code)
            return "fresh"
        if self._resume(str(saved)):
            return "resumed"
        self.screen.show(self._beginning())
        return "damaged"

    def _resume(self, saved: str) -> bool:
        try:
            self.screen.show(kept_work.loads(saved, self.state))
        except kept_work.BadWork as bad:
            get_logger().warning("triominos: kept work was refused: %s", printable(str(bad), 200))
            return False
        except Exception:
            # The work passed the reader's checks, and still could not be drawn.
            get_logger().exception("triominos: saved work could not be shown")
            return False
        return True

    def _change_language(self, code: object) -> None:
        if isinstance(code, str) and code in LANGUAGES:
            use_language(code)
        self.browser_store.translate()
        if self._screen and self._language != language():
            old = self.screen
            self._build(self.state).follow = old.follow
            self.screen.remember(self._in_record or self._at_home)
            for new, field in zip(self.screen.open_fields(), old.open_fields(), strict=True):
                new.value = field.value
            _close(old)

    def _build(self, state: State) -> Activity[State]:
        self._language = language()
        self._screen = self._make_screen(state)
        self._screen.on_change = self._keep
        self.children = (self._screen, self.browser_store)
        return self._screen

    def _keep(self, state: State, tapped: bool = True) -> None:
        self.browser_store.keep(self.screen, state)
        if self._in_record:
            note = self._in_record.keep if tapped else self._in_record.settle
            note(self.browser_store.work, self.screen.report(state))
        elif not (self.browser_store.tab_only or this_page().projector):
            self._note_at_home(state, tapped)
        for listener in [*self._listeners]:
            try:
                listener(state)
            except Exception:
                get_logger().exception("triominos: a listener failed")

    def _note_at_home(self, state: State, tapped: bool) -> None:
        """Adds to the children's histories what a tap has brought: first answers, or a lesson."""
        report = self.screen.report(state) or Report(0)
        given = self.screen.answers_at_home(state, self._at_home.child)
        answers = {(report.run, each[0], each[1].number, each[1].question): each for each in given}
        if tapped:
            lesson = Result.read(report.result).lesson if report.result else ""
            new = (each for key, each in answers.items() if key not in self._noted)
            self._at_home.note(new, lesson if lesson.isdecimal() else "")
            if report.over:
                self._at_home.count_prizes()
        self._noted = set(answers)

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, object]:
        live: dict[str, object] = super()._repr_mimebundle_(**kwargs)
        return live | self.screen.preview()._repr_mimebundle_()


def _close(widget: Widget) -> None:
    for child in getattr(widget, "children", ()):
        _close(child)
    widget.close()
