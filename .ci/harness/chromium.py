"""Finds and starts Chromium."""

import os
import shutil
from pathlib import Path

MISSING = "Chromium was not found: install it, run `playwright install chromium`, or set CHROMIUM"


def find(playwright):
    return _find(playwright.chromium)


def _find(kind):
    if chosen := os.environ.get("CHROMIUM"):
        return shutil.which(chosen)
    own = kind.executable_path
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return own if Path(own).exists() else next(filter(None, found), None)


def launch(playwright, *flags):
    return _launch(playwright.chromium, *flags)


def launch_beside(browser, *flags):
    return _launch(browser.browser_type, *flags)


def _launch(kind, *flags):
    return kind.launch(executable_path=_find(kind), args=["--disable-quic", *flags])


def run_all_in_lab(page, notebook):
    """Run the open notebook, the way its first cell tells a teacher to."""
    # Asked any sooner, JupyterLab runs nothing.
    status = page.locator("#jp-main-statusbar")
    status.filter(has_text=notebook).filter(has_text="| Idle").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu-item[data-command="runmenu:run-all"]').click()
