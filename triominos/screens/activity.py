"""What every activity has: one state, one render, and a guard around each tap."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from typing import Generic, TypeVar

from ipywidgets import Widget
from traitlets.log import get_logger

from triominos.drawing.picture import Picture
from triominos.languages import _
from triominos.languages.this_page import this_page
from triominos.tutor.reports import FirstAnswer, Report
from .batching import BatchSender
from .browser import PACKAGE, Taps
from .following import Followed
from .histories import Histories
from .markup import text, token_styles
from .parts import Panel, html, set_classes

State = TypeVar("State")
Act = Callable[[Callable[[State], State]], None]


@cache
def _styles(*folders: str) -> str:
    """Every CSS file in these folders of the package, and the classes of the fixed pictures."""
    styles = ""
    for folder in folders:
        sheets = sorted((PACKAGE / folder).glob("*.css"))
        if not sheets:
            raise FileNotFoundError(f"triominos/{folder} has no CSS files.")
        styles += "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    return styles + token_styles()


class Activity(Panel, Generic[State]):
    """A subclass makes its widgets once, calls `start`, and fills them in `render`."""

    # A subclass names the folders whose CSS files it needs, with its own folder last.
    # It is sent no others, because every rule slows a tap a little.
    style_folders: tuple[str, ...]

    # This hears each new state, in time for its own changes to go with the tap's.
    on_change: Callable[[State], None] | None = None
    # In a class, each tap's state goes through this, so that a new game is as the teacher wants it.
    follow: Callable[[State], State] | None = None

    def start(self, state: State, screen: Widget) -> None:
        self._oops = html("tri-oops")
        self.taps = Taps()
        style = html("tri-unused", f"<style>{_styles('screens', *self.style_folders)}</style>")
        widgets = [style, screen, self._oops]
        self._together: Callable[[], AbstractContextManager[None]] = nullcontext
        if not this_page().hosted:
            sender = BatchSender()
            self._together = sender.together
            widgets.append(sender)
        self.children = (*widgets, self.taps)
        set_classes(self, "tri")
        self.state = state
        self.render(state)

    def render(self, state: State) -> None:
        raise NotImplementedError

    def preview(self) -> Picture:
        """The state as a still picture and in words, for where widgets do not run."""
        raise NotImplementedError

    def resumed(self, state: State) -> State:
        """What to show of stored work, when someone else may be holding the tablet."""
        return state

    def restarted(self, fresh: State) -> State:
        """A new beginning, with the choices that an adult has made here."""
        return fresh

    def open_fields(self) -> list[Widget]:
        """The widgets that hold an adult's choices which are not in the state yet."""
        return []

    def game_settings(self, state: State) -> dict[str, object]:
        """What goes into a saved game's file beside the game, if this activity has one."""
        return {}

    def report(self, state: State) -> Report | None:
        """The child's answers for the teacher of a class, if this activity asks anything."""
        return None

    def answers_at_home(self, state: State, child: str) -> list[tuple[str, FirstAnswer]]:
        """The first answers so far outside a class, each after the animal of whoever gave it."""
        report = self.report(state)
        return [(child, answer) for answer in report.answers] if report else []

    def remember(self, histories: Histories) -> None:
        """Hears where to find the histories of the children who are at this screen."""

    def followed(self, state: State) -> Followed[State] | None:
        """How a class's tablets follow this state, if the activity is one for the projector."""
        return None

    def steered(
        self, state: State, usual: State, numbers: str | None, choices: Mapping[str, str]
    ) -> State:
        """The state with this child's `numbers`, and the `choices` of the class's teacher.

        `usual` is how the activity begins when nothing is chosen. This is called after every tap,
        so it must leave alone a state that suits, and any work that is begun.
        """
        return state

    def act(self, change: Callable[[State], State]) -> None:
        """Move on to the next state. If anything fails, the present one stays."""
        with self._together():
            try:
                state = change(self.state)
                if self.follow:
                    state = self.follow(state)
                self.render(state)
            except Exception:
                self._recover()
            else:
                self.state = state
                self._oops.value = ""
                if self.on_change:
                    self.on_change(state)

    def show(self, state: State) -> None:
        """Change to a state that no tap led to. If it cannot be drawn, this raises."""
        with self._together():
            self.render(state)
            self.state = state

    def tell(self, trouble: str) -> None:
        """Show a message over the screen, until the next tap."""
        self._oops.value = f'<p role="alert">{text(trouble)}</p>'

    def _recover(self) -> None:
        # This log reaches the terminal; ipywidgets would swallow the exception.
        log = get_logger()
        log.exception("triominos: a tap failed")
        self.tell(_("Oops! Nothing is lost. Try again."))
        try:
            self.render(self.state)
        except Exception:
            log.exception("triominos: the screen could not be put back")
