"""Drives the step-through in the browser."""

import re

from playwright.sync_api import expect

from harness.game_page import GamePage, label
from .comparing import alts, painted_table


class WalkPage(GamePage):
    STAGE = ".tri-walk"
    notes = False

    def toggle_notes(self):
        self.click("Notes")
        self.notes = not self.notes
        for part in (".tri-code", ".tri-to-ask", ".tri-chart"):
            expect(self(part)).to_be_visible(visible=self.notes)

    def compare(self, seen):
        expect(self.prompt).to_contain_text(seen.prompt)
        expect(self(".tri-equation")).to_have_text([seen.equation] if seen.equation else [])
        expect(self(".tri-score")).to_have_text([str(score) for score in seen.scores])
        assert painted_table(self) == {at: label(t.corners) for at, t in seen.game.table.items()}
        if self.notes:
            chart = self(".tri-chart [role=img]").get_attribute("aria-label")
            assert tuple(map(int, re.findall(r"(\d+)(?:;|$)", chart))) == seen.scores
        if "Which tile" in seen.prompt:
            assert alts(self(".tri-rack img")) == [label(tile.corners) for tile in seen.game.rack]
            expect(self(".tri-glow, .tri-picked")).to_have_count(0)

    def choose_game(self, *choices):
        self.press("Games")
        for choice in choices:
            self.press(choice)
        expect(self(".tri-options")).to_be_hidden()

    def slide_to(self, share):
        box = self(".slider-container").bounding_box()
        across = min(box["width"] * share, box["width"] - 1)
        self.page.mouse.click(box["x"] + across, box["y"] + box["height"] / 2)
