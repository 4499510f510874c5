"""A tablet in Chromium, and what the tests do with one on any page."""

import re
from contextlib import contextmanager

from .fit import SIDEWAYS
from .hosts import RequestLog

PATIENCE_MS = 60_000
VIEWPORT = dict(zip(("width", "height"), SIDEWAYS, strict=True))
FILL = """(name) => {
    for (let n = 0, size = 2 ** 22; size >= 1; ) {
        try { window[name].setItem(n++, "x".repeat(size)); } catch { size /= 2; }
    }
}"""


@contextmanager
def tablet(browser):
    """Its pictures stand still, so that they can be measured. test_motion.py lets them move."""
    with browser.new_context(viewport=VIEWPORT, has_touch=True, reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE_MS)
        asked = RequestLog(context)
        yield context.new_page(), asked


def button(page, name):
    return page.locator(".tri button:visible", has_text=re.compile(rf"^\s*{name}\s*$"))


def press(page, name):
    button(page, name).click()


def download(page, label):
    with page.expect_download() as arriving:
        press(page, label)
    return arriving.value.path()


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
