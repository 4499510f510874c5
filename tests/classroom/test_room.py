import asyncio

import pytest

from triominos.classroom.pool import KernelPool
from triominos.classroom.room import ASKS_AGAIN, DOZING, LOADING, RELOADING, TEACHER, Room


class Full(Room):
    """A room for two, in which each child has a kernel of the same name."""

    def __init__(self):
        self.now, self.ended = 0, []
        super().__init__(2, lambda: self.now, self.ended.append)
        self.open("fox", "fox")
        self.open("owl", "owl")

    def open(self, child, kernel):
        assert self.admit(child)
        self.give(child, kernel)
        self.connect(child, kernel)

    def wait(self, seconds):
        self.now += seconds
        self.sweep()


def test_an_open_page_keeps_its_place_however_long_the_teacher_talks():
    room = Full()
    room.wait(10 * DOZING)
    assert (room.admit("frog"), room.ended, room.present) == (False, [], 2)
    room.open(TEACHER, "projected")
    assert (room.present, room.owns("fox", "owl"), room.owns("fox", "fox")) == (2, False, True)


def test_a_child_who_is_turned_away_waits_until_the_asking_stops():
    room = Full()
    assert (room.ask_for_a_place("fox"), room.waiting) == (True, False)
    assert (room.ask_for_a_place("frog"), room.waiting) == (False, True)
    room.wait(ASKS_AGAIN)
    assert not room.waiting


def test_a_child_who_reloads_keeps_the_place_and_one_who_leaves_gives_it_up():
    room = Full()
    room.close("fox", "fox")
    room.wait(RELOADING - 1)
    assert (room.ended, room.admit("frog")) == (["fox"], False)
    room.open("fox", "again")
    room.close("fox", "again")
    room.wait(RELOADING)
    assert (room.taken, room.admit("frog"), room.admit("fox")) == (1, True, False)


def test_a_dozing_tablet_keeps_its_kernel_for_a_while_and_its_place_for_good():
    room = Full()
    room.disconnect("owl", "owl")
    room.wait(DOZING - 1)
    assert (room.ended, room.present, room.admit("frog")) == ([], 1, False)
    room.wait(10 * DOZING)
    assert (room.ended, room.admit("frog"), room.admit("owl")) == (["owl"], False, True)


def test_a_child_from_before_a_restart_gets_in_though_a_newcomer_was_quicker():
    room = Full()
    room.welcome_back("frog")
    assert (room.admit("frog"), room.admit("bear"), room.size) == (True, False, 3)


def test_a_socket_that_is_missed_late_does_not_end_the_one_that_replaced_it():
    room = Full()
    room.connect("fox", "fox")
    room.disconnect("fox", "fox")
    room.wait(DOZING)
    assert room.ended == []


def test_a_page_that_never_connects_loses_its_place():
    room = Full()
    room.close("owl", "owl")
    room.admit("owl")
    room.give("owl", "slow")
    room.wait(LOADING - 1)
    assert not room.ask_for_a_place("frog")
    room.wait(1)
    assert (room.admit("frog"), room.ended) == (True, ["owl", "slow"])


def test_scanning_again_and_again_takes_one_place_and_two_kernels():
    room = Full()
    room.open("fox", "second")
    room.disconnect("fox", "second")
    for tab in ("third", "fourth"):
        room.wait(1)
        room.open("fox", tab)
    assert (room.ended, room.taken) == (["second", "fox"], 2)


def test_the_stock_outlasts_a_kernel_that_fails_but_not_one_that_always_does():
    failures = [True, True, False, False, False]

    async def make():
        await asyncio.sleep(0)
        if not failures or failures.pop(0):
            raise RuntimeError("died")
        return "kernel"

    async def run():
        pool = KernelPool(make, lambda: 2, at_once=1)
        waiting = asyncio.create_task(pool.take())
        await pool.fill()
        assert (await waiting, len(pool), pool.made) == ("kernel", 2, 3)
        await pool.take()
        with pytest.raises(ExceptionGroup):
            await pool.fill()

    asyncio.run(run())


def test_on_stopping_a_kernel_that_is_being_started_is_finished():
    async def run():
        begun, allowed, finished = asyncio.Event(), asyncio.Event(), []

        async def make():
            begun.set()
            finished.append(await allowed.wait())

        filling = asyncio.create_task(KernelPool(make, lambda: 2, at_once=1).fill())
        await begun.wait()
        filling.cancel()
        for _ in range(10):
            await asyncio.sleep(0)
        allowed.set()
        await asyncio.wait([filling])
        assert (finished, filling.cancelled()) == ([True], True)

    asyncio.run(run())
