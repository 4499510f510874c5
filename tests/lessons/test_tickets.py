"""What an exit ticket shows a child, and what it tells the adult."""

import re
from dataclasses import replace
from html import unescape

import pytest

from harness.children import LESSONS, begin, worked_through, wrong_first
from tests.helpers.rounds import SUMS, round_of
from triominos.drawing.dots import DOT, GONE, MISSING
from triominos.formats import kept_work as work
from triominos.lessons.plan import Difficulty
from triominos.lessons.round import Attempt, Choices, Stage
from triominos.lessons.screens.round_screen import RoundScreen
from triominos.lessons.screens.scene import draw_task
from triominos.lessons.screens.summary_view import summary
from triominos.lessons.task import Plain
from triominos.lessons.ticket import Summary
from triominos.screens.resuming.resumable import Resumable
from triominos.tutor.problems import Hidden, Sum, TakeOff
from triominos.tutor.question import Level, Question
from triominos.tutor.results import Outlook
from triominos.tutor.slips import Cause, slips


def ticket(problems=SUMS[:5], **choices):
    return round_of(problems, ticket=True, **choices)


def answered(round, *offsets):
    """Each question is answered that far off. Once they are all asked, the misses are gone over."""
    for off in offsets:
        assert round.alone
        assert not round.over
        round = round.answer(round.question.problem.answer + off).next()
    return worked_through(round)[-1] if round.reviewed else round


def words(round):
    return " ".join(unescape(re.sub("<.*?>", " ", summary(round))).split())


@pytest.mark.parametrize("number", LESSONS)
@pytest.mark.parametrize("difficulty", Difficulty)
def test_there_is_no_help_until_after_the_last_question(number, difficulty):
    states = worked_through(begin(number, "exit_ticket", 0, difficulty), wrong_first)
    alone = [round for round in states if round.alone]
    assert states[: len(alone)] == alone
    for round in alone:
        assert (round.hint(), round.can_hint, round.pointed_at) == (round, False, None)
        assert round.saying.cue not in ("hint", "again", "right")
        says = [s.says for s in draw_task(*round.shown).drawing]
        problem, dots = round.question.problem, says.count(DOT)
        # Dots to count where counting is the lesson, and a score's own frames in lesson 7.
        counted = problem.answer if number in (1, 9, 10) and isinstance(problem, Sum) else 0
        assert dots == (problem.score if isinstance(problem, TakeOff) else counted)
        assert {GONE, MISSING}.isdisjoint(says)
    told = Summary(states[-1].done)
    assert (told.first_try, told.with_help) == (0, 5)
    assert [attempt.number for attempt in told.attempts] in ([*range(1, n)] for n in (6, 7, 8))


def test_a_wrong_answer_looks_like_a_right_one_and_is_gone_over_last():
    start = ticket(SUMS[:2])
    wrong, right = start.answer(9), start.answer(12)
    assert replace(wrong, held=None) == replace(right, held=None)
    assert wrong.saying == right.saying
    assert wrong.next().answer(8).next().saying.sentence == "Not 9. Did you add the 3?"


@pytest.mark.parametrize(
    ("offsets", "first_try", "causes", "outlook"),
    [
        ((0, 0, 0, 0, 0), 5, [], Outlook.READY),
        ((0, 1, 0, 0, 0), 4, [], Outlook.READY),
        ((0, 1, 0, 0, 8), 3, [], Outlook.GROWING),
        ((1, 0, 1, 0, 0, 1), 3, [Cause.ONE_TOO_MANY], Outlook.TALK),
        ((1, 0, 1, 0, 0, 0, 1), 3, [Cause.ONE_TOO_MANY], Outlook.TALK),
        ((1, 0, 1, 0, 0, 0, 0), 3, [], Outlook.GROWING),
        ((1, 7, 1, 7, 7, 1, 1), 0, [Cause.ONE_TOO_MANY], Outlook.TALK),
        ((1, 7, 1, 7, 7, 1, 0), 0, [], Outlook.TALK),
    ],
)
def test_a_slip_is_named_only_when_an_extra_question_confirms_it(
    offsets, first_try, causes, outlook
):
    end = answered(ticket(), *offsets)
    told = Summary(end.done)
    assert (end.stage, len(told.attempts)) == (Stage.END, len(offsets))
    assert (told.first_try, told.with_help, told.outlook) == (first_try, 5 - first_try, outlook)
    assert [cause for pattern in told.patterns for cause in pattern.causes] == causes


