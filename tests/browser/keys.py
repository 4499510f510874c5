"""A screen worked with keys alone, by someone who goes by what a screen reader is told."""

import re

from playwright.sync_api import expect

# The focus is on something that shows and can be used, and it has a ring, or a spot's blue edge.
_FOCUS = """() => {
    const part = document.activeElement, style = getComputedStyle(part);
    const shown = part.closest(".tri > *") && part.checkVisibility({visibilityProperty: true});
    const marked = part.matches(".tri-spot")
        ? style.backgroundColor !== "rgba(0, 0, 0, 0)"
        : style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 3;
    if (!shown || !marked || part.disabled) return `Lost: ${part.outerHTML.slice(0, 150)}`;
    return `${part.ariaLabel || part.textContent.trim()}: ${part.title}`;
}"""


class Keys:
    def __init__(self, stage):
        self.page, self.stage = stage.page, stage
        self.status = stage.get_by_role("status")

    @property
    def focus(self):
        focus = self.page.evaluate(_FOCUS)
        assert not focus.startswith("Lost"), focus
        return focus

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.focus

    def tab_to(self, pattern, key="Tab"):
        for _ in range(60):
            if re.search(pattern, self.press(key)):
                return
        raise AssertionError(f"Tab does not reach {pattern}")

    def hear(self, *keys):
        """Press keys, and give what is then announced, in the region that was there before."""
        region = self.status.element_handle()
        before = region.evaluate_handle("region => region.firstChild")
        for key in keys:
            self.page.keyboard.press(key)
        self.page.wait_for_function(
            "([region, was]) => region.firstChild !== was", arg=[region, before]
        )
        assert self.focus
        return region.text_content()

    def expect_focus(self, selector):
        expect(self.stage.locator(f":is({selector}):focus")).to_be_visible()


def worked_out(announced):
    added = re.search(r"What is (\d+(?: plus \d+)+)\?$", announced)[1]
    return sum(map(int, added.split(" plus ")))
