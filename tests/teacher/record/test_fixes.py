"""Putting the record right, and undoing that."""

from functools import partial
from itertools import count, permutations
from random import Random

import pytest

from tests.helpers.record import (
    BEAR,
    FOX,
    FROG,
    OWL,
    TICKET,
    TRY,
    Screen,
    answers_in,
    sit,
    start,
    tickets_in,
)
from triominos.teacher.record import fixes, reading
from triominos.teacher.record.file import RecordFile, Refused
from triominos.teacher.record.rows import today


def fix(kept, action, *arguments):
    return kept.change(lambda db, name: action(db, name, *arguments))


def runs(kept, badge):
    return [each.run for each in kept.look(partial(reading.runs_of, badge=badge, most=999))]


def undo_last(kept):
    last = next(each for each in kept.look(fixes.changes) if not each.undone)
    fix(kept, fixes.undo, last.id)


def test_wrong_badge_moves_one_sitting_with_its_level_after_the_tablet_is_handed_on(kept, path):
    sit(kept, "one", FOX, place=TICKET).answer("fox 1", "fox 2")
    Screen(kept, "one").answer("fox's try")
    # Owl picks Fox's badge, and goes on with Fox's work.
    sit(kept, "two", FOX).answer("owl's try")
    kept.set_level([FOX], "Easier")
    sitting = kept.seat_at("two").sitting
    sit(kept, "two", BEAR).answer("bear's try")
    fix(kept, fixes.wrong_badge, sitting, FOX, OWL)
    assert answers_in(path) == {
        FOX: ["fox 1", "fox 2", "fox's try"],
        OWL: ["owl's try"],
        BEAR: ["bear's try"],
    }
    assert (tickets_in(path), kept.numbers_for(FOX), kept.numbers_for(OWL)) == (
        [FOX],
        None,
        "Easier",
    )
    assert sit(kept, "one", FOX).answer("fox again").said == ["fox's try", "fox again"]
    assert "fox again" in answers_in(path)[FOX]
    undo_last(kept)
    assert (OWL in answers_in(path), kept.numbers_for(FOX)) == (False, "Easier")


@pytest.mark.parametrize("order", list(permutations([("one", OWL, FOX), ("two", FOX, OWL)])))
def test_two_children_with_each_others_badges_are_put_right_in_either_order(kept, path, order):
    sit(kept, "one", OWL).answer("fox's")
    sit(kept, "two", FOX).answer("owl's")
    for tablet, wrong, right in order:
        fix(kept, fixes.wrong_badge, kept.seat_at(tablet).sitting, wrong, right)
    Screen(kept, "one").answer("fox's next")
    assert answers_in(path) == {FOX: ["fox's", "fox's next"], OWL: ["owl's"]}
    assert Screen(kept, "two").said == ["owl's"]


@pytest.mark.parametrize("owls_part", [0, 1])
def test_a_ticket_that_two_children_did_under_one_badge_is_neithers_score(kept, path, owls_part):
    sittings = []
    for tablet in ("one", "two"):
        sit(kept, tablet, FOX, place=TICKET).answer(f"at {tablet}")
        sittings.append(kept.seat_at(tablet).sitting)
    fix(kept, fixes.wrong_badge, sittings[owls_part], FOX, OWL)
    began, went_on = (FOX, OWL) if owls_part else (OWL, FOX)
    assert (answers_in(path), tickets_in(path)) == ({began: ["at one"], went_on: ["at two"]}, [])
    # Neither is told that their badge has gone, and each has only their own answers on the screen.
    assert [Screen(kept, each, TICKET).said for each in ("one", "two")] == [["at one"], []]
    undo_last(kept)
    assert tickets_in(path) == [FOX]
    assert [kept.seat_at(each).displaced for each in ("one", "two")] == [True, False]


def test_a_ticket_that_was_finished_on_a_second_tablet_moves_and_goes_as_one(kept, path):
    for tablet in ("one", "two"):
        sit(kept, tablet, FOX, place=TICKET).answer(f"at {tablet}")
    [finished] = [each for each in runs(kept, FOX) if each.earlier]
    fix(kept, fixes.move, finished.id, FOX, OWL)
    assert (answers_in(path), tickets_in(path)) == ({OWL: ["at one", "at two"]}, [OWL])
    fix(kept, fixes.remove, finished.id)
    assert answers_in(path) == {}
    undo_last(kept)
    assert tickets_in(path) == [OWL]


