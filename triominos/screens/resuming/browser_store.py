"""Python's end of keeper.js, which keeps one activity's work in the browser's storage."""

from anywidget import AnyWidget
from traitlets import Bool, Dict, Unicode

from triominos.formats import kept_work
from triominos.languages import _
from triominos.screens.activity import Activity, State
from triominos.screens.batching import Batched
from triominos.screens.browser import module, source

_SCRIPTS = "storage", "connection", "welcome", "notices", "clicker", "keeper"


class BrowserStore(Batched, AnyWidget):
    """Its `work` goes to the browser together with the other changes of each tap."""

    _esm = module(
        "scripts/manager",
        "scripts/histories",
        *(f"resuming/{name}" for name in _SCRIPTS),
        "widgets/browser_store",
    )
    _css = source("screens/resuming/notices.css")
    name = Unicode().tag(sync=True)
    takes_code = Bool().tag(sync=True)
    tab_only = Bool().tag(sync=True)
    work = Unicode().tag(sync=True)
    in_record = Bool().tag(sync=True)
    game_settings: "Dict[str, object]" = Dict().tag(sync=True)
    sentences: "Dict[str, str]" = Dict().tag(sync=True)

    def keep(self, screen: Activity[State], state: State) -> None:
        work = kept_work.dumps(state)
        self.work = work if len(work) <= kept_work.LONGEST else "too long"
        self.game_settings = screen.game_settings(state)

    def answer(self, say: str) -> None:
        self.send({"say": say, "work": self.work})

    def translate(self) -> None:
        """The browser holds its notices' sentences, since Python may be out of reach by then."""
        self.sentences = {
            "welcome": _("Welcome back!"),
            "go_on": _("Go on"),
            "start_again": _("Start again"),
            "clear": _("Clear this work and start again?"),
            "keep": _("No, keep it"),
            "asleep": _("This page fell asleep. Nothing is lost."),
            "asleep_unsaved": _("This page fell asleep."),
            "wake": _("Wake it up"),
            "no_server": _("This page has lost its connection."),
            "ask": _("Ask a grown-up."),
            "save_game": _("Save the game"),
            "damaged": _("The saved work could not be opened. This is a fresh start."),
            "blocked": _("This browser cannot save your work."),
            "made_room": _("Some old work was cleared to make room."),
        }
