"""A question as HTML: its equation, and the icon of a prompt."""

from collections.abc import Sequence

from triominos.tutor.problems import (
    Addend,
    Blank,
    Chosen,
    Claim,
    Problem,
    SameWorth,
    Term,
    Told,
    added,
    in_figures,
)
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue
from .markup import chip, icon, text

_ICONS = {
    Cue.TAP: "hand-pointer",
    Cue.ADD: "plus",
    Cue.TAKE_OFF: "minus",
    Cue.WEIGH: "balance-scale",
    Cue.FIND: "search",
    Cue.HINT: "lightbulb",
    Cue.AGAIN: "lightbulb",
    Cue.RIGHT: "check",
    Cue.ONWARD: "arrow-right",
    Cue.LOOK: "eye",
    Cue.TALK: "comments",
}


def cue_icon(cue: Cue) -> str:
    return icon(_ICONS[cue])


def equation(question: Question, given: int | None = None, terms: Sequence[Term] = ()) -> str:
    """`given` is an answer to show in the blank, which has not been called right.

    `terms` are the child's own way of writing the problem.
    """
    problem = question.problem
    answer = problem.answer if question.solved else given
    look = "tri-right" if question.solved else ""
    # In a claim the blank holds "=", and red would call a true one false.
    if question.just_missed is not None and not (question.typed or isinstance(problem, Claim)):
        look = "tri-missed"

    def word(term: Term) -> str:
        if not isinstance(term, Blank):
            return _term(term)
        if not term.sign:
            return '<span class="tri-box tri-later"></span>'
        content = question.typed or term.sign
        if answer is not None:
            content = _spelled(problem, answer)
        # The count makes each miss a change, so that the box shakes again.
        return f'<span class="tri-box {look}" data-misses="{len(question.misses)}">{content}</span>'

    shown = terms or problem.terms
    width = sum(map(_width, shown)) or 1
    if isinstance(problem, SameWorth):
        # Its blank will hold three corners.
        width += 5
    return f'<p class="tri-equation" style="--ems:{width:.1f}">{" ".join(map(word, shown))}</p>'


def _width(term: Term) -> float:
    """A term's width in ems, with its gap, so that a long equation can be set smaller."""
    if isinstance(term, Told):
        # A story has smaller letters, which wrap.
        return 0
    if isinstance(term, Blank | Addend):
        return 2.3 if isinstance(term, Blank) else 1.5
    width = 0.35 + 0.7 * len(in_figures([term]))
    return width + 0.4 if isinstance(term, Chosen) else width


def _term(term: Term) -> str:
    if isinstance(term, Told):
        return f'<span class="tri-story">{text(term.text)}</span>'
    if isinstance(term, Chosen):
        return f'<span class="tri-made">{term.number}</span>'
    return chip(term.number) if isinstance(term, Addend) else text(str(term))


def _spelled(problem: Problem, answer: int) -> str:
    if isinstance(problem, SameWorth):
        return " ".join(map(_term, added(problem.choices[answer].corners)))
    return text(problem.spelled(answer).replace("-", "−"))
