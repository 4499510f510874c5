from triominos.hosting.classroom.glance import QUIET_SECONDS, Glance
from triominos.hosting.classroom.tablets import MOST_ROWS, TabletState
from triominos.teacher.record.rows import Answered
from triominos.tutor.patterns import Answer
from triominos.tutor.problems import Sum
from triominos.tutor.reports import FirstAnswer, Report

FOX, OWL, FROG = "fox-heart", "owl-heart", "frog-heart"
PARTS = {"#Try": "Try"}


def said(badge, corners, given, lesson="2"):
    return Answered(0, badge, "", lesson, "", FirstAnswer.of(1, Answer(Sum(corners), given)))


def tablet(badge, report, touched=0):
    made = TabletState(touched, sockets=1)
    made.is_here({"badges": [badge], "working": [badge], "part": "#Try", "screen": "2/try-it"})
    made.rows_in({"report": report, "badges": [badge], "screen": "2/try-it", "id": 1}, "2")
    return made


def test_the_stuck_come_before_the_quiet_and_nobody_is_quiet_who_has_finished_or_was_paused():
    tablets = [
        tablet(FOX, Report(1)),
        tablet(OWL, Report(1, asking="2 + 3 = ?", stuck=True), QUIET_SECONDS),
        tablet(FROG, Report(1, over=True)),
    ]
    glance = Glance([], tablets, "2", PARTS, QUIET_SECONDS, 0)
    needs = [(each.badge, each.where, each.needs) for each in glance.needing]
    assert needs == [(OWL, "Try", "Stuck on 2 + 3 = ?"), (FOX, "Try", "Quiet for 1 min")]
    assert len(Glance([], tablets, "2", PARTS, QUIET_SECONDS, 1).needing) == 1


def test_a_question_is_counted_in_children_whichever_way_its_tile_lay_and_a_slip_must_repeat():
    rows = [said(FOX, (1, 4, 5), 9), said(OWL, (4, 5, 1), 9), said(FROG, (5, 1, 4), 10)]
    rows += [said(FOX, (1, 4, 5), 10), said(FROG, (2, 2, 2), 1, lesson="3")]
    rows += [said(OWL, corners, sum(corners) - 1) for corners in ((5, 3), (6, 2), (7, 3))]
    glance = Glance(rows, [], "2", PARTS, 0, 0)
    assert glance.missed[0] == ("1 + 4 + 5 = ?", 2, 3, [("1 + 4 + 5 = 9", 2)], True)
    [(need, badges)] = glance.slips.items()
    assert (badges, bool(need.to_say)) == ([OWL], True)
    assert need.heading == "Possibly counted the starting number again"


def test_a_missed_question_is_shown_in_the_order_that_most_of_those_children_saw():
    rows = [said(FOX, (5, 2), 6), said(OWL, (5, 2), 8)]
    [missed] = Glance(rows, [], "2", PARTS, 0, 0).missed
    assert missed == ("5 + 2 = ?", 2, 2, [("5 + 2 = 6", 1), ("5 + 2 = 8", 1)], False)
    [missed] = Glance(
        [said(FROG, (2, 5), 6), *rows, said("bear-heart", (5, 2), 6)], [], "2", PARTS, 0, 0
    ).missed
    assert missed == ("5 + 2 = ?", 4, 4, [("5 + 2 = 6", 3), ("5 + 2 = 8", 1)], True)


def test_an_answer_that_an_earlier_release_sent_with_its_numbers_sorted_is_not_kept_twice():
    earlier = (1, "2 + 5 = ?", "2 + 5 = 6", False, ())
    now = FirstAnswer.of(1, Answer(Sum((5, 2)), 6))
    one, sent = TabletState(0), {"badges": [FOX], "screen": "", "id": 1}
    counts = [len(one.rows_in(sent | {"report": Report(1, [a])}, "2")) for a in (earlier, now)]
    assert counts == [1, 0]


def test_a_pairs_answer_counts_for_both_and_no_tablet_can_fill_the_disk():
    pair, answers = TabletState(0), [(n, "1 + 1 = ?", "1 + 1 = 2", True, ()) for n in range(200)]
    sent = {"badges": [FOX, OWL], "screen": "", "report": Report(1, answers)}
    counts = [len(pair.rows_in(sent | {"id": work}, "2")) for work in (0, *range(20))]
    assert (counts[:3], sum(counts)) == ([400, 0, 400], MOST_ROWS)
