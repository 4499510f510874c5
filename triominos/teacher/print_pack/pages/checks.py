"""Sheets with questions from several lessons: the checks and the mixed review, and their keys."""

from collections.abc import Iterator, Sequence
from functools import partial

from triominos.drawing.paper.area import Area
from triominos.drawing.paper.card import LINE, Card
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import Ink, headed, name_line, rule
from triominos.languages import _
from triominos.lessons.checks import RIGHT_AFTER_A_SLIP, start_with_no_miss
from triominos.lessons.files import shipped_titles
from triominos.lessons.paper.pages import named_heading
from triominos.lessons.paper.styles import style_of
from triominos.lessons.plan import Difficulty, LessonPlan
from triominos.lessons.reading.plans import shipped, shipped_check
from triominos.lessons.review import mixed_tasks
from triominos.lessons.task import Plain, Task
from triominos.lessons.ticket import MISSES_TO_STOP
from triominos.teacher.print_pack.choices import PackChoices, Part
from triominos.teacher.print_pack.page import Page, pages_of
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Hidden, Sum, TakeOff, Total
from triominos.tutor.results import AFTER, BEFORE

# A panel is then as wide as one on an exit ticket, which every kind of task can be set in.
_ACROSS = 3
_IN_A_REVIEW = 9
# These are in millimetres. A question that is only written needs less than one with a picture.
_WRITTEN, _PICTURED = 42, 70


@pages_of(Part.CHECKS)
def check_pages(choices: PackChoices) -> Iterator[Page]:
    checks = {when: shipped_check(when) for when in (BEFORE, AFTER) if choices.check in ("", when)}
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
    # As on the screen, only lesson 1's questions have dots to count.
    pictured = [lesson == 1 or not _is_only_numbers(task) for lesson, task in questions]
    starts = range(0, len(questions), _ACROSS)
    heights = [_PICTURED if any(pictured[at : at + _ACROSS]) else _WRITTEN for at in starts]
    rows = rest.cut_top(min(sum(heights), rest.height))[0].rows(heights, 3)
    panels = [panel for row in rows for panel in row.columns(_ACROSS, 3)]
    for (lesson, task), has_picture, panel in zip(questions, pictured, panels, strict=False):
        if has_picture:
            marks += _as_on_a_ticket(task, Card(panel, ink, None, dots=lesson == 1))
        else:
            line = panel.middle(panel.width - 6, LINE)
            marks += [*ink.panel(panel), *Card(panel, ink, None).asks(task.alone().problem, line)]
    return marks


def check_key(checks: Sequence[LessonPlan], area: Area, ink: Ink) -> Marks:
    """Checks that share a key must ask about the same lessons."""
    title = "Answer key: the checks" if checks[1:] else "Answer key: the check"
    marks, rest = headed(area, ink, title, "On the child's sheet, read each row from the left.")
    table, rest = rest.cut_top(145)
    whens = [f"{each.check.when.title()} the unit" for each in checks if each.check]
    rows = [("", *whens, "Taught in")]
    for n, alike in enumerate(zip(*map(_questions, checks), strict=True), 1):
        problems, lesson = [task.alone().problem for _lesson, task in alike], alike[0][0]
        answers = (problem.written(problem.answer) for problem in problems)
        rows.append((str(n), *answers, f"{lesson}. {shipped_titles().get(lesson, '')}"))
    for n, (texts, row) in enumerate(zip(rows, table.rows(len(rows)), strict=True)):
        marks.append(rule(row.at(0, 0), row.at(1, 0)))
        size = min(4.4, row.height * 0.7)
        for text, cell in zip(texts, row.columns([1, *[4] * len(checks), 6]), strict=True):
            marks += write(text, cell.at(0), size, align=0, widest=cell.width - 2, bold=n == 0)
    assert checks[0].check
    advice = (
        f"Read any story aloud, but give no help. Let a child stop after {MISSES_TO_STOP} misses "
        "in a row.\n\nA child starts at the lesson of their first miss. If the next "
        f"{RIGHT_AFTER_A_SLIP} are right, take that miss for a slip, and go by the next one. "
        f"With no miss before the unit, start at lesson {start_with_no_miss(checks[0].check)}. "
        "With none after it, the unit is done.\n\n"
        "So few questions give only a rough place to start: watch the first lesson, and change it."
    )
    return marks + paragraph(advice, rest.cut_top(60)[0], 4.2)


@pages_of(Part.REVIEW)
def review_pages(choices: PackChoices) -> Iterator[Page]:
    lessons = choices.review or tuple(shipped_titles())
    draw = partial(review_page, lessons, choices.code.seed)
    yield Page(Part.REVIEW, "Mixed review", partial(draw, False))
    yield Page(Part.REVIEW, "Mixed review answer key", partial(draw, True))


def review_page(lessons: Sequence[int], seed: int, answers: bool, area: Area, ink: Ink) -> Marks:
    top, rest = area.cut_top(12)
    title, name = top.cut_right(72)
    words = "Answer key: mixed review" if answers else _("Mixed review")
    marks = write(words, title.at(0), 7, align=0, widest=title.width, bold=True, colour=ink.accent)
    if not answers:
        marks += name_line(_("Name"), name.inset(1))
    # A lesson whose ticket has fewer questions needs wider panels for them.
    fitting = [n for n in lessons if len(_paper_ticket(n)) >= _ACROSS] or [1]
    tasks = mixed_tasks(fitting, "paper_ticket", _IN_A_REVIEW, Difficulty.PLANNED, Picker(seed))
    panels = rest.cut_top(3)[1].grid(_ACROSS, _IN_A_REVIEW // _ACROSS, 3)
    for task, panel in zip(tasks, panels, strict=True):
        marks += _as_on_a_ticket(task, Card(panel, ink, ink.marking if answers else None))
    return marks


def _paper_ticket(lesson: int) -> list[Task]:
    return shipped(lesson).paper_ticket.deal(Difficulty.PLANNED, Picker(0))


def _as_on_a_ticket(task: Task, card: Card) -> Marks:
    style, panel = style_of(task, on_a_ticket=True), card.area
    words, room = panel.inset(2.4).cut_top(8.4)
    marks = card.ink.panel(panel) + paragraph(style.instruction, words, 3.8, align=0.5, bold=True)
    return marks + style.draw(task, card._replace(area=room))


def _is_only_numbers(task: Task) -> bool:
    whole = task.alone()
    return isinstance(whole, Plain) and type(whole.problem) in (Sum, Hidden, Total, TakeOff)


def _questions(lesson: LessonPlan) -> list[tuple[int, Task]]:
    """A check's questions, each after the number of the lesson that teaches it."""
    assert lesson.check
    tasks = lesson.exit_ticket.deal(Difficulty.PLANNED, Picker(0))
    return [*zip(lesson.check.lessons, tasks, strict=True)]
