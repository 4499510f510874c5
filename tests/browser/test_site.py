"""The static site, under a prefix, from a file server that sends no special header."""

import json
import shutil
from urllib.parse import urlsplit

import openpyxl
import pypdfium2
import pytest
from playwright.sync_api import expect

from harness import SEED, chromium, engines
from harness.game_page import GamePage
from harness.journey import Journey
from harness.servers import wait_until
from harness.site import KEPT, build, file_server
from tests.helpers.paths import SAMPLES
from tests.helpers.score_sheets import EXPECTED, SHEETS
from triominos import Tile, from_code, new_game
from .axe import violations
from .tablets import PATIENCE_MS, VIEWPORT, download, press

pytestmark = pytest.mark.xdist_group("site")
PREFIX, CODE = "school/year 1", "YFD4V83D"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    made = tmp_path_factory.mktemp("host")
    own = shutil.copy(SAMPLES / "own-lesson.ipynb", made / "Mine #1.ipynb")
    build(made / PREFIX, own)
    return made


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def visit(page, *starts):
    """Opens the activity behind each link whose address starts so, and comes back."""
    for start in starts:
        page.locator(f"a[href^='{start}']:visible").first.click()
        expect(page.locator(".tri-keeper").first).to_be_attached()
        expect(page.locator("#starting")).to_be_hidden()
        page.go_back()


def moved(screen, game):
    screen.move(move := game.legal_moves[0])
    screen.at("sum")
    screen.press(Tile(move.face).sum)
    screen.next_turn()
    return screen.saved()


def test_a_lesson_and_a_move_and_then_the_rest_with_no_network(page, root):
    held, errors = [], []
    page.add_init_script("navigator.storage.persist = async () => (window.askedToPersist = true)")
    page.on("pageerror", lambda error: errors.append(error.message))
    page.route("**/python.bin", lambda route: held.append(route), times=1)
    with file_server(root) as host:
        page.goto(f"{host}/{PREFIX}/")
        expect(page.locator("img[src^='data:image/png']:visible")).to_have_count(7)
        assert violations(page) == []
        for link in page.locator("[cell-index] a[href]:visible").all():
            assert (root / PREFIX / link.get_attribute("href")).is_file()
        follow(page, "Lessons")
        follow(page, "3. Doubles")
        expect(page.get_by_role("link", name="Begin")).to_be_visible()
        expect(page.get_by_role("progressbar")).to_be_visible()
        wait_until(lambda: page.title() and held, "the download").pop().continue_()
        Journey(engines.PlaywrightTab(page)).lesson(3)
        follow(page, "Menu")
        page.get_by_role("link", name="Play", exact=True).click()
        (screen := GamePage(page)).open(game := new_game(seed=SEED))
        after = moved(screen, game)
        assert [turn.move.at for turn in after.turns] == [game.legal_moves[0].at]
        page.go_back()
        expect(page.get_by_text("Ready to use with no network")).to_be_visible()
        assert page.evaluate("window.askedToPersist")

    page.goto(f"{host}/{PREFIX}/play.html?lang=nl")
    page.locator(".tri-cover .tri-first").click()
    expect(GamePage(page).prompt).to_have_text("Uil, tik op een steen.")
    page.evaluate("history.pushState(null, '', './?lang=en')")
    page.reload()
    visit(page, "practice", "puzzles", "free-table", "real-tiles")
    follow(page, "Lessons")
    visit(page, "own-", "09-")
    follow(page, "Menu")
    follow(page, "For teachers")
    visit(page, "step-through", "result-codes")
    expect(page.get_by_role("link", name="Class record")).to_have_count(0)
    follow(page, "Mark score sheets")
    with page.expect_file_chooser() as choosing:
        press(page, "Open files")
    names = ["rows-name-once.csv", "rows-three-corners.xlsx"]
    choosing.value.set_files([SHEETS / name for name in names])
    expect(page.locator(".tri-shown-marks")).to_contain_text("6 children")
    with download(page, "Excel").open("rb") as file:
        rows = [*openpyxl.load_workbook(file, data_only=True)["Children"].values]
    assert [row[2] for row in rows[1:]] == [each["score"] for n in names for each in EXPECTED[n]]
    assert errors == []


