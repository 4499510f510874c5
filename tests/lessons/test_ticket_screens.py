"""On a ticket, nothing that is shown, said or sounded tells a right answer from a wrong one."""

import re
from collections import Counter, defaultdict
from functools import partial

import pytest

from harness.children import right, wrong_answers
from tests.helpers.screens import buttons, seen_and_heard
from triominos.blocks import find_slip
from triominos.formats import kept_work as work
from triominos.lessons import tasks
from triominos.lessons.round import Round, Stage
from triominos.lessons.screens.round_screen import RoundScreen
from triominos.lessons.screens.scene import draw_task
from triominos.lessons.task import Plain, Task
from triominos.lessons.ticket import ExitTicket
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Problem
from triominos.tutor.question import Level
from .every_task import examples, round_with

each_kind = pytest.mark.parametrize("kind", examples())


def test_every_kind_of_task_and_of_problem_has_examples():
    tasks.load("screen")
    kinds = {*Task.__subclasses__(), *Problem.__subclasses__()} - {Plain}
    assert {kind.__name__ for kind in kinds} <= examples().keys()


def after(screen, round, tap):
    screen.show(round)
    return seen_and_heard(screen, partial(screen.act, tap))


def first_taps(round):
    """Each place or number that can be tapped before the question is asked."""
    if round.task.on_the_pad:
        return [partial(Round.answer, answer=number) for number in range(21)]
    return [partial(Round.tap, target=each.number) for each in draw_task(*round.shown).targets]


def asked(round):
    """Each way that the ticket can stand when it asks for the answer."""
    if round.stage != Stage.HANDS:
        return [round]
    tapped = [tap(round) for tap in first_taps(round)]
    return [each for later in tapped if later != round for each in asked(later)]


def without_the_answer_given(lines):
    return [re.sub(r'(class="tri-box[^>]*>).*', r"\1", line) for line in lines]


@each_kind
@pytest.mark.parametrize("level", Level)
def test_every_answer_leads_to_the_same_screen_and_then_the_same_question(kind, level):
    for task in examples()[kind][:3]:
        start = round_with(task, ticket=True, level=level)
        screen, following = RoundScreen(start), []
        for round in asked(start):
            problem, thanked = round.shown[1].problem, []
            for answer in (problem.answer, *wrong_answers(problem)[:3]):
                lines = after(screen, round, partial(Round.answer, answer=answer))
                thanked.append(without_the_answer_given(lines))
                following.append(seen_and_heard(screen, partial(screen.act, ExitTicket.next)))
            assert all(each == thanked[0] for each in thanked)
        assert screen.state.number == 2
        assert all(each == following[0] for each in following)


def colours(lines):
    return Counter(re.findall(r'(?:fill|stroke)="[^"]*"', "".join(lines)))


def form_of(before, lines):
    """The screen without its numbers, and of the picture only the colours that the tap changed."""
    plain = [re.sub('<svg.*</svg>|(?<="tri-chip") style="[^"]*"', "", line) for line in lines]
    words = [re.sub(r"[\d.]+", "N", line) for line in plain]
    added, gone = colours(lines) - colours(before), colours(before) - colours(lines)
    return (*words, *sorted(added.items()), "gone:", *sorted(gone.items()))


@each_kind
@pytest.mark.parametrize("level", Level)
def test_a_right_tap_and_a_wrong_one_lead_to_the_same_screens(kind, level):
    """Taps that lead to the same kind of question are compared. Most kinds have no taps here."""
    starts = [round_with(task, ticket=True, level=level) for task in examples()[kind]]
    screen = RoundScreen(starts[0])
    after_right, after_wrong = defaultdict(set), defaultdict(set)
    for start in [each for each in starts if each.stage == Stage.HANDS]:
        for tap in first_taps(start):
            before = after(screen, start, lambda round: round)
            form = form_of(before, after(screen, start, tap))
            forms = after_wrong if screen.state.task.refused else after_right
            forms[type(screen.state.shown[1].problem)].add(form)
    assert bool(after_right) == bool(after_wrong)
    for question, forms in after_wrong.items():
        assert forms == after_right[question]


def bears_ticket(slip="sum", **plan):
    [task] = find_slip("223 345 123", slip=slip, line=2).pick(Picker(0))
    return round_with(task, ticket=True, **plan)


def test_the_tiles_dots_do_not_tell_which_kind_of_figure_bear_got_wrong():
    assert (
        bears_ticket("sum", level=Level.DOTS).level == bears_ticket("score", level=Level.DOTS).level
    )


def test_the_buttons_have_the_answer_for_whichever_figure_is_tapped():
    [task] = find_slip("345 123 223", slip="sum", line=2).pick(Picker(0))
    screen = RoundScreen(round_with(task, ticket=True).tap(0))
    assert "12" in [each.description for each in buttons(screen._answering)]
    assert "tri-for-small" not in screen._answering._dom_classes


def test_a_figure_that_was_right_is_asked_about_too_and_is_gone_over_last():
    asking = bears_ticket().tap(0)
    assert asking.saying.sentence == "What should 7 be?"
    assert work.loads(work.dumps(asking), asking) == asking
    second = asking.answer(asking.question.problem.answer).next()
    going_over = right(second).on(second).next()
    assert going_over.saying.sentence == "That 7 is right. Check another."
    assert (going_over.reviewed.first_try, going_over.reviewed.answer) == (False, None)


def test_what_was_typed_about_another_figure_is_not_there_when_the_slip_is_gone_over():
    second = bears_ticket("score").tap(4).type_digit(9).enter().next()
    going_over = right(second).on(second).next()
    assert going_over.tap(*going_over.task.wanted).question.typed == ""
