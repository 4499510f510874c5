"""Each plan as a calendar, with a row for each week and each day's standards."""

from collections.abc import Iterator
from functools import partial

from triominos.drawing.palette import BLACK
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import FINE, Ink, headed
from triominos.drawing.shapes import Shape
from triominos.teacher.planning.days import DAYS_IN_A_WEEK, Calendar, Day
from triominos.teacher.planning.reading import shipped_calendars
from triominos.teacher.planning.standards import standards_of
from triominos.teacher.print_pack.choices import PackChoices, Part
from triominos.teacher.print_pack.page import Page, pages_of

_WEEKS_ON_A_PAGE = 6
_ABOUT = "A lesson takes about 25 minutes. If many children need help, do the day again."
_FOOT = (
    "The codes are the Common Core standards that a day's first part practises, and a lesson's "
    "plan puts them into words. The lessons have not been trialled in a classroom."
)


@pages_of(Part.PLAN)
def plan_pages(choices: PackChoices) -> Iterator[Page]:
    for calendar in choices.calendars or shipped_calendars():
        for week in range(0, len(calendar.weeks), _WEEKS_ON_A_PAGE):
            draw = partial(calendar_page, calendar, week)
            yield Page(Part.PLAN, f"The plan: {calendar.title}", draw, sideways=True)


def calendar_page(calendar: Calendar, first_week: int, area: Area, ink: Ink) -> Marks:
    title = f"{calendar.title}: a plan for {len(calendar.days)} days"
    marks, rest = headed(area, ink, title, _ABOUT)
    table, foot = rest.cut_bottom(6)
    weeks = enumerate(calendar.weeks[first_week:], first_week + 1)
    for (number, week), row in zip(weeks, table.rows(_WEEKS_ON_A_PAGE, 1.5), strict=False):
        side, days = row.cut_left(11)
        marks += write("Week", side.at(0.4, 0.66), 3)
        marks += write(number, side.at(0.4, 0.4), 6, bold=True, colour=ink.accent)
        for (count, day), cell in zip(week, days.columns(DAYS_IN_A_WEEK, 1.5), strict=False):
            marks += _day(count, day, cell, ink)
    return marks + write(_FOOT, foot.at(0, 0.35), 3.2, align=0, widest=foot.width)


def _day(number: int, day: Day, cell: Area, ink: Ink) -> Marks:
    first, *others = day
    is_new = isinstance(first.what, int) and not first.variant
    marks: Marks = [Shape(cell.outline(2), ink.tint if is_new else "none", ink.accent, FINE)]
    top, rest = cell.inset(1.6).cut_top(3.8)
    words, codes = rest.cut_bottom(3)
    marks += write(f"Day {number}", top.at(0), 3.1, align=0, colour=ink.accent)
    marks.append(Shape(top.cut_right(3.4)[1].middle(3.4, 3.4).outline(0.6), line=BLACK, width=FINE))
    main, then = words.cut_bottom(4) if others else (words, words)
    marks += paragraph(first.name, main, 3.4, bold=True)
    if others:
        more = "+ " + ", ".join(part.name for part in others)
        marks += write(more, then.at(0, 0.6), 3.1, align=0, widest=then.width)
    return marks + write(standards_of(day), codes.at(0, 0.4), 2.6, align=0, widest=codes.width)
