"""Children who share a tablet, in a lesson and beside a game with real tiles."""

from playwright.sync_api import expect

from harness import SEED
from harness.children import begin, right, wrong_first
from harness.game_page import GamePage
from harness.lesson_page import LessonPage
from harness.servers import a_class
from tests.helpers.record import answers_in
from triominos.lessons.steering import seated
from triominos.teacher.record import record_in
from .axe import violations
from .classes import pick_badge

DRAWN = """async token => {
    const picture = new Image();
    picture.src = getComputedStyle(token).backgroundImage.slice(5, -2);
    await picture.decode();
    return picture.src;
}"""


def answered(home):
    found = answers_in(record_in(home / "triominos-notebooks"), "My class")
    return {badge: len(said) for badge, said in found.items()}


def test_two_foxes_take_turns_and_play_as_their_badges(page, tmp_path):
    lesson = LessonPage(page)
    with a_class(tmp_path, 2) as server:
        page.goto(server.address)
        pick_badge(page, "Fox heart", "With a friend", "Fox moon")
        lesson.open_part("Try")
        round = seated(begin(2, "try_it", SEED + 1000), {"fox-heart": None, "fox-moon": None})
        turn = lesson(".tri-turn").get_by_role("img")
        expect(turn).to_have_accessible_name("Your turn, Fox heart!")
        while round.turn == "fox-heart":
            round = lesson.make((right if round.task.wanted else wrong_first)(round), round)
        expect(turn).to_have_accessible_name("Your turn, Fox moon!")
        assert turn.evaluate(DRAWN).endswith("fox-moon.svg")
        assert answered(tmp_path) == {"fox-heart": 1}
        assert violations(page) == []

        lesson.open_part("Play")
        game = GamePage(page)
        expect(game.prompt).to_have_text("Fox heart, tap a tile.")
        assert game(".tri-others .tri-token").first.evaluate(DRAWN).endswith("fox-moon.svg")


def test_a_table_keeps_its_game_when_a_child_joins(page, tmp_path):
    table = LessonPage(page)
    with a_class(tmp_path, "check-sums") as server:
        page.goto(server.address)
        pick_badge(page, "Fox heart", "With a friend", "Owl moon", "With a friend", "Fox moon")
        for corner in (3, 4, 5):
            table.press(corner)
        for name in (11, 12, "Next"):
            table.press(name)
        expect(table.button("Fox moon")).to_have_attribute("aria-pressed", "true")
        table.press("Add a player")
        pick_badge(page, "Bear heart")
        expect(table(".tri-points b:visible")).to_have_text(["12", "0", "0", "0"])
        expect(table.button("Add a player")).to_have_count(0)
        assert answered(tmp_path) == {"fox-heart": 1}
        assert violations(page) == []
