"""Runs binder/jupyterhub_config.py on a real hub, on loopback, with two teachers. It needs npm."""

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
from harness.classroom import with_a_badge
from harness.game_page import GamePage
from harness.installing import copy_repository, run
from harness.servers import Server, wait_until
from triominos import new_game
from .browsing import a_browser, a_tablet
from .crowd import memory
from .measuring import Options, Table

PASSWORD = secrets.token_hex(8)
TEACHERS = ("room1", "room2")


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
        # These need no accounts, which a benchmark has no business making.
        "--JupyterHub.authenticator_class=shared-password",
        f"--SharedPasswordAuthenticator.user_password={PASSWORD}",
        *(f"--Authenticator.allowed_users={name}" for name in TEACHERS),
        "--JupyterHub.spawner_class=simple",
        f"--SimpleLocalProcessSpawner.home_dir_template={folder}/{{username}}",
        *(f"--Spawner.env_keep={name}" for name in ("PATH", "TRIOMINOS_SEED")),
        f"--Spawner.cmd={scripts / 'jupyterhub-singleuser'}",
        "--Spawner.cmd=--allow-root",
    ]
    env = {
        "PATH": f"{folder / 'node_modules/.bin'}{os.pathsep}{os.environ['PATH']}",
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


def start_a_class(teacher: Page, hub: Server, name: str) -> str:
    """Gives the children's address."""
    teacher.goto(hub.origin)
    teacher.get_by_label("Username").fill(name)
    teacher.get_by_label("Password").fill(PASSWORD)
    teacher.keyboard.press("Enter")
    teacher.wait_for_url(f"{hub.origin}/user/{name}/triominos/home.ipynb*")
    teacher.get_by_label("Today's lesson").select_option(label="The game")
    expect(teacher.get_by_role("heading", name="The game")).to_be_visible()
    with teacher.expect_popup() as projector:
        teacher.get_by_role("button", name="Start the class").click()
    return "http://" + projector.value.locator("#address").inner_text()


def measure(_options: Options) -> bool:
    if not shutil.which("npm"):
        sys.exit("The hub's proxy needs Node.js and npm, which are not on the PATH.")
    with (
        tempfile.TemporaryDirectory() as folder,
        a_hub(Path(folder)) as hub,
        a_browser() as browser,
    ):
        used = [memory(hub)]
        for name in TEACHERS:
            with a_tablet(browser, hub.origin) as teacher, a_tablet(browser, hub.origin) as child:
                child.add_init_script(with_a_badge())
                child.goto(start_a_class(teacher, hub, name))
                expect(teacher.locator(".child")).to_have_count(1)
                expect(child.locator("#badge img")).to_be_visible()
                expect(child.locator("#starting")).to_be_hidden()
                screen, game = GamePage(child), new_game(seed=SEED)
                screen.move(move := game.legal_moves[0])
                screen.press(game.play(move).scores[0])
                expect(teacher.locator(".child .right")).to_have_count(1)
                used.append(memory(hub))
                # The tablet has no account, and so no way into the teacher's pages.
                child.goto(teacher.url)
                expect(child.get_by_label("Password")).to_be_visible()
    hub_alone, with_one, with_two = used
    table = Table(measured="PSS", baseline="The hub and its proxy")
    table.row("The second teacher's server, with one tablet", "MB", with_two - with_one, hub_alone)
    return table.within_limits
