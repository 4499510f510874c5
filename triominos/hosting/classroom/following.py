"""What the tablets and the projector are told while the class follows the projector."""

from functools import lru_cache

from triominos.languages import _, in_language
from triominos.screens.following import Card
from triominos.screens.markup import text
from triominos.tutor.everyone import Step
from .notices import template
from .together import Together


def card_for(together: Together, language: str) -> dict[str, object] | None:
    turn, question, card = together.turn, together.question, together.card(language)
    if not card:
        return None
    html = _html(card._replace(options=tuple(card.options)), language)
    about = {"turn": turn, "question": question, "language": language}
    return about | {"sentence": card.sentence, "html": html}


@lru_cache(8)
def _html(card: Card, language: str) -> str:
    with in_language(language):
        return template("card.html.j2").render(card=card, ok=_("OK"), erase=_("Erase"))


def beside_the_projector(together: Together, present: int, language: str) -> str:
    """With no tablets it is empty, and the projector is as it is outside a class."""
    followed, everyone = together.followed, together.everyone
    if not followed or not (present or everyone.answers):
        return ""
    answered = len(everyone.answers)
    with in_language(language):
        # A vote has no truth to reveal after its spread.
        more = everyone.step == Step.OPEN or (everyone.step == Step.SPREAD and followed.has_a_truth)
        return template("spread.html.j2").render(
            bars=together.bars(),
            asks=together.is_open,
            answered=answered,
            present=max(present, answered),
            can_reveal=answered and more,
            reveal=_("Reveal"),
        )


def talk(together: Together, language: str) -> str:
    """The answer that the teacher has opened for talk, if there is one."""
    followed, given = together.followed, together.everyone.talking
    if not (followed and given):
        return ""
    with in_language(language):
        picture, words = followed.for_talk(given)
    return f'<div class="talk"><div class="drawn">{picture}</div><p>{text(words)}</p></div>'
