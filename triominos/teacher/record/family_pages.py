"""A page for each child's family. It says only what the record shows."""

from collections.abc import Sequence
from functools import partial

from triominos.drawing import collection
from triominos.drawing.badges import draw_badge
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import Ink
from triominos.drawing.paper.qr_code import qr_code
from triominos.drawing.shapes import moved
from triominos.facts.families import FAMILIES, Fact, Family, problem_for
from triominos.facts.history import History
from triominos.facts.progress import DAYS_TO_KNOW, Progress, Status
from triominos.languages import _, language, ngettext, translatable
from triominos.teacher.print_pack.choices import Part
from triominos.teacher.print_pack.page import Page
from triominos.tutor.picker import Picker
from .fact_charts import ClassFacts

_MOST_FAMILIES, _EXAMPLES = 4, 3
_HIDING = translatable(
    "Hide some. Count out {count} buttons or pieces of pasta together. Hide some under a cup while "
    "your child looks away. They see the rest, and say how many are hidden. Then change places."
)
_FINGERS = translatable(
    "Fingers up. Both hide your hands. Count to three, and each show some fingers. Your child says "
    "how many there are in all. Ask: “Can you start with the bigger number?”"
)
_COPYING = translatable(
    "Copy me. Hold up some fingers. Your child holds up just as many, and says how many there are "
    "in all. Then put up one more finger, and ask how many there are now."
)
_CARDS = translatable(
    "Two cards. Write the numbers from 5 to 10 on scraps of paper, twice. Take turns to turn two "
    "over and add them. Ask: “How many make ten? And how many more?”"
)
_DICE = translatable(
    "Three dice. Take turns to roll three dice, or one die three times. Add up your dots, and say "
    "how you did it. The higher sum wins a button. Who has five buttons first?"
)
_RACE = translatable(
    "Race to 50. Start at 10. Take turns to roll a die and add it to your score, and write each "
    "new score down. Ask: “How many to the next ten?”"
)
_GAMES = {
    "one": _FINGERS,
    "two": _FINGERS,
    "doubles": _COPYING,
    "near": _COPYING,
    "teens": _CARDS,
    "bridge": _CARDS,
}


def family_pages(facts: ClassFacts, site: str = "") -> list[Page]:
    """`site` is the address of a static site, which gets a QR code."""
    draw = partial(_page, facts, site)
    day = facts.today.isoformat()
    return [Page(Part.LETTER, "", partial(draw, badge), day) for badge in facts.histories]


def can_do(history: History, progress: Progress) -> str:
    if len(history.days) < DAYS_TO_KNOW:
        return _(
            "Your child has answered on fewer than three days so far. That is too little for us "
            "to say what they can do."
        )
    tally = progress.tally()
    known, counted = tally[Status.KNOWN], tally[Status.COUNTED]
    lines = []
    if known:
        said = ngettext(
            "Your child knows {count} sum: right at the first try, on three different days.",
            "Your child knows {count} sums: right at the first try, on three different days.",
            known,
        )
        lines.append(said.format(count=known))
    else:
        lines.append(
            _(
                "Your child is practising. It is too early to say which sums they know by heart, "
                "since that takes right answers on several days."
            )
        )
    some = [(each, _known_in(each, progress)) for each in FAMILIES]
    # The families that are best known are named, and of equals those that are furthest on.
    best = sorted(some, key=lambda each: len(each[1]) / len(each[0].facts))[-_MOST_FAMILIES:]
    for family, own in some:
        if own and (family, own) in best:
            line = _("{family}: {known} of {all}, such as {example}")
            about = {
                "known": len(own),
                "all": len(family.facts),
                "example": _written(own[-1], True),
            }
            lines.append("•  " + line.format(family=family.name, **about))
    if counted:
        said = ngettext(
            "They get {count} sum right with more time, probably by counting. That is fine.",
            "They get {count} sums right with more time, probably by counting. That is fine.",
            counted,
        )
        lines.append(said.format(count=counted))
    return "\n".join(lines)


