"""The game screen, worked by tapping and read as a person reads it."""

import re

from playwright.sync_api import expect

from triominos import Draw, Place, Tile, dumps, load

_AIM = """target => {
    document.querySelectorAll(".tri-shield").forEach(shield => shield.remove());
    target.scrollIntoView({block: "nearest"});
    const box = target.getBoundingClientRect();
    const at = [box.x + box.width / 2, box.y + box.height / 2];
    const stage = target.closest(".tri-lesson, .tri-stage, .tri-walk")
        ?? target.closest(".tri > *");
    const before = stage.innerHTML;
    window.screenChanged = () => stage.innerHTML !== before;
    return !target.disabled && target.contains(document.elementFromPoint(...at)) ? at : null;
}"""


def tap_briskly(target, mouse=False):
    """A real touch, but without waiting out the guard against double taps: see test_taps.py."""
    at = target.evaluate(_AIM)
    if at and mouse:
        target.page.mouse.click(*at)
    elif at:
        target.page.touchscreen.tap(*at)
    elif mouse:
        target.click()
    else:
        target.tap()


class GamePage:
    STAGE = ".tri-stage"

    def __init__(self, page, touch=False):
        self.page = page
        self.touch = touch
        self.stage = page.locator(self.STAGE)
        self.prompt = self.stage.locator(".tri-prompt p")
        page.locator(f".tri:has({self.STAGE}) .tri-taps").wait_for(state="attached")
        self.stage.wait_for()

    def __call__(self, selector):
        return self.stage.locator(selector)

    def button(self, name):
        # An icon's glyph counts as part of a button's name.
        named = re.compile(rf"^\W*{re.escape(str(name))}\W*$")
        return self.stage.get_by_role("button", name=named)

    def tap(self, target):
        if self.touch:
            tap_briskly(target)
        else:
            target.click()

    def press(self, name):
        self.tap(self.button(name))

    def click(self, name):
        tap_briskly(self.button(name), mouse=True)

    def at(self, step):
        expect(self.stage).to_contain_class(f"tri-step-{step} tri-cover-none")

    def tile(self, tile):
        return self.button(label(sorted(Tile(tile).corners)))

    def spot(self, at):
        return self.button(f"Row {at[0]}, column {at[1]}")

    def pick(self, tile):
        self.tap(self.tile(tile))
        expect(self(".tri-picked img")).to_have_attribute("alt", label(sorted(Tile(tile).corners)))

    def move(self, move):
        if isinstance(move, Draw):
            self.press("Draw")
        else:
            self.pick(move.face)
            self.tap(self.spot(move.at) if isinstance(move, Place) else self.button("Swap"))

    def type_total(self, total, step="total"):
        self.at(step)
        for digit in str(total):
            self.press(digit)
        self.press("OK")

    def next_turn(self, step="result"):
        self.at(step)
        self.tap(self(".tri-next"))

    def choose(self, *choices, then="Start a new game"):
        self.press("Grown-ups")
        for choice in choices:
            self.press(choice)
            expect(self.button(choice)).to_have_class(re.compile("mod-active"))
        if then:
            self.press(then)
            expect(self(".tri-options")).to_be_hidden()

    def upload(self, content):
        with self.page.expect_file_chooser() as chooser:
            self.press("Open game")
        chooser.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": content})

    def type_code(self, code):
        self.stage.get_by_label("Game code").fill(code)
        self.page.keyboard.press("Enter")

    def open(self, game):
        self.press("Grown-ups")
        self.upload(dumps(game).encode())
        expect(self(".tri-options")).to_be_hidden()

    def download(self):
        with self.page.expect_download() as download:
            self.tap(self.stage.get_by_role("link", name="Save game"))
        return load(download.value.path())

    def saved(self):
        self.press("Grown-ups")
        game = self.download()
        self.press("Back to this game")
        expect(self(".tri-options")).to_be_hidden()
        return game


def label(corners):
    return "Tile {}, {}, {}".format(*corners) if corners else "Joker"
