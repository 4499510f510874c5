"""The unit in ten days, on one page."""

from collections.abc import Iterator

from triominos.drawing.palette import BLACK
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import FINE, Ink, badge, headed
from triominos.drawing.shapes import Shape
from triominos.languages import _
from triominos.lessons.files import open_notebook, shipped_files
from triominos.lessons.reading.plans import shipped

_LESSONS = range(1, 9)


def plan(area: Area, ink: Ink) -> Marks:
    about = _("About 25 minutes a day. End each lesson with its exit ticket.")
    marks, rest = headed(area, ink, _("A plan for ten days"), about)
    table, foot = rest.cut_bottom(24)
    for day, ((title, what), row) in enumerate(zip(_days(), table.rows(10, 2), strict=True), 1):
        number, words, done = row.inset(2).columns([14, 152, 14], 2)
        heading, below = words.cut_top(7)
        marks += [*ink.panel(row), *badge(day, number.centre, 11, ink)]
        marks += write(title, heading.at(0), 4.8, align=0, widest=heading.width, bold=True)
        marks += paragraph(what, below, 4)
        marks.append(Shape(done.middle(7, 7).outline(1), line=BLACK, width=FINE))
    notes = [
        _("If most children start further on, begin there. If many need help, repeat the day."),
        _("The whole game can take two days. Adding zero fits in at any time after lesson 2."),
        _("The lessons have not been trialled in a classroom."),
    ]
    return marks + paragraph("\n".join(notes), foot.inset(2), 3.8)


def _days() -> Iterator[tuple[str, str]]:
    yield _("Check before the unit"), _("Give out the badges, do the check, and learn the game.")
    for number in _LESSONS:
        title = _("Lesson {number}: {title}").format(number=number, title=_(shipped(number).title))
        # The sentence under the title, on the lesson's first page.
        yield (
            title,
            _(open_notebook(shipped_files()[number])["cells"][0]["source"].splitlines()[-1]),
        )
    yield _("Check after the unit"), _("Do the check, play the puzzles, and send the letter home.")
