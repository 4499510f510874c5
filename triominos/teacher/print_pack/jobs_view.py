"""The three jobs, the few questions that each asks, and what will come out."""

from functools import cache, partial

from triominos.drawing.palette import INK, PLAIN, WHITE
from triominos.drawing.shapes import Drawing, Shape, box, moved, stroke
from triominos.drawing.svg import address, svg
from triominos.drawing.tile import draw_tile
from triominos.rules import Tile
from triominos.screens.activity import Act
from triominos.screens.markup import alert, text
from triominos.screens.parts import Panel, button, html, set_class
from .controls import TILE_SETS, Controls, picks
from .copies import copies
from .jobs import Job, Kind
from .pack import pages_in_words
from .state import PrintState

_JOBS = {
    Kind.LESSON: "Today's lesson",
    Kind.TILES: "Tiles for the tables",
    Kind.WHOLE: "The whole pack",
}


class JobsView(Panel):
    def __init__(self, act: Act[PrintState]) -> None:
        self._controls = controls = Controls(act)
        cards = controls.one_of(
            _JOBS, lambda now: _job(now).kind, lambda now, one: now.with_job(kind=one), "tri-job"
        )
        for card, kind in zip(cards, _JOBS, strict=True):
            card.remove_class("tri-pick").add_class(f"tri-job-{kind}")
        lesson = controls.list_of(
            "Lesson",
            _lessons,
            lambda now: _job(now).lesson_in(now.folder),
            lambda now, one: now.with_job(lesson=one),
        )
        tables = controls.counter("tables", _tables, PrintState.more_tables)
        tiles = controls.one_of(
            TILE_SETS, lambda now: _job(now).tiles, lambda now, one: now.with_job(tiles=one)
        )
        self._questions = {
            Kind.LESSON: Panel("tri-line", lesson),
            Kind.TILES: Panel(
                "tri-line tri-for-tables", picks("Tables", tables), picks("Tiles", tiles)
            ),
        }
        self._outcome = html("tri-outcome tri-message")
        choose = button("Choose pages", "tri-small", partial(act, PrintState.choose_pages), "cog")
        why = "<p>Add or leave out pages, or type a <b>sheet code</b> to get its sheets again.</p>"
        super().__init__(
            "tri-jobs",
            html("tri-unused", _pictures()),
            Panel("tri-job-cards", *cards),
            *self._questions.values(),
            self._outcome,
            Panel("tri-further", choose, html("", why)),
        )

    def render(self, print_state: PrintState) -> None:
        self._controls.render(print_state)
        for kind, questions in self._questions.items():
            set_class(questions, "tri-unused", kind != _job(print_state).kind)
        lead = "One lesson is left out. " if print_state.pages else ""
        mistakes = "".join(alert(lead + each) for each in print_state.mistakes)
        if in_the_plan := print_state.folder.today.mistake:
            mistakes += alert(f"{in_the_plan} Until it is put right, the original plan is used.")
        self._outcome.value = _outcome(print_state) + mistakes


def _job(print_state: PrintState) -> Job:
    return print_state.job or Job()


def _tables(print_state: PrintState) -> int:
    return _job(print_state).tables_in(print_state.folder)


def _lessons(print_state: PrintState) -> dict[str, str]:
    folder = print_state.folder
    calendar, today = folder.today.calendar, Job().lesson_in(folder)
    titles = {str(day): calendar.name_of(day) for day in range(1, len(calendar.days) + 1)}
    titles |= {name: offer.title for name, offer in folder.offers.items()}
    return titles | {today: f"Today · {titles[today]}"}


def _outcome(print_state: PrintState) -> str:
    if not print_state.pages:
        return ""
    kind, children = _job(print_state).kind, print_state.folder.children
    tables, count = _tables(print_state), pages_in_words(len(print_state.pages))
    if kind == Kind.WHOLE:
        own = " Your own and edited lessons come last." if print_state.pack.own else ""
        return (
            f"<p>You get <b>{count}</b>: tiles, everything for the game, the plan, the checks, and "
            f"each lesson's worksheets, exit tickets and key.{own}</p>"
            "<p>Print it once, to copy from. Its first page says how many copies a class needs.</p>"
        )
    who = f"a class of {children}"
    if kind == Kind.TILES:
        who = "1 table" if tables == 1 else f"{tables} tables"
    rows = "".join(
        "<tr>" + "".join(f"<td>{text(cell)}</td>" for cell in row) + "</tr>"
        for row in copies(print_state.pages, children, tables)
    )
    return (
        f"<p>You get <b>{count}</b>. For {who}, make these copies.</p>"
        f"<table><tr><th>Page</th><th>What it is</th><th>Copies</th></tr>{rows}</table>"
    )


@cache
def _pictures() -> str:
    """A button can hold only words and an icon, so each job's picture is in its style."""
    up, down = draw_tile(Tile("312"), dots=False), draw_tile(Tile("134"), up=False, dots=False)
    drawings = {
        Kind.LESSON: _sheet(0, up),
        Kind.TILES: moved(up, -0.26, 1.04) + moved(down, 0.28, 1.04),
        Kind.WHOLE: [shape for n in (1, 0, -1) for shape in _sheet(n * (0.17 + 0.03j), up)],
    }
    rules = (
        f'.tri-job-{kind}{{--picture:url("{address(svg(drawing, 1.7, 1.2))}")}}'
        for kind, drawing in drawings.items()
    )
    return f"<style>{''.join(rules)}</style>"


def _sheet(at: complex, tile: Drawing) -> Drawing:
    paper = Shape(box(0, 0.82, 1.08, 0.05), WHITE, INK, 0.025)
    lines = [Shape(stroke(y - 0.27, y + 0.27), line=PLAIN, width=0.04) for y in (-0.2j, -0.37j)]
    return moved([paper, *moved(tile, 0.19j, 0.56), *lines], at)
