"""One activity in our view and in JupyterLab's, tapped alike and compared after each tap."""

import re
from itertools import zip_longest

from harness.game_page import tap_briskly
from harness.servers import wait_until
from .fit import undrawn_icons

# In pixels. Our icons are square, and Font Awesome's are up to a quarter wider or narrower.
TOLERANCE = 12

_SHOWN = """(activity) => {
    const frame = activity.getBoundingClientRect();
    const shows = (part) => part.checkVisibility({visibilityProperty: true});
    const placeOf = (part) => {
        const box = part.getBoundingClientRect();
        return [box.x - frame.x, box.y - frame.y, box.width, box.height].map(Math.round);
    };
    const valueOf = (part) => {
        if (part.matches("button")) return null;
        if (part.options) return part.selectedIndex;
        const handle = part.querySelector("[role=slider]");
        return handle ? Number(handle.value ?? handle.ariaValueNow) : part.value;
    };
    const parts = activity.querySelectorAll(
        "button, a, input:not([type=range]), textarea, select, .slider-container, img, svg, p");
    return {
        words: activity.innerText.split(/\\s+/).filter(Boolean),
        parts: [...parts].filter(shows).map((part) => ({
            kind: part.localName,
            name: part.alt ?? part.ariaLabel ?? (part.options ? "" : part.textContent.trim()),
            tip: part.title,
            value: valueOf(part),
            icon: part.querySelector(".fa")?.className.match(/fa-\\S+/)[0],
            disabled: part.disabled,
            pressed: part.ariaPressed,
            letters: part.matches(".slider-container") ? "" : getComputedStyle(part).fontSize,
            place: placeOf(part),
        })),
    };
}"""


def differences(ours, labs):
    found = []
    if ours["words"] != labs["words"]:
        found.append(f"words: {' '.join(ours['words'])} / {' '.join(labs['words'])}")
    for our, lab in zip_longest(ours["parts"], labs["parts"]):
        if not (our and lab):
            return [*found, f"in one alone: {our or lab}"]
        for what in our:
            if what == "place":
                same = all(
                    abs(a - b) <= TOLERANCE for a, b in zip(our[what], lab[what], strict=True)
                )
            else:
                same = our[what] == lab[what]
            if not same:
                found.append(f"{what} of {our['kind']} {our['name']}: {our[what]} / {lab[what]}")
    return found


class BothViews:
    def __init__(self, ours, labs):
        self.ours, self.labs = ours, labs
        for each in (ours, labs):
            each.locator(".tri-taps").wait_for(state="attached")
        # These differ on purpose: JupyterLab has no house, and no next part.
        ours.page.add_style_tag(content=".tri-menu { display: none !important; }")
        ours.page.evaluate("delete document.body.dataset.corner")
        in_a_lesson = ours.page.evaluate("'lesson' in document.body.dataset")
        labs.page.evaluate("on => document.body.toggleAttribute('data-lesson', on)", in_a_lesson)
        size = ours.bounding_box()
        labs.evaluate("(activity, style) => (activity.style.cssText = style)", _sized(size))
        labs.scroll_into_view_if_needed()
        self.compare()

    def differences(self):
        return differences(self.ours.evaluate(_SHOWN), self.labs.evaluate(_SHOWN))

    def compare(self):
        """Either may be a moment behind the other."""
        try:
            wait_until(lambda: not self.differences(), "both to show the same")
        except AssertionError as error:
            error.add_note("\n".join(["Ours / JupyterLab's:", *self.differences()]))
            raise
        assert undrawn_icons(self.ours.page) == []

    def do(self, action):
        """It must change the screen, or two screens that have yet to answer would pass as alike."""
        before = self.ours.evaluate(_SHOWN)
        for each in (self.labs, self.ours):
            action(each)
        wait_until(lambda: self.ours.evaluate(_SHOWN) != before, "the screen to change")
        self.compare()

    def tap(self, *targets):
        """Each is a button's name, or a selector that starts with a dot."""
        for target in map(str, targets):
            self.do(lambda activity, target=target: tap_briskly(_find(activity, target)))

    def type(self, label, text):
        def fill(activity):
            box = activity.get_by_label(label, exact=True)
            box.click()
            box.fill(text)

        self.do(fill)

    def press(self, key):
        self.do(lambda activity: activity.page.keyboard.press(key))

    def enter(self, label, text):
        self.type(label, text)
        self.press("Enter")

    def select(self, label, index):
        self.do(
            lambda activity: activity.get_by_label(label, exact=True).select_option(index=index)
        )


def _sized(size):
    return f"flex: none; width: {size['width']}px; height: {size['height']}px"


def _find(activity, target):
    if target.startswith("."):
        return activity.locator(target).filter(visible=True).first
    return activity.get_by_role("button", name=re.compile(rf"^\W*{re.escape(target)}\W*$")).first
