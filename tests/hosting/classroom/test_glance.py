from triominos.hosting.classroom.glance import QUIET_SECONDS, Glance, Watched
from triominos.teacher.record.rows import Answered
from triominos.tutor.patterns import Answer
from triominos.tutor.problems import Sum
from triominos.tutor.reports import FirstAnswer, Report

FOX, OWL, FROG = "fox-heart", "owl-heart", "frog-heart"


def said(badge, corners, given, lesson="2"):
    return Answered(0, badge, "", lesson, "", FirstAnswer.of(1, Answer(Sum(corners), given)))


def tablet(badge, report, silent=QUIET_SECONDS):
    return Watched([badge], badge, "Try", True, silent, report, "2")


def test_the_stuck_come_before_the_quiet_and_nobody_is_quiet_who_has_finished():
    tablets = [
        tablet(FOX, Report(1)),
        tablet(OWL, Report(1, asking="2 + 3 = ?", stuck=True), silent=0),
        tablet(FROG, Report(1, over=True)),
    ]
    glance = Glance([], tablets, "2")
    needs = [(each.badge, each.where, each.needs) for each in glance.needing]
    assert needs == [(OWL, "Try", "Stuck on 2 + 3 = ?"), (FOX, "Try", "Quiet for 1 min")]
    assert Glance([], [tablet(FOX, Report(1), QUIET_SECONDS - 1)], "2").needing == []


def test_a_question_is_counted_in_children_whichever_way_its_tile_lay_and_a_slip_must_repeat():
    rows = [said(FOX, (1, 4, 5), 9), said(OWL, (4, 5, 1), 9), said(FROG, (5, 1, 4), 10)]
    rows += [said(FOX, (1, 4, 5), 10), said(FROG, (2, 2, 2), 1, lesson="3")]
    rows += [said(OWL, corners, sum(corners) - 1) for corners in ((5, 3), (6, 2), (7, 3))]
    glance = Glance(rows, [], "2")
    assert glance.missed[0] == ("1 + 4 + 5 = ?", 2, 3, [("1 + 4 + 5 = 9", 2)], True)
    [(need, badges)] = glance.slips.items()
    assert (badges, bool(need.to_say)) == ([OWL], True)
    assert need.heading == "Possibly counted the starting number again"


def test_a_missed_question_is_shown_in_the_order_that_most_of_those_children_saw():
    rows = [said(FOX, (5, 2), 6), said(OWL, (5, 2), 8)]
    [missed] = Glance(rows, [], "2").missed
    assert missed == ("5 + 2 = ?", 2, 2, [("5 + 2 = 6", 1), ("5 + 2 = 8", 1)], False)
    [missed] = Glance([said(FROG, (2, 5), 6), *rows, said("bear-heart", (5, 2), 6)], [], "2").missed
    assert missed == ("5 + 2 = ?", 4, 4, [("5 + 2 = 6", 3), ("5 + 2 = 8", 1)], True)
