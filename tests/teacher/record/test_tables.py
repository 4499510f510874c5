"""Children at a table with real tiles, and what the teacher sees of them."""

from functools import partial

from tests.helpers.record import BEAR, FOX, FROG, OWL, answers_in, opened, tap
from tests.helpers.screens import buttons, shown
from triominos.activities import check_tiles, class_record
from triominos.games.tile_checker.tally import Tally
from triominos.teacher.record import RECORD_VARIABLE, keeping, open_work, rows, tables, writing


def sit(kept, tablet, *badges):
    return opened(kept, tablet, check_tiles, *badges, lesson="Check sums at the table")


def lay(table, tile, *wrong):
    for corner in map(int, tile):
        tap(table, Tally.corner, corner)
    for answer in (*wrong, sum(map(int, tile))):
        tap(table, Tally.answer, answer)
    tap(table, Tally.next)


def scores(kept, day=None):
    found = kept.look(partial(tables.tables_on, day=day or rows.today()))
    return [{each.badge: each.scores for each in table.children} for table in found]


def test_each_first_answer_is_its_childs_and_undo_gives_no_second_one(kept, path):
    table, work = sit(kept, "one", FOX, OWL, FROG)
    lay(table, "345", 11, 10)
    lay(table, "111")
    tap(table, Tally.undo)
    lay(table, "111", 4)
    assert answers_in(path) == {FOX: ["3 + 4 + 5 = 11"], FROG: ["1 + 1 + 1 = 3"]}
    assert (work.report.turn, work.report.answers) == (OWL, ())
    assert work.report.scores == ((FOX, 12), (FROG, 3), (OWL, 0))


def test_the_game_goes_on_as_children_join_leave_and_come_back(kept, path):
    table, _work = sit(kept, "one", FOX, OWL)
    lay(table, "123")
    lay(table, "555", 14)
    table, work = sit(kept, "one", FOX, OWL, BEAR)
    assert work.report.scores == ((FOX, 6), (OWL, 15), (BEAR, 0))
    lay(table, "111")
    # Owl goes, on Owl's own turn.
    assert sit(kept, "two", OWL)[1].report.scores == ((OWL, 0),)
    table, work = sit(kept, "one", FOX, BEAR)
    for tile in ("112", "113"):
        lay(table, tile)
    assert work.report.scores == ((FOX, 13), (BEAR, 5))
    assert scores(kept) == [{FOX: [13], OWL: [15], BEAR: [5]}]
    assert sit(kept, "one", FOX, OWL, BEAR)[1].report.scores == ((FOX, 13), (OWL, 15), (BEAR, 5))
    assert [len(answers_in(path)[badge]) for badge in (FOX, OWL, BEAR)] == [3, 1, 1]
    assert sit(kept, "one", FOX, FROG)[1].report.scores == ((FOX, 0), (FROG, 0))


def test_a_child_who_is_left_alone_gets_none_of_the_others_answers(kept, path):
    table, _work = sit(kept, "one", FOX, OWL)
    lay(table, "123", 5)
    table, work = sit(kept, "one", OWL)
    lay(table, "111")
    assert (work.report.turn, len(work.report.answers)) == ("", 1)
    assert answers_in(path) == {FOX: ["1 + 2 + 3 = 5"], OWL: ["1 + 1 + 1 = 3"]}


def test_each_day_starts_afresh_and_old_scores_stay(kept, monkeypatch):
    for day, tile in (("2031-03-03", "123"), ("2031-03-04", "555")):
        for module in (rows, keeping, open_work):
            monkeypatch.setattr(module, "now", lambda day=day: f"{day}T09:00:00")
        lay(sit(kept, "one", FOX, OWL)[0], tile)
    kept.change(partial(writing.forget_replaced_work, now_ms=10**14))
    assert kept.look(tables.days) == ["2031-03-04", "2031-03-03"]
    assert [scores(kept, day)[0][FOX] for day in kept.look(tables.days)] == [[15], [6]]


def test_the_record_shows_each_tables_games_and_slips(kept, path, monkeypatch):
    monkeypatch.setenv(RECORD_VARIABLE, str(path))
    kept.change(lambda db, _name: db.execute("UPDATE children SET name = '<b>Acorn'"))
    table, _work = sit(kept, "one", FOX, OWL)
    lay(table, "345", 11)
    lay(table, "111")
    tap(table, Tally.begin_again)
    lay(table, "224")
    lay(sit(kept, "two", FROG)[0], "555")
    assert sorted(scores(kept), key=len) == [{FROG: [15]}, {FOX: [12, 8], OWL: [3, None]}]
    page = class_record()
    next(each for each in buttons(page) if each.description == "Real tiles").click()
    assert {"<b>Acorn", "Game 2", "1 of 2", "3 + 4 + 5 = 11"} <= set(shown(page.screen))
