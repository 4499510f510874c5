"""Which pages a teacher's choices come to, and the PDF of them."""

from collections.abc import Callable, Iterator
from functools import partial

from triominos.drawing.paper.output import pdf
from triominos.drawing.paper.page import Drawn
from triominos.games.puzzles.kinds import KINDS
from triominos.lessons.paper.pages import LEVEL_MARKS, exit_tickets, worksheet_page
from triominos.lessons.plan import Difficulty
from triominos.tutor.results import AFTER, BEFORE
from .choices import LEVELS, PART_NAMES, PackChoices, Part
from .page import Page, drawn
from .pages.aids import counters, score_track, ten_frame_page
from .pages.badges import badge_list
from .pages.chart import chart
from .pages.checks import check_key, check_page
from .pages.contents import contents
from .pages.deal import deal
from .pages.key import answer_key
from .pages.letter import letter
from .pages.plan import plan
from .pages.puzzles import puzzle_key, puzzle_page
from .pages.rule_card import rule_card
from .pages.score_sheet import score_sheet
from .pages.tiles import tile_pages

# Hears how many pages are done, and how many there are.
Progress = Callable[[int, int], None]


def pages(choices: PackChoices) -> list[Page]:
    """Nothing is drawn yet, so this is quick."""
    every = [*_for_the_game(choices), *_for_the_class(), *_for_the_lessons(choices)]
    chosen = [page for page in every if page.part in choices.parts]
    if chosen and Part.CONTENTS in choices.parts:
        return [Page(Part.CONTENTS, "Contents", partial(contents, chosen, choices)), *chosen]
    return chosen


def make_pdf(choices: PackChoices, progress: Progress = lambda done, count: None) -> bytes:
    if not (chosen := pages(choices)):
        raise ValueError("No pages are chosen.")
    return pdf_of(chosen, choices, progress)


def pdf_of(chosen: list[Page], choices: PackChoices, progress: Progress) -> bytes:
    def one_by_one() -> Iterator[Drawn]:
        for number, page in enumerate(chosen, 1):
            yield drawn(page, number, choices)
            progress(number, len(chosen))

    return pdf(one_by_one())


def _for_the_game(choices: PackChoices) -> Iterator[Page]:
    yield from tile_pages(choices.tiles, choices.sets)
    for part, draw in ((Part.RULES, rule_card), (Part.COUNTERS, counters)):
        yield Page(part, PART_NAMES[part], draw)
    for count in sorted(choices.players):
        name = f"Score sheet for {count}"
        note = "A long game goes on to a second sheet"
        yield Page(Part.SCORES, name, partial(score_sheet, count), note, sideways=count > 2)
    for part, draw in (
        (Part.TRACK, score_track),
        (Part.FRAMES, ten_frame_page),
        (Part.CHART, chart),
    ):
        yield Page(part, PART_NAMES[part], draw)
    yield Page(Part.DEAL, "The deal", partial(deal, choices.game), f"Game code {choices.game}")
    note = "" if choices.puzzle else f"Sheet code {choices.code}"
    for code in choices.puzzles:
        yield Page(Part.PUZZLES, KINDS[code.kind].name, partial(puzzle_page, code), note)
    yield Page(Part.PUZZLES, "Puzzles' answer key", partial(puzzle_key, choices.puzzles), note)


def _for_the_class() -> Iterator[Page]:
    for part, draw in ((Part.PLAN, plan), (Part.BADGES, badge_list), (Part.LETTER, letter)):
        yield Page(part, PART_NAMES[part], draw)
    for when in (BEFORE, AFTER):
        yield Page(Part.CHECKS, f"Check {when} the unit", partial(check_page, when))
    yield Page(Part.CHECKS, "Checks' answer key", check_key)


def _for_the_lessons(choices: PackChoices) -> Iterator[Page]:
    levels = [
        each for level, each in zip(LEVELS, Difficulty, strict=True) if level in choices.levels
    ]
    for lesson in choices.plans:
        code, name = choices.code_of(lesson), lesson.short_name
        page = partial(Page, note=f"Sheet code {code}", lesson=lesson)
        for level in levels if lesson.worksheet.planned else ():
            draw = partial(worksheet_page, lesson, level, code)
            yield page(Part.WORKSHEETS, f"{name} worksheet {LEVEL_MARKS[level]}", draw)
        if lesson.paper_ticket.planned:
            yield page(Part.TICKETS, f"{name} exit tickets", partial(exit_tickets, lesson, code))
        if lesson.worksheet.planned or lesson.paper_ticket.planned:
            yield page(Part.KEYS, f"{name} answer key", partial(answer_key, lesson, code))
