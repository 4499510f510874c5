"""A story in words. Each number has a sentence of its own, and the question comes last."""

from triominos.languages import _, ngettext
from .problems import WHOLE, Story


def told(story: Story) -> str:
    """All but the question.

    >>> told(Story((7, 5), unknown=1, kind="won"))
    'Fox has 7 points. Fox wins some more. Now Fox has 12.'
    """
    sentences = (sentence_about(story, place) for place in story.order)
    return " ".join(filter(None, sentences))


def sentence_about(story: Story, place: int) -> str:
    """The sentence about one of its numbers. Of the unknown one, there may be nothing to say."""
    number = None if place == story.unknown else story.numbers[place]
    if story.compares:
        return "" if number is None else _comparing(story, place, number)
    first, change, _last = story.order
    if place == first:
        return _("Fox has some points.") if number is None else _has(_("Fox"), number)
    if number is None:
        if place != change:
            return ""
        return _("Fox loses some.") if story.minus else _("Fox wins some more.")
    if place == change:
        sentence = _("Fox loses {count}.") if story.minus else _("Fox wins {count} more.")
    else:
        sentence = _("Now Fox has {count}.")
    return sentence.format(count=number)


def question_in(story: Story) -> str:
    if story.compares:
        ahead, behind = _names(story)
        if story.unknown != 1:
            name = ahead if story.unknown == WHOLE else behind
            return _("How many does {name} have?").format(name=name)
        sentence = {
            "more": _("How many more does {ahead} have?"),
            "fewer": _("How many fewer does {behind} have?"),
            "catch up": _("How many does {behind} need to catch up?"),
        }[story.kind]
        return sentence.format(ahead=ahead, behind=behind)
    first, change, _last = story.order
    if story.unknown == first:
        return _("How many did Fox have at first?")
    if story.unknown == change:
        return _("How many did Fox lose?") if story.minus else _("How many did Fox win?")
    return _("How many does Fox have now?")


def _comparing(story: Story, place: int, number: int) -> str:
    ahead, behind = _names(story)
    if place != 1:
        return _has(ahead if place == WHOLE else behind, number)
    if story.kind == "fewer":
        sentence = _("{behind} has {count} fewer than {ahead}.")
    else:
        sentence = _("{ahead} has {count} more than {behind}.")
    return sentence.format(ahead=ahead, behind=behind, count=number)


def _has(name: str, count: int) -> str:
    sentence = ngettext("{name} has {count} point.", "{name} has {count} points.", count)
    return sentence.format(name=name, count=count)


def _names(story: Story) -> tuple[str, str]:
    return (_("Owl"), _("Fox")) if story.owl_leads else (_("Fox"), _("Owl"))