def next_family(progress: Progress) -> Family | None:
    """The first that is open and not yet passed, or else the first with something left to learn."""
    left = [
        family
        for family in progress.open_families
        if len(_known_in(family, progress)) < len(family.facts)
    ]
    return min(left, key=progress.has_passed, default=None)


def comes_next(progress: Progress) -> str:
    family = next_family(progress)
    if not family:
        return _("Your child knows every sum that we practise. Now they keep them fresh.")
    known = _known_in(family, progress)
    unsure = [fact for fact in family.facts if fact not in known][-_EXAMPLES:]
    examples = ",  ".join(_written(fact, False) for fact in unsure)
    return _("{family}, such as {examples}").format(family=family.name, examples=examples)


def game_for(family: Family | None) -> str:
    if not family or family.kind == "score":
        return _(_RACE)
    if family.kind == "tile":
        return _(_DICE)
    if family.key in _GAMES:
        return _(_GAMES[family.key])
    wholes = [int(fact.split("-")[0]) for fact in family.facts if family.kind == "take"]
    return _(_HIDING).format(count=min(max(wholes, default=5 if family.key == "five" else 10), 14))


def _known_in(family: Family, progress: Progress) -> list[Fact]:
    return [fact for fact in family.facts if progress.status(fact) == Status.KNOWN]


def _written(fact: Fact, answered: bool) -> str:
    problem = problem_for(fact, Picker(0))
    written = problem.written(problem.answer) if answered else problem.written().split(" =")[0]
    # A sum must not be broken at the end of a line.
    return written.replace(" ", "\u00a0")


def _page(facts: ClassFacts, site: str, badge: str, area: Area, ink: Ink) -> Marks:
    progress = facts.progress[badge]
    top, can, coming, game, foot = area.rows([30, 66, 28, 46, 83], 3)
    words, who = top.cut_right(56)
    title, about = words.cut_top(13)
    marks = write(_("Dear family,"), title.at(0), 8, align=0, widest=title.width, bold=True)
    marks += paragraph(
        _("We are learning to add. Here is how your child is getting on."), about, 4.6
    )
    marks += ink.picture(draw_badge(badge, who.at(0.7, 0.64), 21))
    marks += write(facts.names.get(badge, ""), who.at(0.7, 0.12), 5.5, widest=33, bold=True)
    sections = (
        (_("What your child can do"), can_do(facts.histories[badge], progress), can),
        (_("What comes next"), comes_next(progress), coming),
        (_("A game to try at home"), game_for(next_family(progress)), game),
    )
    for heading, said, place in sections:
        marks += _section(heading, said, place, ink)
    return marks + _foot(progress.won, site, foot, ink)


def _section(heading: str, said: str, area: Area, ink: Ink) -> Marks:
    title, room = area.inset(4).cut_top(8)
    marks = write(heading, title.at(0), 5.5, align=0, widest=title.width, bold=True)
    return [*ink.panel(area), *marks, *paragraph(said, room, 4.7)]


def _foot(won: Sequence[str], site: str, area: Area, ink: Ink) -> Marks:
    tiles, home = area.columns(2, 3) if site and won else (area, area)
    marks: Marks = []
    if won:
        title, room = tiles.cut_top(7)
        marks += write(
            _("The tiles that your child has won"), title.centre, 4.2, widest=title.width
        )
        side = room.height / collection.HEIGHT
        marks += ink.picture(moved(collection.draw_collection(won), room.centre, side))
    if site:
        link = f"{site}?lang={language()}"
        about, code, address = home.rows([20, 44, 6])
        said = _(
            "Scan this to practise at home. Five minutes a day is plenty. "
            "What your child does there stays on your own device."
        )
        marks += paragraph(said, about, 4.2, align=0.5)
        marks += [qr_code(link, code.middle(code.height, code.height))]
        marks += write(link, address.centre, 3.2, widest=address.width)
    return marks
