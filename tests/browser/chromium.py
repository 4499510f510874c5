"""Finds and starts Chromium."""

import os
import shutil
from pathlib import Path

MISSING = "Chromium was not found: install it, run `playwright install chromium`, or set CHROMIUM"


def find(playwright):
    if chosen := os.environ.get("CHROMIUM"):
        return shutil.which(chosen)
    own = playwright.chromium.executable_path
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return own if Path(own).exists() else next(filter(None, found), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find(playwright), args=["--disable-quic"])


def run_all_in_lab(page, notebook):
    """Run the open notebook, the way its first cell tells a teacher to."""
    # Asked any sooner, JupyterLab runs nothing.
    status = page.locator("#jp-main-statusbar")
    status.filter(has_text=notebook).filter(has_text="| Idle").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu-item[data-command="runmenu:run-all"]').click()
