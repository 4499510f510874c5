"""The end of a round: stars for the child, and after an exit ticket a summary for the adult."""

from collections import Counter
from collections.abc import Sequence

from triominos.languages import _, translatable
from triominos.lessons.plan import Difficulty
from triominos.lessons.reporting import result
from triominos.lessons.round import Attempt, Round
from triominos.lessons.steering import name_of_help
from triominos.lessons.tasks.find_slip.task import FindSlip
from triominos.lessons.ticket import Summary
from triominos.screens.markup import icon, text, token
from triominos.tutor.advice import advice_for
from triominos.tutor.patterns import Pattern
from triominos.tutor.problems import Claim, in_figures
from triominos.tutor.results import Outlook

# Each outlook's picture is something that a child would be glad to get.
_OUTLOOKS = {
    Outlook.READY: ("star", translatable("You are ready to go on!")),
    Outlook.GROWING: ("sprout", translatable("You are growing!")),
    Outlook.TALK: ("bubble", translatable("Let's look at it together.")),
}


def stars(badges: Sequence[str]) -> str:
    """Everyone who finishes gets the same: a slip costs nothing."""
    who = "".join(token(badge, "tri-cheered") for badge in badges) or token("fox")
    return f'<div class="tri-cheer">{token("star")}<div>{who}</div>{token("star")}</div>'


def summary(round: Round) -> str:
    told, found = Summary(round.done), result(round)
    assert found
    outlook, beside = told.outlook, f"<b>{told.with_help}</b> needed help"
    symbol, meaning = _OUTLOOKS[outlook]
    slips = f'<h4>Slips that repeated</h4><div class="tri-patterns">{_slips(round, told)}</div>'
    if found.is_check:
        # Before the unit, most of it is meant to be too hard.
        outlook, symbol, meaning, slips = Outlook.READY, "flag", translatable("Thank you!"), ""
        beside = f"{'Start' if found.is_before else 'Go on'} at lesson <b>{found.start}</b>"
    if found.unit_done:
        beside = "Unit <b>done</b>"
    return (
        f'<div class="tri-outlook tri-outlook-{outlook}">{token(symbol)}'
        f'<p>{text(_(meaning))}<small class="tri-result" lang="en">Result code '
        f"<b>{found.code}</b></small></p></div>"
        # Other children see this tablet, so the score and the slips wait for the adult's tap.
        '<details lang="en"><summary>For the teacher</summary><div class="tri-report">'
        f'<p class="tri-counts"><span><b>{told.first_try}</b> right first time</span>'
        f"<span>{beside}</span></p>"
        f"{_chosen(round, told)}<ol>{''.join(map(_attempt, told.attempts))}</ol>{slips}</div>"
        "</details>"
    )


def _chosen(round: Round, told: Summary) -> str:
    """The adult's choices are noted, since a star on easier numbers is not the same star."""
    notes = [] if round.numbers == Difficulty.PLANNED else [f"{round.numbers} numbers."]
    levels = Counter(attempt.level for attempt in told.attempts if attempt.level is not None)
    for level, count in levels.items():
        some = f", for {count} of them" if count < len(told.attempts) else ""
        notes.append(f"Help fixed at: {name_of_help(level).lower()}{some}.")
    return f'<p class="tri-chosen">{" ".join(notes)}</p>' if notes else ""


def _attempt(attempt: Attempt) -> str:
    """One row of the summary. What the child had to find is in a box."""
    task, problem = attempt.task, attempt.question.problem

    def said(answer: int) -> str:
        if isinstance(problem, Claim):
            return "true" if answer else "false"
        return problem.spelled(answer)

    found = f'<span class="tri-found">{text(said(problem.answer))}</span>'
    written = in_figures(problem.terms, found)
    if isinstance(problem, Claim):
        written = f"{problem.written()} is {found}"
    notes = ["extra"] if attempt.extra else []
    if isinstance(task, FindSlip):
        notes.append(f"Bear wrote {task.wrote}")
    if task.refused:
        notes.append("did not find it" if isinstance(task, FindSlip) else "a wrong tap")
    elif not attempt.first_try:
        answer = attempt.answer if attempt.question.misses else None
        notes.append(f"said {said(answer.given)}" if answer else "with a hint")
    mark = "right first time" if attempt.first_try else "needed help"
    return (
        f'<li><span role="img" aria-label="{mark}">'
        f"{icon('check' if attempt.first_try else 'lightbulb')}</span>"
        f"<b>{written}</b><small>{text('; '.join(notes))}</small></li>"
    )


def _slips(round: Round, told: Summary) -> str:
    lines = [_pattern(pattern, round) for pattern in told.patterns]
    if told.unconfirmed:
        some = "Some other" if lines else "Some"
        lines.append(f"{some} wrong answers looked alike, but no slip was confirmed.")
    elif not lines:
        once = any(attempt.extra for attempt in told.attempts)
        lines.append("None. One was suspected, and did not show again." if once else "None.")
    return "".join(f"<p>{line}</p>" for line in lines)


def _pattern(pattern: Pattern, round: Round) -> str:
    answers = [attempt.answer for attempt in round.done if attempt.answer]
    made_in = {cause: answer.problem for answer in answers for cause in answer.causes}
    advice = [advice_for(cause, round.plan.prefer, made_in[cause]) for cause in pattern.causes]
    did = ", or ".join(each.did for each in advice)
    to_try = dict.fromkeys(each.to_try for each in advice)
    others = sorted({each.lesson for each in advice} - {round.plan.number})
    see = f" See lesson {' and '.join(map(str, others))}." if others else ""
    return f"<b>Possibly {text(did)}</b> ({pattern.times} times). {text(' '.join(to_try))}{see}"
