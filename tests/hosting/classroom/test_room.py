from triominos.hosting.classroom.room import ASKS_AGAIN, LOADING, RELOADING, TEACHER, Room


class Full(Room):
    """A room for two, with Fox and Owl in it."""

    def __init__(self):
        self.now = 0
        super().__init__(2, lambda: self.now)
        self.open("fox")
        self.open("owl")

    def open(self, child):
        assert self.admit(child)
        self.arrived(child)


def test_an_open_page_keeps_its_place_however_long_its_tablet_sleeps():
    room = Full()
    room.now += 3600
    room.open(TEACHER)
    assert (room.admit("frog"), room.admit("fox")) == (False, True)


def test_a_child_who_is_turned_away_waits_until_the_asking_stops():
    room = Full()
    assert (room.ask_for_a_place("fox"), room.waiting) == (True, False)
    assert (room.ask_for_a_place("frog"), room.waiting) == (False, True)
    room.now += ASKS_AGAIN
    assert not room.waiting


def test_a_child_who_reloads_keeps_the_place_and_one_who_leaves_gives_it_up():
    room = Full()
    room.left("fox")
    room.now += RELOADING - 1
    assert not room.admit("frog")
    room.open("fox")
    room.left("fox")
    room.now += RELOADING
    assert (room.admit("frog"), room.admit("fox")) == (True, False)


def test_a_child_from_before_a_restart_gets_in_though_a_newcomer_was_quicker():
    room = Full()
    room.welcome_back("frog")
    assert (room.admit("frog"), room.admit("bear"), room.size) == (True, False, 3)


def test_a_page_that_never_connects_loses_its_place():
    room = Full()
    room.admit("owl")
    room.left("owl")
    room.now += LOADING - 1
    assert not room.ask_for_a_place("frog")
    room.now += 1
    assert room.admit("frog")
