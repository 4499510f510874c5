import pytest
from playwright.sync_api import expect

from ..games import crowded_game, random_play, rows

# Whatever is off the screen, too small to tap, under something else, or cut off.
_FAULTS = """stage => {
    const faults = [], page = document.documentElement;
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("scrolls");
    for (const part of stage.querySelectorAll("button, a, input, img, p, .tri-head")) {
        if (!part.checkVisibility({visibilityProperty: true})) continue;
        const box = part.getBoundingClientRect(), name = part.alt || part.textContent;
        const panel = part.closest(".tri-table, .tri-rack, .tri-asking, .tri-finals, .tri-sheet, "
            + ".tri-ending, .tri-prompt, .tri-stage").getBoundingClientRect();
        if (box.left < panel.left - 1 || box.right > panel.right + 1 || box.top < panel.top - 1
            || box.bottom > Math.min(panel.bottom + 1, innerHeight))
            faults.push(`outside: ${name}`);
        if (!part.matches("button, a, input")) continue;
        if (Math.min(box.width, box.height) < SMALLEST) faults.push(`small: ${name}`);
        const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (!part.contains(top) && !top?.matches(".tri-shield")) faults.push(`covered: ${name}`);
        if (part.scrollWidth > part.clientWidth + 1) faults.push(`cut off: ${name}`);
    }
    return faults;
}"""


@pytest.mark.parametrize(
    ("width", "height", "smallest"), [(1024, 768, 44), (768, 1024, 40), (1366, 650, 37)]
)
def test_four_players_22_tiles_and_12_rows_fit_at_every_step(screen, width, height, smallest):
    def check(step):
        expect(screen(step)).to_be_visible()
        assert screen.stage.evaluate(_FAULTS.replace("SMALLEST", str(smallest))) == []

    game = crowded_game()
    assert (len(game.players), len(game.rack), rows(game)) == (4, 22, 12)
    screen.page.set_viewport_size({"width": width, "height": height})
    screen.choose("4", "Sum and new score", then=None)
    check(".tri-options")
    screen.press("Back to this game")
    screen.open(game)
    expect(screen(".tri-tile")).to_have_count(22)
    check(".tri-rack")
    screen.move(move := game.legal_moves[0])
    turn = game.play(move).turns[-1]
    for miss in (19, 20):
        screen.press(miss)
    check(".tri-dots")
    screen.press(turn.tile.sum)
    check(".tri-keypad")
    screen.type_total(turn.total)
    check(".tri-next")
    *_, last = random_play(game, 1)
    screen.open(last)
    check(".tri-ending")
