"""A whole class on one Binder, from its launch to the next one."""

import signal
from urllib.parse import urlsplit

from playwright.sync_api import expect

from harness import SEED
from harness.children import begin, right, wrong_first
from harness.installing import PREFIX
from harness.lesson_page import LessonPage
from harness.relay import Relay
from .axe import violations
from .classes import agree_to, pick_badge, start_the_class
from .tablets import tablet

_TRY_A_SOCKET = """(address) => new Promise((say) => {
    const socket = new WebSocket(address);
    socket.onopen = () => say("open");
    socket.onerror = () => say("refused");
})"""
_THE_TEACHERS = (
    *("lab", "api/contents", "api/kernels", "api/terminals", "files/README.md"),
    *("files/notebooks/class-record.sqlite", "triominos/notebooks/home.ipynb"),
    *("triominos/notebooks/class-record.ipynb", "triominos/teacher/badge-cards-a4.pdf"),
    *("class/teacher", "class/projector"),
)


def socket_is(page, address):
    return page.evaluate(_TRY_A_SOCKET, address.replace("http", "ws", 1))


def reaches_nothing_of_the_teachers(child, address):
    """The child's browser has the class's cookie, and tries its token too."""
    server, query = address.partition("class/")[0], urlsplit(address).query
    for path in _THE_TEACHERS:
        answer = child.request.get(f"{server}{path}?{query}", max_redirects=0)
        assert answer.status == 403 or "/login" in answer.headers.get("location", ""), path
    for path in ("triominos/teacher/socket", "triominos/socket/1234567", "class/teacher/socket"):
        assert socket_is(child, f"{server}{path}?{query}") == "refused", path


def teach_on_binder(browser, teacher, launched):
    """`launched` gives a new Binder's server, with nothing of any earlier one."""
    children = {"Fox heart": right, "Owl moon": wrong_first}
    with launched("monday") as server, Relay(server.port) as proxy:
        teacher.goto(f"{proxy.origin}/{PREFIX}?token={server.token}")
        teacher.get_by_label("Today's lesson").select_option(label="2. Count on")
        expect(teacher.get_by_role("heading", name="2. Count on")).to_be_visible()
        assert violations(teacher) == []
        projector, address = start_the_class(teacher)
        assert address.startswith(f"{proxy.origin}/{PREFIX}class/?token=")
        assert server.token not in address + projector.content()
        teacher.get_by_role("button", name="Exit ticket").tap()
        for badge, answering in children.items():
            with tablet(browser) as (child, _asked):
                child.goto(address)
                pick_badge(child, badge)
                LessonPage(child).work_through(begin(2, "exit_ticket", SEED + 2000), answering)
                reaches_nothing_of_the_teachers(child, address)
        expect(teacher.locator(".child", has_text="Ticket: ")).to_have_count(2)

        teacher.get_by_role("link", name="Class list").tap()
        expect(teacher.locator(".desk")).to_contain_text("it takes no names")
        teacher.get_by_role("link", name="The class now").tap()
        agree_to(teacher, "End the class")
        expect(teacher.locator(".urgent")).to_contain_text("Download this class")
        assert violations(teacher) == []
        assert teacher.request.get(address).status == 503
        projector.close()
        server.stop(signal.SIGKILL)

    with teacher.expect_download() as saving:
        teacher.locator("#lost").get_by_role("button", name="Download this class").tap()
    assert violations(teacher) == []

    with launched("tuesday") as server, Relay(server.port) as proxy:
        teacher.goto(f"{proxy.origin}/{PREFIX}?token={server.token}")
        for said in ("New tickets: 2.", "All of its answers were here already."):
            with teacher.expect_file_chooser() as choosing:
                teacher.get_by_role("button", name="Open a downloaded class").tap()
            choosing.value.set_files(saving.value.path())
            expect(teacher.locator("#notes")).to_contain_text(said)
        start_the_class(teacher)
        tickets = teacher.locator(".child small", has_text="Ticket: ")
        expect(tickets).to_have_text(["Ticket: 5/5", "Ticket: 0/5"])
