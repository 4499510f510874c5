"""Pages for the unit as a whole: its plan, the badge list, the family letter and the checks."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from triominos.drawing.badges import draw_badge
from triominos.drawing.palette import BLACK
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.card import LINE, Card, equation
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import FINE, Ink, badge, headed, rule, side_in
from triominos.drawing.shapes import Shape
from triominos.formats.badges import ANIMALS, DEALT, MARKS
from triominos.languages import _
from triominos.lessons.files import open_notebook, packaged, shipped_files
from triominos.lessons.paper.pages import named_heading
from triominos.lessons.paper.styles import style_of
from triominos.lessons.plan import Difficulty, LessonPlan
from triominos.lessons.reading.plans import read_lesson, shipped
from triominos.lessons.reporting import RIGHT_AFTER_A_SLIP
from triominos.lessons.task import Task
from triominos.lessons.ticket import MISSES_TO_STOP
from triominos.rules import Tile
from triominos.teacher.print_pack.choices import PackChoices, Part
from triominos.teacher.print_pack.page import Page, one_page, pages_of
from triominos.tutor.picker import Picker
from triominos.tutor.results import AFTER, BEFORE
from .tiles import cut_outs

_LESSONS = range(1, 9)
_FOR_HOME = ("111", "112", "122", "113", "123", "222", "124", "133", "223", "134", "233", "234")


@one_page(Part.PLAN)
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
        # The last line of a lesson's first cell is the sentence under its title.
        first_cell = open_notebook(shipped_files()[number])["cells"][0]
        yield title, _(first_cell["source"].splitlines()[-1])
    yield _("Check after the unit"), _("Do the check, play the puzzles, and send the letter home.")


@one_page(Part.BADGES)
def badge_list(area: Area, ink: Ink) -> Marks:
    about = _("Write a child's name beside each badge. Keep this page: the tablets know no names.")
    marks, rest = headed(area, ink, _("Who has which badge"), about)
    for name, place in zip(DEALT, rest.grid(len(ANIMALS), len(MARKS), 1.5), strict=True):
        picture, line = place.cut_left(place.height + 1)
        marks += ink.picture(draw_badge(name, picture.centre, place.height))
        marks.append(rule(line.at(0, 0.1), line.at(1, 0.1) - 1))
    return marks


@one_page(Part.LETTER)
def letter(area: Area, ink: Ink) -> Marks:
    marks, rest = headed(area, ink, _("Dear family,"))
    rest, tiles = rest.cut_bottom(94)
    opening, heading, *steps, advice = rest.rows([36, 12, 15, 15, 15, 15, 26])
    words, example = opening.cut_right(58)
    said = _(
        "We are learning to add with triangular tiles. Each tile is worth the sum of its three "
        "corners. Here is a game to play together at home. Five minutes is plenty."
    )
    marks += paragraph(said, words.cut_right(4)[0], 4.6)
    picture, addition = example.cut_bottom(9)
    marks += ink.tile(Tile("312"), picture.centre, side_in(picture))
    marks += equation([3, "+", 1, "+", 2, "=", 6], addition.inset(0.5))
    title = _("A game for two: Who has more?")
    marks += write(
        title, heading.at(0), 6, align=0, widest=area.width, bold=True, colour=ink.accent
    )
    rules = (
        _("Cut out the tiles below, and spread them face down."),
        _("Each take one. Add up its corners, and say how you did it."),
        _("The higher sum wins both tiles. If they are the same, keep one each."),
        _("When no tiles are left, count yours. Who has more?"),
    )
    for number, (sentence, row) in enumerate(zip(rules, steps, strict=True), 1):
        marks += badge(number, row.at(0) + 5, 8, ink)
        marks += paragraph(sentence, row.cut_left(12)[1], 4.6)
    said = _(
        "Counting the dots is a good start. Later, ask: “Can you start with the biggest number?” "
        "If an answer is wrong, count it together. There is no hurry."
    )
    marks += paragraph(said, advice, 4.2)
    return marks + cut_outs([Tile(face) for face in _FOR_HOME], [], tiles, ink, across=6, down=2)


@pages_of(Part.CHECKS)
def check_pages(choices: PackChoices) -> Iterator[Page]:
    checks = {when: _check(when) for when in (BEFORE, AFTER) if choices.check in ("", when)}
    for when, check in checks.items():
        yield Page(Part.CHECKS, f"Check {when} the unit", partial(check_page, check))
    name = "The check's answer key" if choices.check else "Checks' answer key"
    yield Page(Part.CHECKS, name, partial(check_key, [*checks.values()]))


def check_page(check: LessonPlan, area: Area, ink: Ink) -> Marks:
    top, rest = area.cut_top(12)
    words, rest = rest.cut_top(12)
    marks, questions = named_heading(check, top, ink), _questions(check)
    about = _("Write the missing number.") + " " + _("If it is too hard, leave it.")
    marks += paragraph(about, words, 5, bold=True)
    # As on the screen, only lesson 1's questions have dots to count. Their rows are taller.
    rows = rest.rows([1.9 if lesson == 1 else 1 for lesson, _task in questions[::2]], 3)
    panels = [panel for row in rows for panel in row.columns(2, 3)]
    for (lesson, task), panel in zip(questions, panels, strict=False):
        card = Card(panel.inset(4), ink, None)
        marks += ink.panel(panel)
        if lesson == 1:
            marks += style_of(task, on_a_ticket=True).draw(task, card)
        else:
            marks += card.asks(task.problem, card.area.middle(card.area.width, LINE))
    return marks


def check_key(checks: Sequence[LessonPlan], area: Area, ink: Ink) -> Marks:
    """Checks that share a key must ask about the same lessons."""
    title = "Answer key: the checks" if checks[1:] else "Answer key: the check"
    marks, rest = headed(area, ink, title, "Read each row from left to right.")
    table, rest = rest.cut_top(125)
    whens = [f"{each.check.when.title()} the unit" for each in checks if each.check]
    rows = [("Question", *whens, "Taught in")]
    for n, alike in enumerate(zip(*map(_questions, checks), strict=True), 1):
        answers = (task.problem.written(task.problem.answer) for _lesson, task in alike)
        rows.append((str(n), *answers, f"Lesson {alike[0][0]}"))
    for n, (texts, row) in enumerate(zip(rows, table.rows(len(rows)), strict=True)):
        marks.append(rule(row.at(0, 0), row.at(1, 0)))
        for text, cell in zip(texts, row.columns([2, *[4] * len(checks), 2]), strict=True):
            marks += write(text, cell.at(0), min(4.6, row.height * 0.7), align=0, bold=n == 0)
    advice = (
        f"Give no help. Let a child stop after {MISSES_TO_STOP} misses in a row.\n\n"
        "A child starts at the lesson of their first miss. If the next "
        f"{RIGHT_AFTER_A_SLIP} are right, take that miss for a slip, and go by the next one. "
        f"With no miss before the unit, start at lesson {_questions(checks[0])[-1][0] + 1}. "
        "With none after it, the unit is done.\n\n"
        "So few questions give only a rough place to start: watch the first lesson, and change it."
    )
    return marks + paragraph(advice, rest.cut_top(55)[0], 4.2)


@cache
def _check(when: str) -> LessonPlan:
    return read_lesson(packaged() / f"check-{when}.ipynb")


def _questions(lesson: LessonPlan) -> list[tuple[int, Task]]:
    """A check's questions, each after the number of the lesson that teaches it."""
    assert lesson.check
    tasks = lesson.exit_ticket.deal(Difficulty.PLANNED, Picker(0))
    return [*zip(lesson.check.lessons, tasks, strict=True)]
