"""`triominos --lab`: JupyterLab, on a teacher's own copies of the notebooks."""

import logging
import os
from pathlib import Path

from jupyterlab.labapp import LabApp
from tornado.httpclient import AsyncHTTPClient

from triominos.hosting.addresses import MENU
from triominos.lessons.own import copy_to
from triominos.teacher.record import RECORD_VARIABLE, record_in
from .kernels import KERNEL_CLASS, KERNEL_ENCRYPTION
from .keys import Keys
from .running import LOOPBACK, announce, choose_port, local_address, on_stop_signal

# Without these settings, JupyterLab would contact other hosts.
_STAY_HOME = [
    f"--LabApp.app_settings_dir={Path(__file__).with_name('lab_settings')}",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]


def serve_lab(folder: Path, port: int | None, open_browser: bool, new_token: bool) -> None:
    edited = copy_to(folder)
    os.environ[RECORD_VARIABLE] = str(record_in(folder))
    print(f"Your notebooks are in {folder}")
    if edited:
        print(f"Kept with your edits: {', '.join(edited)}. Delete one to get a fresh copy.")
    # Jupyter's parts warn about each other's old settings, which is nothing to a teacher.
    logging.captureWarnings(True)
    keys = Keys.load("lab", new_token)
    server = LabApp.initialize_server(
        [
            f"--ServerApp.root_dir={folder}",
            f"--ip={LOOPBACK}",
            f"--port={choose_port(port, keys)}",
            f"--IdentityProvider.token={keys.token}",
            f"--ServerApp.cookie_secret={keys.cookie_secret}",
            "--ServerApp.base_url=/",
            f"--MappingKernelManager.kernel_manager_class={KERNEL_CLASS}",
            f"--MappingKernelManager.transport_encryption={KERNEL_ENCRYPTION}",
            # The Wake it up button needs this to run the notebook again.
            "--LabApp.expose_app_in_browser=True",
            "--no-browser",
            "--allow-root",
            "--log-level=ERROR",
            "--LabApp.log_level=ERROR",
            *_STAY_HOME,
        ]
    )
    server.io_loop.add_callback(_announce, server.port, keys.token, open_browser)
    on_stop_signal(lambda _signal: server.stop())
    server.start()


async def _announce(port: int, token: str, open_browser: bool) -> None:
    """The address is announced only once the server answers."""
    login = f"http://{LOOPBACK}:{port}/login"
    await AsyncHTTPClient().fetch(login, follow_redirects=False, raise_error=False)
    announce(local_address(port, f"lab/tree/{MENU}", token), open_browser)
