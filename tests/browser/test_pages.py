import re

from playwright.sync_api import expect

from harness import SEED
from harness.chromium import run_all_in_lab
from harness.classroom import address_for, with_a_badge
from harness.game_page import GamePage
from harness.lesson_page import LessonPage
from harness.servers import a_class, serving
from triominos import Rules, new_game
from .axe import violations
from .comparing import play_to_the_end
from .fit import undrawn_icons
from .hosts import RequestLog


def test_each_page_leads_back_to_the_menu_on_one_socket_and_with_no_kernel(page, tmp_path):
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    with serving(tmp_path, "--no-browser", "--port", 0) as server:
        page.goto(server.url("triominos/menu.ipynb"))
        cards, house = page.locator(".celltag_card a"), page.get_by_role("link", name="Menu")
        expect(cards).to_have_count(8)
        assert violations(page) == []
        for number in range(8):
            cards.nth(number).click()
            assert house.bounding_box() == {"x": 0, "y": 0, "width": 90, "height": 48}
            expect(page.locator("#starting")).to_be_hidden()
            assert violations(page) == []
            house.click()
        expect(page.get_by_role("heading", name="Triominos")).to_be_visible()
        page.go_back()
        expect(page.locator("img:visible")).to_have_count(6)
        assert (len(sockets), server.kernels()) == (1, [])


def test_in_a_class_a_child_has_nothing_of_the_adults_and_a_house_to_the_work(page, tmp_path):
    page.add_init_script(with_a_badge())
    with a_class(tmp_path, 3) as server:
        page.goto(server.address)
        expect(page.get_by_role("link", name="Begin")).to_be_visible()
        expect(page.get_by_label("Language")).to_be_visible()
        notes = page.get_by_text(re.compile("^Notes")).filter(visible=True)
        expect(notes).to_have_count(0)
        screen, house = LessonPage(page), page.get_by_role("link", name="My work")
        screen.open_part("Show")
        house.tap()
        screen.at_part("Start")
        with page.context.new_page() as teacher:
            teacher.goto(address_for(server, "Teacher"))
            teacher.get_by_role("button", name="Try", exact=True).tap()
            screen.at_part("Try")
        screen.open_part("Start")
        house.tap()
        screen.at_part("Try")
        assert violations(page) == []


def test_the_request_log_axe_and_the_check_of_icons_can_each_fail(page, server):
    """Told that its own host is another one, the log must object to all that this page asks."""
    asked = RequestLog(page.context)
    with page.context.new_page() as tab:
        with tab.expect_websocket():
            tab.goto(server.address)
        assert {url.partition(":")[0] for url in asked.beyond("school")} == {"http", "ws"}
        tab.goto("about:blank")
    page.goto(server.address)
    page.evaluate(
        """document.body.insertAdjacentHTML("beforeend", '<i class="fa fa-unicorn"></i>')"""
    )
    assert undrawn_icons(page) == ["not in icons.json: fa fa-unicorn"]
    page.set_content("<button></button>")
    assert "button-name: <button></button>" in violations(page)


def test_a_game_is_played_to_its_end_in_a_dark_jupyterlab_and_the_notebook_is_saved(page, tmp_path):
    settings = tmp_path / ".jupyter/lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True)
    (settings / "themes.jupyterlab-settings").write_text('{"theme": "JupyterLab Dark"}')
    with serving(tmp_path, "--lab", "--no-browser", "--port", 0) as server:
        page.goto(server.address)
        expect(page.locator("body")).to_have_attribute("data-jp-theme-name", "JupyterLab Dark")
        page.get_by_role("link", name="Play", exact=True).click()
        run_all_in_lab(page, "play.ipynb")
        screen = GamePage(page)
        expect(screen.prompt).to_have_css("color", "rgb(34, 34, 59)")
        assert violations(page, ".tri") == []
        screen.open(game := new_game(rules=Rules(target=30), seed=SEED))
        assert play_to_the_end(screen, game) == screen.download()
        expect(page.get_by_text("Jupyter news")).to_have_count(0)

        page.evaluate("jupyterapp.commands.execute('docmanager:save')")
        page.evaluate("jupyterapp.commands.execute('notebook:shutdown-kernel')")
        page.reload()
        expect(page.locator(".jp-OutputArea img:visible").first).to_be_visible()
        assert "model not found" not in page.inner_text("body")
