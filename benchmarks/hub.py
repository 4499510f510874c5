"""Runs binder/jupyterhub_config.py on a real hub, on loopback, with two users. It needs npm."""

import os
import secrets
import shutil
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import Page, expect

from harness import SEED
from harness.game_page import GamePage
from harness.installing import copy_repository, play_a_move, run
from harness.servers import Server, wait_until
from .browsing import a_browser, a_tablet
from .crowd import memory
from .measuring import Options, Table

PASSWORD = secrets.token_hex(8)


def free_origins(count: int) -> list[str]:
    with ExitStack() as held:
        taken = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [f"http://127.0.0.1:{each.getsockname()[1]}" for each in taken]


@contextmanager
def a_hub(folder: Path) -> Iterator[Server]:
    repository, scripts = copy_repository(folder / "repository"), folder / "environment/bin"
    run(sys.executable, "-m", "venv", scripts.parent)
    run(scripts / "pip", "install", repository, "jupyterhub")
    run("npm", "install", "--prefix", folder, "configurable-http-proxy")
    origin, hub, proxy = free_origins(3)
    flags = [
        f"--config={repository / 'binder/jupyterhub_config.py'}",
        f"--JupyterHub.bind_url={origin}",
        f"--JupyterHub.hub_bind_url={hub}",
        f"--ConfigurableHTTPProxy.api_url={proxy}",
        # This spawner needs no accounts, which a benchmark has no business making.
        "--JupyterHub.spawner_class=simple",
        f"--SimpleLocalProcessSpawner.home_dir_template={folder}/{{username}}",
        *(f"--Spawner.env_keep={name}" for name in ("PATH", "TRIOMINOS_SEED")),
        f"--Spawner.cmd={scripts / 'jupyterhub-singleuser'}",
        "--Spawner.cmd=--allow-root",
    ]
    env = {
        "PATH": f"{folder / 'node_modules/.bin'}{os.pathsep}{os.environ['PATH']}",
        "TRIOMINOS_HUB_PASSWORD": PASSWORD,
        "TRIOMINOS_SEED": str(SEED),
    }
    server = Server([scripts / "jupyterhub", *flags], folder / "hub", env)
    server.origin = origin
    try:
        wait_until(lambda: "JupyterHub is now running" in server.output, "the hub")
        yield server
    except Exception as error:
        error.add_note(f"The hub said:\n{server.output[-4000:]}")
        raise
    finally:
        server.stop()


def sign_in(page: Page, hub: Server, name: str, password: str = PASSWORD) -> None:
    page.goto(hub.origin)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(password)
    page.keyboard.press("Enter")


def measure(_options: Options) -> bool:
    if not shutil.which("npm"):
        sys.exit("The hub's proxy needs Node.js and npm, which are not on the PATH.")
    with (
        tempfile.TemporaryDirectory() as folder,
        a_hub(Path(folder)) as hub,
        a_browser() as browser,
        a_tablet(browser, hub.origin) as first,
        a_tablet(browser, hub.origin) as second,
    ):
        sign_in(first, hub, "tablet1", "not the password")
        expect(first.get_by_text("Invalid username or password")).to_be_visible()
        used = [memory(hub)]
        for name, page in {"tablet1": first, "tablet2": second}.items():
            sign_in(page, hub, name)
            page.wait_for_url(f"{hub.origin}/user/{name}/triominos/menu.ipynb*")
            expect(page.get_by_role("heading", name="Triominos")).to_be_visible()
            play_a_move(page)
            used.append(memory(hub))

        # The two games are separate, and one user cannot open the other's server.
        GamePage(first).next_turn()
        GamePage(first).at("choose")
        GamePage(second).at("result")
        assert second.goto(f"{hub.origin}/user/tablet1/triominos/menu.ipynb").status == 403
    hub_alone, with_one, with_two = used
    table = Table(measured="PSS", baseline="The hub and its proxy")
    table.row("The second user's server and game", "MB", with_two - with_one, hub_alone)
    return table.within_limits
