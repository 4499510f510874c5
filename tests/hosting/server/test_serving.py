import signal
import socket
import sys
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import psutil
import pytest

from harness.servers import running, serving, wait_until
from tests.helpers.servers import listening


def get(url, data=None, cookies=None):
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(cookies))
    try:
        with opener.open(Request(url, data), timeout=60) as response:
            return response.status, response.read().decode()
    except HTTPError as refusal:
        return refusal.code, refusal.read().decode()


def five_kernel_sockets(server):
    found = server.of_kernels(lambda kernel: kernel.net_connections("unix"))
    sockets = {Path(c.laddr) for each in found for c in each if c.laddr}
    return len(sockets) >= 5 and sockets


def test_the_home_and_the_menu_are_served_without_code_on_loopback_behind_a_token(tmp_path):
    with serving(tmp_path, "--no-browser", "--port", 0) as server:
        for address in (server.address, server.url("")):
            assert "Triominos for the teacher" in get(address)[1]
        status, page = get(server.url("triominos/menu.ipynb"))
        assert (status, 'href="play.ipynb"' in page, "show_sum" in page) == (200, True, False)
        assert listening(server) == {"127.0.0.1"}
        for path in ("", "triominos/play.ipynb", "triominos/home.ipynb?token=wrong"):
            status, page = get(f"{server.origin}/{path}")
            assert (status, "needs the full address" in page) == (403, True)
        (tmp_path / "secret.ipynb").write_text('{"cells": []}')
        for path in ("missing", "../pyproject", f"{'..%2f' * 12}{tmp_path}/secret", "%2fetc/a"):
            status, page = get(server.url(f"triominos/{path}.ipynb"))
            assert (status, "no such page" in page) == (404, True)
        status, page = get(server.url("triominos/explore-fair.ipynb"))
        assert (status, "JupyterLab" in page) == (422, True)


@pytest.mark.parametrize("lab", [[], ["--lab"]], ids=["pages", "lab"])
def test_an_address_that_was_printed_before_still_opens(tmp_path, lab):
    query = "?code=YFD4V83D&lang=nl&token="
    with serving(tmp_path, *lab, "--no-browser", "--port", 0) as server:
        opener = build_opener(ProxyHandler({}))
        with opener.open(f"{server.origin}/voila/render/play.ipynb{query}{server.token}") as page:
            assert page.url == f"{server.origin}/triominos/play.ipynb{query}{server.token}"
            assert "data-widget" in page.read().decode()


@pytest.mark.parametrize("lab", [[], ["--lab"]], ids=["pages", "lab"])
def test_stopping_leaves_no_kernel_and_no_noise_and_a_page_can_come_back(tmp_path, lab):
    cookies, addresses = CookieJar(), set()
    hang_up = getattr(signal, "SIGHUP", signal.SIGINT)
    for port, how in ((["--port", 0], signal.SIGINT), ([], hang_up)):
        with serving(tmp_path, *lab, "--no-browser", *port) as server:
            # The second time, the browser has only its cookie.
            token = f"?token={server.token}" if port else ""
            status, page = get(f"{server.origin}/triominos/menu.ipynb{token}", cookies=cookies)
            assert (status, 'href="play.ipynb"' in page) == (200, True)
            addresses.add(server.address)
            sockets = set()
            if lab:
                assert get(server.url("api/kernels"), b"")[0] == 201
            if lab and sys.platform != "win32":
                # Not ports, which another program may take before the kernel does.
                sockets = wait_until(lambda own=server: five_kernel_sockets(own), "the kernel")
            kernels = server.kernels()
            assert server.stop(how) == 0
            assert [each for each in sockets if each.parent.exists()] == []
            wait_until(lambda own=kernels: not running(own), "the kernels to end")
            assert server.output.strip().endswith("Press Ctrl-C here to stop.")
            assert "Warning" not in server.output
    assert len(addresses) == 1


def test_a_kernel_is_heard_in_the_terminal_until_it_is_told_to_end(tmp_path):
    source = (
        "import atexit, os, pathlib\n"
        "os.write(2, b'first words\\n')\n"
        f"atexit.register(pathlib.Path({str(tmp_path / 'ended')!r}).touch)\n"
        "atexit.register(os.write, 2, b'last words\\n')"
    )
    (startup := tmp_path / ".ipython/profile_default/startup").mkdir(parents=True)
    (startup / "noisy.py").write_text(source)
    with serving(tmp_path, "--lab", "--folder", tmp_path, "--no-browser", "--port", 0) as server:
        get(server.url("api/kernels"), b"")
        wait_until(lambda: "first words" in server.output, "the kernel's words")
    assert (tmp_path / "ended").exists()
    assert "last words" not in server.output


def test_a_kernel_starts_where_the_temporary_folder_is_too_deep_for_a_socket(tmp_path):
    (deep := tmp_path / ("deep" * 25)).mkdir()
    env = {"TMPDIR": str(deep)}
    with serving(tmp_path, "--lab", "--no-browser", "--port", 0, env=env) as server:
        assert get(server.url("api/kernels"), b"")[0] == 201
        ask = psutil.Process.net_connections
        wait_until(lambda: any(server.of_kernels(ask)), "the kernel to open its ports")


def test_a_busy_port_is_passed_over_and_a_free_one_is_used_with_a_new_token(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with serving(tmp_path, "--no-browser", "--port", port) as server:
            assert server.port != port
            assert f"Port {port} is not free" in server.output
    with serving(tmp_path, "--no-browser", "--port", port, "--new-token") as again:
        assert again.port == port
        old = f"{again.origin}/triominos/menu.ipynb?token={server.token}"
        assert get(old)[0] == 403


def test_the_browser_is_sent_to_the_address(tmp_path):
    opened = tmp_path / "opened"
    (tmp_path / "browser.py").write_text(
        f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])"
    )
    env = {"BROWSER": f'"{sys.executable}" browser.py %s'}
    with serving(tmp_path, "--port", 0, env=env) as server:
        assert (
            wait_until(lambda: opened.exists() and opened.read_text(), "a browser")
            == server.address
        )


def test_lab_serves_the_teachers_copies_behind_a_token(tmp_path):
    with serving(tmp_path, "--lab", "--no-browser", "--port", 0) as server:
        assert (tmp_path / "triominos-notebooks/play.ipynb").is_file()
        assert get(server.url("api/contents/play.ipynb"))[0] == 200
        assert get(f"{server.origin}/api/contents/play.ipynb")[0] == 403
        assert '"exposeAppInBrowser": true' in get(server.address)[1]
        assert listening(server) == {"127.0.0.1"}