def test_a_swap_of_today_leaves_earlier_days_alone(kept, path):
    sit(kept, "one", FOX).answer("earlier")
    kept.change(lambda db, _: db.execute("UPDATE runs SET at = '2000-01-01T09:00:00'"))
    sit(kept, "two", FOX, place=TICKET).answer("today")
    kept.pick("one", [])
    fix(kept, fixes.swap, FOX, OWL, today())
    assert (answers_in(path), kept.seat_at("two").owner) == (
        {FOX: ["earlier"], OWL: ["today"]},
        OWL,
    )


@pytest.mark.parametrize(("action", "after"), [(fixes.allow_again, [FOX]), (fixes.remove, [])])
def test_a_ticket_can_be_taken_again_and_that_can_be_undone(kept, path, action, after):
    sit(kept, "one", FOX, place=TICKET).answer("a", "b")
    stamp = kept.stamp("one")
    fix(kept, action, runs(kept, FOX)[0].id)
    assert (Screen(kept, "one", TICKET).said, tickets_in(path)) == ([], after)
    assert kept.stamp("one") != stamp
    undo_last(kept)
    assert (Screen(kept, "one", TICKET).said, tickets_in(path)) == (["a", "b"], [FOX])


def test_what_cannot_be_done_is_refused_and_changes_nothing(kept, path):
    sit(kept, "one", FOX, OWL).answer("a")
    run = runs(kept, FOX)[0]
    fix(kept, fixes.move, run.id, FOX, FROG)
    fix(kept, fixes.swap, FROG, BEAR, "")
    before = answers_in(path)
    assert before == {OWL: ["a"], BEAR: ["a"]}
    for words, *order in (
        ("First undo this later change: Swapped", fixes.undo, 1),
        ("undone already", fixes.undo, 99),
        ("no longer there", fixes.move, run.id, FOX, FROG),
        ("no longer there", fixes.wrong_badge, 5, FOX, FROG),
        ("one of the pair", fixes.move, run.id, OWL, BEAR),
        ("on the class list", fixes.move, run.id, OWL, "fox-horse"),
        ("another child", fixes.swap, OWL, OWL, ""),
    ):
        with pytest.raises(Refused, match=words):
            fix(kept, *order)
    with pytest.raises(Refused, match="no longer there"), kept.file.opened(writing=True) as db:
        fixes.remove(db, "Another class", run.id)
    assert (answers_in(path), len(kept.look(fixes.changes))) == (before, 2)


BADGES, TABLETS = (FOX, OWL, FROG, BEAR), "123"


