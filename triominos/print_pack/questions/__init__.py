"""How each kind of question is set on paper."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ...i18n import _, ngettext
from ...lessons.old.checking import FindSlip
from ...lessons.old.count_on import TurnAndHop
from ...lessons.old.doubles import PickPair
from ...lessons.old.make_ten import FillFrames
from ...lessons.old.scoring import Race
from ...lessons.old.three_groups import MatchAndCount
from ...lessons.task import Task
from ...paper.area import Area
from ...paper.card import Card
from ...paper.ink import Ink
from ...paper.lettering import Marks
from ...tutor.problems import Claim, Compare, Hidden, SameWorth, Sum, TakeOff, Total
from .checking import checking
from .counting import counting, hopping, matching
from .equals import claiming, hiding, same_worth
from .scores import comparing, plain, race_track, racing, taking_off
from .tens import filling, in_a_frame, pairing, story


class Style(NamedTuple):
    """`height` is a row's share of the page. `above` draws what the questions have in common."""

    instruction: str
    draw: Callable[[Any, Card], Marks]
    across: int = 1
    height: float = 45
    example: bool = False
    above: Callable[[Sequence[Task], Area, Ink], Marks] | None = None
    above_height: float = 0


def style_of(task: Task) -> Style:
    match task, task.problem:
        case MatchAndCount(), _any:
            return Style(_("Circle the tile that fits."), matching, height=42, example=True)
        case TurnAndHop(), _any:
            return Style(_("Circle the biggest number. Hop on from it."), hopping, example=True)
        case PickPair(), _any:
            sentence = _("Circle a double or a near double. Add it first.")
            return Style(sentence, pairing, 2, 56, example=True)
        case FillFrames(thing=None), _any:
            return Style(
                _("Draw the dots. Fill one frame first."), filling, height=49, example=True
            )
        case FillFrames(), _any:
            return Style(_("Add up the story."), story, height=49)
        case Race(goal=goal), _any:
            sentence = _("Race to {goal}! Add each tile to Fox's score.").format(goal=goal)
            high = 34 if goal < 40 else 42
            return Style(sentence, racing, example=True, above=race_track, above_height=high)
        case FindSlip(), _any:
            return Style(_("Each game has one mistake. Circle it, and mend it."), checking)
        case _any, Sum((_first, _second)):
            return Style(_("Add the two rows."), in_a_frame, 3, 43)
        case _any, Hidden((_first,)):
            return Style(_("How many more make 10?"), in_a_frame, 3, 42)
        case _any, Hidden():
            return Style(_("Which number is hiding?"), hiding, 3, 60, example=True)
        case _any, SameWorth():
            return Style(_("Circle the tile that is worth the same."), same_worth, height=40)
        case _any, Claim():
            return Style(_("Is it true? Circle ✓ or ✗."), claiming, 2, 58)
        case _any, TakeOff(tiles=tiles):
            sentence = ngettext(
                "Add up Fox's tile. Cross out that many dots.",
                "Add up Fox's tiles. Cross out that many dots.",
                len(tiles),
            )
            return Style(sentence, taking_off, height=56, example=True)
        case _any, Compare():
            return Style(_("Who has more? Write < or >."), comparing, 3, 34)
    return Style(_("Count the dots. How many in all?"), counting, 2, 61, example=True)


def ticket_style_of(task: Task) -> Style:
    match task, task.problem:
        case FindSlip(), _any:
            return Style(_("Bear made one slip. Circle it, and mend it."), checking)
        case _any, Sum():
            return Style(_("Add up the corners."), plain)
        case _any, Total():
            return Style(_("What is the new score?"), plain)
        case _any, TakeOff():
            return Style(_("How many points are left?"), plain)
    return style_of(task)
