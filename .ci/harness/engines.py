"""Chromium, WebKit and Firefox behind the same few calls. Selenium drives the last two."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from .servers import wait_until

SIZE = (1024, 768)


class Missing(Exception):
    """A browser or its driver is not installed."""


class PlaywrightTab:
    def __init__(self, page):
        self.page, self.tap = page, page.touchscreen.tap
        self.open, self.reload = page.goto, page.reload

    def ask(self, function, argument=None):
        return self.page.evaluate(function, argument)


class SeleniumTab:
    def __init__(self, driver):
        self.driver = driver
        self.open, self.reload, self.back = driver.get, driver.refresh, driver.back

    def ask(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def tap(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()


def _program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise Missing(f"{names[0]} was not found: .ci/run installs it")


@contextmanager
def _tab(driver):
    with driver:
        tab = SeleniumTab(driver)
        driver.set_window_size(*SIZE)
        # The window's size includes its bars.
        inner = tab.ask("() => [innerWidth, innerHeight]")
        driver.set_window_size(*(2 * want - has for want, has in zip(SIZE, inner, strict=True)))
        yield tab


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    # With a driver's path given, Selenium fetches none.
    with _tab(webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))) as tab:
        yield tab


@contextmanager
def webkit():
    driver, options = _program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    options.binary_location = _program(
        "MiniBrowser", *map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    )
    options.add_argument("--automation")
    with _display() as display:
        service = webdriver.WebKitGTKService(driver, env=os.environ | {"DISPLAY": display})
        with _tab(webdriver.WebKitGTK(options, service)) as tab:
            yield tab


@contextmanager
def _display():
    """WebKitGTK has no headless mode."""
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


def wait_for(tab, function, argument=None, seconds=120):
    """What `function` gives, once that is true. The page may be reloading meanwhile."""

    def answer():
        try:
            return tab.ask(function, argument)
        except WebDriverException:
            return None

    try:
        return wait_until(answer, f"{function} of {argument}", seconds)
    except AssertionError as error:
        error.add_note(f"The page says: {tab.ask('() => document.body.innerText')}")
        raise
