"""The browser's storage and the offline copy, in empty pages with no Python behind them."""

import json
import os
import time
from importlib.resources import files

import pytest

from harness.servers import wait_until
from harness.site import file_server
from triominos.screens.browser import module
from .tablets import FILL

PACKAGE = files("triominos")
DAY_MS = 24 * 60 * 60 * 1000


@pytest.fixture
def visit(page):
    """Opens an address in the same tab. With `site`, it is a static site's page."""
    script = module("resuming/storage")

    def opened(path, site=False):
        html = f"<body {'data-site' if site else ''}><script>{script}</script>"
        page.route("**/*", lambda route: route.fulfill(body=html, content_type="text/html"))
        page.goto(f"http://127.0.0.1{path}")

    return opened


def write(page, name, work):
    keep = """([name, work]) => {
        const store = new Shelf(name, false);
        store.read();
        return store.write(work, true);
    }"""
    return page.evaluate(keep, [name, json.dumps({"state": work})])


def read(page, name):
    entry = page.evaluate("(name) => new Shelf(name, false).read()", name)
    return entry and json.loads(entry["work"])["state"]


def close_the_tab(page):
    page.evaluate("sessionStorage.clear()")


def plant(page, key, work, days_ago=0):
    """An entry as the first releases wrote it."""
    at = int(time.time() * 1000) - days_ago * DAY_MS
    entry = {"id": f"{at}-a", "at": at, "part": "", "begun": True}
    text = json.dumps(entry | {"work": json.dumps({"state": work})})
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def test_all_work_is_kept_while_there_is_room(page, visit):
    visit("/play")
    plant(page, "triominos-work:play", "last year's", days_ago=400)
    page.evaluate("""() => {
        for (let n = 0; n < 200; n++)
            new Shelf(`part-${n}`, false).write(`{"state":${n}}`, true);
    }""")
    close_the_tab(page)
    assert read(page, "play") == "last year's"
    every = "[...Array(200).keys()].filter((n) => new Shelf(`part-${n}`, false).read()).length"
    assert page.evaluate(every) == 200


@pytest.mark.parametrize(
    ("full", "after_a_reload", "in_a_new_tab"),
    [
        (["localStorage"], "a longer one", "short"),
        (["sessionStorage"], "a longer one", "a longer one"),
        (["localStorage", "sessionStorage"], "short", "short"),
    ],
)
def test_full_storage_gives_the_newest_copy_that_fitted(
    page, visit, full, after_a_reload, in_a_new_tab
):
    visit("/play")
    write(page, "play", "short")
    for name in full:
        page.evaluate(FILL, name)
    kept = write(page, "play", "a longer one")
    assert kept["safe"] == (after_a_reload != "short")
    assert kept["lasting"] == (in_a_new_tab != "short")
    assert read(page, "play") == after_a_reload
    close_the_tab(page)
    assert read(page, "play") == in_a_new_tab


def test_only_this_sites_long_unused_work_makes_room_and_no_more_than_is_needed(page, visit):
    visit("/play")
    ages = {"last-week": 7, "spring": 100, "winter": 200}
    for name, days in ages.items():
        plant(page, f"triominos-work:{name}", "x" * 500, days)
    plant(page, "triominos-work/a-site/:play", "x" * 500, 300)
    page.evaluate(FILL, "localStorage")
    assert write(page, "play", "new") == {"safe": True, "lasting": True, "madeRoom": True}
    assert [name for name in ages if read(page, name)] == ["last-week", "spring"]
    assert not write(page, "play", "x" * 5000)["lasting"]
    assert read(page, "last-week")
    visit("/a-site/play.html", site=True)
    assert read(page, "play") == "x" * 500


def test_each_site_under_one_origin_has_its_own_work(page, visit):
    folders = ["/", "/year 1/", "/year 1/spring/", "/year 2/"]
    for folder in folders:
        visit(f"{folder}play.html", site=True)
        assert read(page, "play") is None
        write(page, "play", folder)
    close_the_tab(page)
    for folder in folders:
        for name in ("", "play", "index.html?lang=nl#Try"):
            visit(folder + name, site=True)
            assert read(page, "play") == folder


def test_a_servers_pages_share_their_work_whatever_their_paths(page, visit):
    visit("/triominos/play.ipynb")
    plant(page, "triominos-work:play", "begun")
    for path in ("/triominos/play.ipynb", "/lab/tree/mine/play.ipynb", "/play"):
        visit(path)
        assert read(page, "play") == "begun"


def test_work_from_before_sites_were_told_apart_opens_in_each_of_them(page, visit):
    visit("/one/play.html", site=True)
    plant(page, "triominos-work:play", "old")
    assert read(page, "play") == "old"
    write(page, "play", "carried on")
    close_the_tab(page)
    assert read(page, "play") == "carried on"
    visit("/two/play.html", site=True)
    assert read(page, "play") == "old"


def test_a_site_inside_another_leaves_the_outer_ones_offline_copy_alone(page, tmp_path):
    worker = (PACKAGE / "hosting/site/service-worker.js").read_text(encoding="utf-8")
    offline = (PACKAGE / "hosting/site/home_screen.js").read_text(encoding="utf-8")
    script = f"""{offline}
        keepOffline();
        dispatchEvent(new Event("triominos-whole"));"""

    def publish(folder, build):
        (tmp_path / folder).mkdir(exist_ok=True)
        html = f"{build}<b id=offline></b><script>{script}</script>"
        (tmp_path / folder / "index.html").write_text(html)
        # The file server dates a file only to the second, and a new build must look newer.
        os.utime(tmp_path / folder / "index.html", (0, 1e9 + 10 * int(build[-1])))
        start = f"const [BUILD, FILES] = {json.dumps([build, {'index.html': ''}])};\n"
        (tmp_path / folder / "service-worker.js").write_text(start + worker)

    def wait_for(scope, which, state):
        asked = f"navigator.serviceWorker.getRegistration('{scope}')"
        found = f"{asked}.then((it) => it?.scope.endsWith('{scope}') && it.{which}?.state)"
        wait_until(lambda: page.evaluate(found) == state, f"a worker to be {state}")

    publish("outer", "outer-1")
    publish("outer/inner", "inner-1")
    with file_server(tmp_path) as host:
        page.goto(f"{host}/outer/")
        wait_for("/outer/", "active", "activated")
        publish("outer", "outer-2")
        # Under another name, since the file server dates a file only to the second.
        (tmp_path / "outer/service-worker.js").rename(tmp_path / "outer/newer.js")
        page.evaluate("navigator.serviceWorker.register('newer.js').then(() => {})")
        wait_for("/outer/", "waiting", "installed")

        # The outer site is still open, and may be in the middle of a lesson.
        page = page.context.new_page()
        page.goto(f"{host}/outer/inner/")
        wait_for("/outer/inner/", "active", "activated")
        builds = [name.split()[-1] for name in page.evaluate("caches.keys()")]
    assert builds == ["outer-1", "outer-2", "inner-1"]