def test_the_print_pack_is_there_in_each_language(root):
    listed = (root / PREFIX / "print.html").read_text(encoding="utf-8")
    packs = [*(root / PREFIX).glob("print/*.pdf")]
    assert [f'href="print/{each.name}"' in listed for each in packs] == [True] * 5
    with pypdfium2.PdfDocument(root / PREFIX / "print/triominos-nl-a4.pdf") as pdf:
        assert len(pdf) > 96
        assert "steen" in pdf[2].get_textpage().get_text_range()


def test_on_a_plain_http_host_a_damaged_download_is_fetched_afresh(browser, root):
    def damage(route):
        whole = bytearray(next((root / PREFIX).glob("build-*/python.bin")).read_bytes())
        whole[len(whole) // 2] ^= 1
        route.fulfill(body=bytes(whole))

    rules = ["--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server"]
    with file_server(root) as host, chromium.launch_beside(browser, *rules) as own:
        page = own.new_page(viewport=VIEWPORT)
        page.set_default_timeout(PATIENCE_MS)
        # The route that is added last answers first.
        page.route("**/python.bin", damage, times=1)
        page.route("**/python.bin", lambda route: route.abort(), times=1)
        page.route("**/python.bin", lambda route: route.fulfill(body="Sign in"), times=1)
        page.goto(f"http://school.test:{urlsplit(host).port}/{PREFIX}/play.html?code={CODE}")
        expect(page.get_by_text("Python did not arrive whole")).to_be_visible()
        page.get_by_role("button", name="Try again").click()
        assert GamePage(page).saved() == from_code(CODE)


BYTECODE = """async () => {
    const [{ name }] = await indexedDB.databases();
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open(name));
    const store = database.transaction(database.objectStoreNames[0]).objectStore(database.objectStoreNames[0]);
    const [names, files] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    return Object.fromEntries(names.map((name, n) => [name, +files[n].timestamp]));
}"""  # noqa: E501


def test_what_python_has_compiled_is_kept_and_not_compiled_again(page, root):
    def written(name):
        return [at for path, at in page.evaluate(BYTECODE).items() if f"/{name}.cpython" in path]

    with file_server(root) as host:
        page.goto(f"{host}/{PREFIX}/play.html")
        GamePage(page)
        first = wait_until(
            lambda: written("dataclasses") + written("games/play/screen"), "the bytecode"
        )
        assert (len(first), written("blocks")) == (2, [])
        page.goto(f"{host}/{PREFIX}/03-doubles.html")
        wait_until(lambda: written("blocks"), "the lesson's bytecode")
        assert written("dataclasses") + written("games/play/screen") == first


def test_an_icon_keeps_the_language_and_never_opens_a_pdf_in_its_own_window(page, root):
    page.add_init_script("""window.matchMedia = () => ({ matches: true });
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => (window.shared = await files[0].text())""")
    with file_server(root) as host:
        page.goto(f"{host}/{PREFIX}/")
        page.get_by_label("Language").select_option("nl")
        manifest = root / PREFIX / page.locator("link[rel=manifest]").get_attribute("href")
        assert json.loads(manifest.read_bytes())["start_url"] == "./?lang=nl"
        follow(page, "Voor de leraar")
        page.locator("a[href^='print.html']").first.click()
        follow(page, "A4")
        page.wait_for_function("window.shared?.startsWith('%PDF')")
        assert "print.html" in page.url


def test_the_licences_are_a_tap_away_and_a_browser_without_webassembly_is_told(page, root):
    with file_server(root) as host:
        page.goto(f"{host}/{PREFIX}/")
        follow(page, "Licences")
        for words in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE"):
            expect(page.locator("#cells")).to_contain_text(words)
        page.add_init_script("delete window.WebAssembly")
        page.reload()
        expect(page.get_by_role("heading")).to_have_text("This browser is too old for Triominos")


def test_a_new_build_replaces_the_old_only_once_it_is_whole_and_keeps_the_work(
    page, root, tmp_path
):
    def build_after_a_visit():
        page.evaluate("navigator.serviceWorker.getRegistration().then((kept) => kept.update())")
        settled = "navigator.serviceWorker.getRegistration().then((kept) => !kept.installing)"
        wait_until(lambda: page.evaluate(settled), "the update to end")
        page.reload()
        page.locator(".tri-cover .tri-first").wait_for()
        return page.locator("#build").get_attribute("data-build")

    [old] = (site := shutil.copytree(root / PREFIX, tmp_path / "site")).glob("build-*")
    with file_server(tmp_path) as host:
        page.goto(f"{host}/site/play.html?code={CODE}")
        after = moved(GamePage(page), from_code(CODE))
        wait_until(lambda: page.evaluate(KEPT), "the site to be kept")
        page.evaluate("caches.open('another site')")
        new = old.rename(site / "build-0123456789ab")
        for each in (*site.rglob("*.html"), *site.glob("manifest-*"), site / "service-worker.js"):
            each.write_bytes(each.read_bytes().replace(old.name.encode(), b"build-0123456789ab"))
        late = (new / "python.bin").rename(tmp_path / "late")
        assert build_after_a_visit() == old.name
        late.rename(new / "python.bin")
        # The page's own look for an update may be under way, and may have missed the file.
        wait_until(lambda: build_after_a_visit() == new.name, "the new build")
        page.locator(".tri-cover .tri-first").click()
        assert GamePage(page).saved() == after
        assert [name.split()[-1] for name in page.evaluate("caches.keys()")] == ["site", new.name]


def test_a_move_in_another_engine(root, tab):
    with file_server(root) as host:
        tab.open(f"{host}/{PREFIX}/play.html?code={CODE}")
        journey, move = Journey(tab), from_code(CODE).legal_moves[0]
        journey.move(move)
        journey.tap(".tri-number", Tile(move.face).sum)
        journey.shows(".tri-step-result")


def swipe_up(page):
    """A real finger's drag. Playwright's own scrolling is by script, and moves any page."""
    finger = page.context.new_cdp_session(page)

    def touch(kind, *heights):
        points = [{"x": 500, "y": y} for y in heights]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", 600)
    for y in range(560, 100, -40):
        touch("touchMove", y)
    touch("touchEnd")


def turn_the_wheel(page):
    page.mouse.move(500, 400)
    page.mouse.wheel(0, 600)


def press_page_down(page):
    page.keyboard.press("PageDown")


@pytest.mark.parametrize("scroll", [swipe_up, turn_the_wheel, press_page_down])
def test_the_foot_of_a_long_page_can_be_reached(page, root, scroll):
    def reached():
        scroll(page)
        return last.evaluate("link => link.getBoundingClientRect().bottom <= innerHeight")

    with file_server(root) as host:
        page.goto(f"{host}/{PREFIX}/how-to-play.html")
        expect(page.locator("#starting")).to_be_hidden()
        last = page.get_by_role("link", name="Play")
        expect(last).not_to_be_in_viewport()
        wait_until(reached, "the foot of the page", seconds=20)


@pytest.mark.parametrize(("touch_points", "on_an_ipad"), [(5, True), (0, False)])
def test_python_is_told_when_it_is_on_an_ipad(page, root, touch_points, on_an_ipad):
    """An iPad calls itself a Mac. Only its touch points differ, and a worker cannot see them."""
    page.add_init_script(f"""Object.defineProperties(navigator, {{
        platform: {{ value: "MacIntel" }}, maxTouchPoints: {{ value: {touch_points} }} }})""")
    with file_server(root) as host:
        page.goto(f"{host}/{PREFIX}/play.html?code={CODE}")
        assert GamePage(page).saved() == from_code(CODE)
        told = [worker.evaluate("navigator.userAgent") for worker in page.workers]
        assert any("iPad" in each for each in told) == on_an_ipad
