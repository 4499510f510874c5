"""The static site in Chromium, in turns with the release's: its start, download and memory."""

import gzip
import json
import re
import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Playwright, sync_playwright

from harness.engines import PlaywrightTab
from harness.journey import Journey
from harness.servers import wait_until
from harness.site import file_server
from .browsing import first_button, new_tablet
from .measuring import Options, Table, medians, ours, the_release

LESSON = "03-doubles.html#Warm-up"
# The release's page hides its service worker from JupyterLite, so this notes it first.
SEE_WORKERS = "window.workers = navigator.serviceWorker"
SITE_IS_KEPT = "async () => (await workers.getRegistration())?.active?.state === 'activated'"
# Python writes all of its bytecode in one transaction, so any file means every file.
BYTECODE_IS_KEPT = """async () => {
    const result = (request) => new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
    });
    const found = (await indexedDB.databases()).find(({ name }) => name.includes("bytecode"));
    if (!found) return false;
    const database = await result(indexedDB.open(found.name));
    const files = await result(database.transaction("FILE_DATA").objectStore("FILE_DATA").count());
    database.close();
    return files > 0;
}"""


class Visits(NamedTuple):
    first: float
    new_tab: float
    megabytes: float


def gzipped(site: Path, names: set[str]) -> float:
    """Gives the megabytes that a host would send, if it gzips each file that gets smaller by it."""
    files = {site / re.split("[?#]", name)[0] for name in names}
    contents = [each.read_bytes() for each in files if each.is_file()]
    return sum(min(len(each), len(gzip.compress(each, 6))) for each in contents) / 1e6


def kept_files(site: Path) -> set[str]:
    return set(json.loads(re.search(r"\{.*\}", (site / "service-worker.js").read_text())[0]))


def visit(playwright: Playwright, site: Path, keeps: list[str]) -> Visits:
    """`keeps` has the scripts that say whether the browser has kept all that it will."""
    with file_server(site) as host, new_tablet(playwright) as (page, _browser):
        asked = set()
        page.on("request", lambda request: asked.add(request.url.removeprefix(f"{host}/")))
        page.add_init_script(SEE_WORKERS)
        first = first_button(page, f"{host}/{LESSON}")
        needed = set(asked)
        wait_until(lambda: all(map(page.evaluate, keeps)), "the site to be kept", 180)
        new_tab = page.context.new_page()
        page.close()
        return Visits(first, first_button(new_tab, f"{host}/{LESSON}"), gzipped(site, needed))


def tab_memory(playwright: Playwright, site: Path, lessons: int) -> float:
    """Gives the private memory of the tab's process, which has Python's worker too."""
    with file_server(site) as host, new_tablet(playwright) as (page, browser):
        page.goto(f"{host}/")
        # The guard against double taps would only make the run longer.
        page.add_style_tag(content=".tri-shield { display: none }")
        for _ in range(lessons):
            page.get_by_role("link", name="Lessons").click()
            page.get_by_role("link", name="3. Doubles").click()
            Journey(PlaywrightTab(page)).lesson(3)
            page.get_by_role("link", name="Menu").click()
            page.evaluate("localStorage.clear(); sessionStorage.clear()")
        processes = browser.children(recursive=True)
        tabs = [each for each in processes if "--type=renderer" in " ".join(each.cmdline())]
        return max(each.memory_full_info().uss for each in tabs) / 1e6


def measure(options: Options) -> bool:
    release, its_site = the_release(options.cache), options.cache / "site"
    if not (its_site / "service-worker.js").exists():
        release.build_site(its_site)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        our_site = Path(folder, "site")
        ours().build_site(our_site)
        sites = [our_site, its_site]
        keeps = {our_site: [SITE_IS_KEPT, BYTECODE_IS_KEPT], its_site: [SITE_IS_KEPT]}
        visits = {site: [] for site in sites}
        for site in sites * options.rounds(3):
            visits[site].append(visit(playwright, site, keeps[site]))

        table = Table()
        name = "The first button, on a first visit"
        table.row(name, "s", *medians(visits, "first"), most_ratio=0.7)
        name = "The first button in a new tab, once the site is kept"
        table.row(name, "s", *medians(visits, "new_tab"), most_ratio=0.5)
        table.row("The first download, gzipped", "MB", *medians(visits, "megabytes"), most=8)
        whole = [gzipped(site, kept_files(site)) for site in sites]
        table.row("All that the browser keeps, gzipped", "MB", *whole, most=15)
        # The release's lesson takes other taps, so it cannot be the baseline of a whole lesson.
        print()
        memory, lessons = Table(measured="Three lessons", baseline="One"), options.size(3, small=1)
        used = [tab_memory(playwright, our_site, count) for count in (lessons, 1)]
        memory.row("A tab's memory", "MB", *used, most=250)
    return table.within_limits and memory.within_limits
