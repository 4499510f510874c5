"""The end of a round: stars for the child, and after an exit ticket a summary for the adult."""

from ...i18n import _, translatable
from ...tutor.advice import advice_for
from ...tutor.problems import Claim
from ...widgets.markup import icon, text, token
from ..plan import Difficulty
from ..round import Attempt, Round
from ..summary import Outlook, Pattern, Summary
from .choices_view import HELP

# Each outlook's picture is something that a child would be glad to get.
_OUTLOOKS = {
    Outlook.READY: ("star", translatable("Ready to go on")),
    Outlook.GROWING: ("sprout", translatable("Growing: practise more")),
    Outlook.TALK: ("bubble", translatable("Come and talk")),
}


def stars() -> str:
    """Everyone who finishes gets the same: a slip costs nothing."""
    return f'<div class="tri-cheer">{token("star")}{token("fox")}{token("star")}</div>'


def summary(round: Round) -> str:
    told = Summary(round.done)
    symbol, meaning = _OUTLOOKS[told.outlook]
    patterns = "".join(_pattern(each, round) for each in told.patterns) or "<p>None.</p>"
    return (
        f'<div class="tri-outlook tri-outlook-{told.outlook}">{token(symbol)}'
        f"<p>{text(_(meaning))}</p></div>"
        '<div class="tri-report">'
        f'<p class="tri-counts"><span><b>{told.first_try}</b> right at first try</span>'
        f"<span><b>{told.with_help}</b> right with help</span></p>"
        f"{_chosen(round)}<ul>{''.join(map(_attempt, round.done))}</ul>"
        f'<h4>Slips that repeated</h4><div class="tri-patterns">{patterns}</div></div>'
    )


def _chosen(round: Round) -> str:
    """A star on easier numbers is not the same star."""
    notes = [] if round.numbers == Difficulty.PLANNED else [f"{round.numbers} numbers."]
    if round.choices.level is not None:
        notes.append(f"Help fixed at: {HELP[round.choices.level].lower()}.")
    return f'<p class="tri-chosen">{" ".join(notes)}</p>' if notes else ""


def _attempt(attempt: Attempt) -> str:
    question = attempt.question
    problem = question.problem
    note = "" if attempt.first_try else "with a hint"
    if attempt.task.refused:
        note = "took more than one try to find"
    if question.misses:
        first = question.misses[0]
        said = ("false", "true")[first] if isinstance(problem, Claim) else problem.spelled(first)
        note = f"first said {said}"
    return (
        f"<li>{icon('check' if attempt.first_try else 'lightbulb')}"
        f"<b>{text(problem.written(problem.answer))}</b><span>{text(note)}</span></li>"
    )


def _pattern(pattern: Pattern, round: Round) -> str:
    advice = [advice_for(cause, round.plan.prefer) for cause in pattern.causes]
    did = ", or ".join(each.did for each in advice)
    return (
        f"<p><b>Possibly {text(did)}</b> ({pattern.times} times). "
        f"{text(advice[0].to_try)} See lesson {advice[0].lesson}.</p>"
    )