def test_an_extra_question_tells_two_causes_apart():
    """One too many on these may as well be the 1 added twice."""
    extra = answered(ticket([Sum.of("134"), Sum.of("125")]), 1, 1).question.problem
    assert [slip.cause for slip in slips(extra, extra.answer + 1)] == [Cause.ONE_TOO_MANY]


def test_a_slip_that_repeated_and_was_not_confirmed_is_not_called_none():
    said = words(answered(ticket(), 1, 0, 1, 0, 0, 0, 0))
    assert said.endswith("Some wrong answers looked alike, but no slip was confirmed.")
    assert words(answered(ticket(), 0, 1, 0, 0, 0)).endswith("Slips that repeated None.")


def test_the_rows_are_in_order_with_what_was_hidden_and_only_first_answers():
    round = answered(ticket([Hidden((2, 3), 9), Hidden((1, 2), 6, True)]), 3).answer(3).next()
    end = round.answer(1).answer(4).next()
    assert "2 + 3 + 4 = 9 said 7 6 = 1 + 2 + 3 Slips" in words(end)
    assert re.findall(r'found">(\d)', summary(end)) == ["4", "3"]


def test_lesson_8s_rows_say_what_bear_wrote():
    end = worked_through(begin(8, "exit_ticket"), wrong_first)[-1]
    for attempt in Summary(end.done).attempts[2:5]:
        assert f"Bear wrote {attempt.task.wrote}; did not find it" in words(end)


def test_help_that_is_changed_later_does_not_change_the_summary():
    end = answered(ticket(SUMS[:2]), 0, 0)
    assert summary(end.choose(Choices("As planned", Level.DOTS))) == summary(end)
    partly = answered(
        answered(ticket(SUMS[:2], level=Level.DOTS), 0).choose(Choices("As planned")), 0
    )
    assert "Help fixed at: dots, for 1 of them." in words(partly)


@pytest.mark.parametrize(("number", "sent_on"), [(2, False), (3, True)])
def test_no_lesson_is_sent_to_itself(number, sent_on):
    said = words(answered(begin(number, "exit_ticket"), *[-1] * 6))
    assert "Possibly counted the starting number again" in said
    assert ("See lesson 2." in said) == sent_on


def test_advice_on_a_score_does_not_send_a_child_back_to_counting_dots():
    said = words(answered(ticket([TakeOff(32, 14), TakeOff(43, 17)]), -1, -1, -1))
    assert said.endswith("stop at the last. See lesson 7.")


def first_release(*questions):
    done = tuple(Attempt(Plain(each.problem), each) for each in questions)
    return replace(ticket(), done=done, over=True)


def test_an_old_summary_advises_on_each_tied_cause_and_leaves_out_hinted_answers():
    first, second = Question(Sum.of("134")), Question(Sum.of("125"))
    said = words(first_release(first.answered(9), second.answered(9)))
    assert "counted one too many, or used a corner twice (2 times)" in said
    assert "touch each dot once" in said
    assert "Cover each corner" in said
    hinted = first_release(first.answered(9), second.hinted().answered(9))
    assert words(hinted).endswith("with a hint Slips that repeated None.")


def test_new_numbers_wait_for_the_next_child():
    end = answered(answered(ticket(SUMS[:2]), 0).pause().choose(Choices("Easier")), 0)
    assert (len(end.done), end.numbers) == (2, "As planned")
    assert end.next_child().question.problem == Sum((1, 1))


def test_a_summary_that_was_cleared_too_soon_comes_back_and_loses_nothing():
    end = answered(ticket(SUMS[:2]), 1, 0)
    second = answered(end.next_child(), 0)
    brought_back = second.pause().last_summary()
    assert (brought_back.stage, brought_back.done) == (Stage.END, end.done)
    assert brought_back.next_child() == second


def test_the_next_child_starts_clean_with_other_questions():
    start = begin(3, "exit_ticket")
    fresh = worked_through(start, wrong_first)[-1].next_child()
    assert (fresh.done, fresh.level, fresh.number, fresh.extras) == ((), start.level, 1, 0)
    assert fresh.waiting != start.waiting


def test_start_again_keeps_the_last_finished_ticket_for_the_adult_through_a_reload():
    start = begin(2, "exit_ticket")
    end = worked_through(start, wrong_first)[-1]
    page = Resumable("ticket", lambda: start, RoundScreen)
    page.hear({"say": "hello", "work": work.dumps(end)})
    for _ in range(2):
        page.hear({"say": "again"})
        assert (page.state.number, page.state.done, page.state.over) == (1, (), False)
    reloaded = work.loads(page.browser_store.work, start)
    assert reloaded.pause().last_summary().over
    assert summary(reloaded.pause().last_summary()) == summary(end)