class Truth:
    """One class, as someone in the room would have noted it, with no help from the record.

    Each answer and each tablet has a set of badges, and a number for the pick that it came from.
    """

    def __init__(self, path, name, chance):
        self.path, self.name, self.chance = path, name, chance
        self.kept = start(path, name)
        self.answers, self.seats, self.undoing = {}, {}, []
        self.removed, self.sittings, self.numbers = set(), {}, count()

    def pick(self, tablet):
        badges = set(self.chance.sample(BADGES, self.chance.choice([1, 1, 2])))
        self.kept.pick(tablet, [])
        self.kept.pick(tablet, badges)
        self.seats = {at: seat for at, seat in self.seats.items() if not seat[0] & badges}
        self.seats[tablet] = [badges, next(self.numbers)]
        self.sittings[self.seats[tablet][1]] = self.kept.seat_at(tablet).sitting

    def answer(self, tablet):
        # A tablet that says "Your badge is on another tablet now" takes no answers.
        if tablet not in self.seats or self.kept.seat_at(tablet).displaced:
            return
        badges, pick = self.seats[tablet]
        place, said = self.chance.choice([TRY, TICKET]), f"{self.name} {next(self.numbers)}"
        if place == TICKET:
            badges = {self.chance.choice(sorted(badges))}
            self.kept.give_turn(tablet, *badges)
        Screen(self.kept, tablet, place).answer(said)
        self.answers[said] = [set(badges), pick]

    def exchange(self, picks, one, other):
        for each in (*self.answers.values(), *self.seats.values()):
            if each[1] in picks:
                each[0] = {{one: other, other: one}.get(badge, badge) for badge in each[0]}

    def wrong_badge(self, _tablet):
        known = [each for each in self.standing().values() if each[1] in self.sittings]
        if known:
            badges, pick = self.chance.choice(known)
            wrong = min(badges)
            right = self.chance.choice([each for each in BADGES if each != wrong])
            self.fix(fixes.wrong_badge, self.sittings[pick], wrong, right)
            self.exchange({pick}, wrong, right)
            self.undoing.append(partial(self.exchange, {pick}, wrong, right))

    def swap(self, _tablet):
        two = self.chance.sample(BADGES, 2)
        if any(badges & set(two) for badges, _pick in self.standing().values()):
            everything = (*self.answers.values(), *self.seats.values())
            picks = {pick for badges, pick in everything if badges & set(two)}
            self.fix(fixes.swap, *two, self.chance.choice(["", today()]))
            self.exchange(picks, *two)
            self.undoing.append(partial(self.exchange, picks, *two))

    def move_or_remove(self, _tablet):
        if not self.standing():
            return
        said, (badges, pick) = self.chance.choice(list(self.standing().items()))
        rows = self.kept.look(reading.answers)
        run = next(row.run for row in rows if row.answer.said == said)
        whole = {row.answer.said for row in rows if row.run == run}
        assert all(self.answers[each] == [badges, pick] for each in whole)
        found = self.kept.look(partial(reading.run, run_id=run))
        if not found.shared:
            whole |= {row.answer.said for row in rows if row.run in found.run.earlier}
        assert all(self.answers[each][0] == badges for each in whole)
        picks = {each: self.answers[each][1] for each in whole}
        if self.chance.random() < 0.3:
            self.fix(fixes.remove, run)
            self.removed |= whole
            self.undoing.append(partial(self.removed.difference_update, whole))
            return
        wrong, right = min(badges), self.chance.choice(sorted(set(BADGES) - badges))
        self.fix(fixes.move, run, wrong, right)
        apart = next(self.numbers)
        self.answers.update({each: [badges - {wrong} | {right}, apart] for each in whole})
        self.undoing.append(
            lambda: self.answers.update({each: [set(badges), picks[each]] for each in whole})
        )

    def undo(self, _tablet):
        if self.undoing:
            undo_last(self.kept)
            self.undoing.pop()()

    def restart(self, _tablet):
        self.kept.end()
        self.kept = start(self.path, self.name)

    def fix(self, action, *arguments):
        """Half of the changes come from the record's own page, in another program."""
        if self.chance.random() < 0.5:
            fix(self.kept, action, *arguments)
        else:
            with RecordFile(self.path).opened(writing=True) as db:
                action(db, self.name, *arguments)
            self.kept.catch_up()

    def standing(self):
        return {said: each for said, each in self.answers.items() if said not in self.removed}

    def by_badge(self):
        found = {}
        for said, (badges, _pick) in sorted(self.standing().items()):
            for badge in badges:
                found.setdefault(badge, []).append(said)
        return found


@pytest.mark.parametrize("seed", range(8))
def test_after_any_picks_fixes_and_restarts_each_answer_is_with_the_right_child_once(path, seed):
    chance = Random(seed)
    classes = [Truth(path, name, chance) for name in ("2B", "Robins")]
    steps = {"pick": 5, "answer": 12, "wrong_badge": 2, "swap": 1, "move_or_remove": 2}
    steps |= {"undo": 3, "restart": 1}
    for number, step in enumerate(chance.choices(list(steps), list(steps.values()), k=300)):
        truth, tablet = classes[number // 50 % 2], chance.choice(TABLETS)
        if step == "pick":
            # The two classes share the tablets.
            for each in classes:
                each.seats.pop(tablet, None)
        truth.kept.catch_up()
        getattr(truth, step)(tablet)
        assert answers_in(path, truth.name) == truth.by_badge(), step
        live = [b for seat in truth.kept.seats.values() if not seat.displaced for b in seat.badges]
        assert len(live) == len(set(live)), step
    for truth in classes:
        assert len(truth.answers) > 10
        truth.kept.end()
        assert answers_in(path, truth.name) == truth.by_badge()
