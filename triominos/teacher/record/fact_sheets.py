"""A worksheet of each child's own facts, and their key."""

from collections.abc import Mapping
from functools import partial

from triominos.drawing.badges import draw_badge
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.card import Card
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import Ink, name_line, rule
from triominos.facts.families import problem_for
from triominos.facts.progress import Progress, Status
from triominos.facts.schedule import pick
from triominos.languages import _
from triominos.teacher.print_pack.choices import Part
from triominos.teacher.print_pack.page import Page
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Problem
from .fact_charts import ClassFacts
from .printing import for_one_child

_ACROSS, _DOWN, _ON_A_KEY = 2, 8, 10


def own_problems(progress: Progress) -> list[Problem]:
    """What they have met and do not know comes first. The rest is what a round would ask today."""
    picker = Picker(progress.today.toordinal())
    met = [f for family in progress.open_families for f in family.facts if f in progress.standings]
    unsure = [fact for fact in met if progress.status(fact) != Status.KNOWN]
    unsure.sort(key=lambda fact: not progress.standings[fact].missed)
    unmet = [fact for family in progress.open_families for fact in family.facts if fact not in met]
    facts = [*dict.fromkeys([*unsure[:12], *pick(progress, picker), *met, *unmet])]
    return [problem_for(fact, picker) for fact in picker.mixed(facts[: _ACROSS * _DOWN])]


def fact_sheets(facts: ClassFacts) -> list[Page]:
    sheets = {badge: own_problems(progress) for badge, progress in facts.progress.items()}
    pages, day = [], facts.today.isoformat()
    for badge, problems in sheets.items():
        draw = partial(for_one_child, badge, facts.names.get(badge, ""), partial(_sheet, problems))
        pages.append(Page(Part.WORKSHEETS, "Own facts", draw, day))
    for start in range(0, len(sheets), _ON_A_KEY):
        some = dict([*sheets.items()][start : start + _ON_A_KEY])
        pages.append(Page(Part.KEYS, "Own facts: key", partial(_key, facts, some), day))
    return pages


def _sheet(problems: list[Problem], area: Area, ink: Ink) -> Marks:
    top, words, room = area.rows([12, 14, area.height - 26])
    beside_the_badge, _badge = top.cut_right(13)
    title, name = beside_the_badge.cut_right(72)
    marks = write(_("My sums"), title.at(0), 7, align=0, widest=title.width - 5, bold=True)
    marks += name_line(_("Name"), name.inset(1))
    marks += paragraph(_("Write the missing number."), words, 5, bold=True)
    for problem, panel in zip(problems, room.grid(_ACROSS, _DOWN, 3), strict=False):
        marks += ink.panel(panel) + Card(panel, ink, None).asks(problem, panel.inset(4))
    return marks


def _key(facts: ClassFacts, sheets: Mapping[str, list[Problem]], area: Area, ink: Ink) -> Marks:
    heading, room = area.cut_top(12)
    title = "Answer key: each child's own facts, from left to right"
    marks = write(title, heading.at(0), 5.5, align=0, widest=heading.width, bold=True)
    for (badge, problems), row in zip(sheets.items(), room.rows(_ON_A_KEY), strict=False):
        who, answers = row.inset(1.5).cut_left(34)
        marks += [rule(row.at(0, 1), row.at(1, 1))]
        marks += ink.picture(draw_badge(badge, who.at(0.45, 0.66), 14))
        marks += write(facts.called(badge), who.at(0.45, 0.1), 3.4, widest=who.width - 4)
        for problem, place in zip(problems, answers.grid(4, 4), strict=False):
            marks += write(problem.written(problem.answer), place.at(0), 3.7, align=0)
    return marks
