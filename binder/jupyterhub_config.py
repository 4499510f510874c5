"""A hub for a whole school. docs/hosting.md has the steps."""

import os
import sys
from pathlib import Path

from triominos.hosting.server.kernels import KERNEL_CLASS
from triominos.lessons.files import packaged

c = get_config()  # noqa: F821

# Each needs an account on this computer. An adult signs each tablet in, once in two weeks.
c.Authenticator.allowed_users = {f"tablet{n}" for n in range(1, 31)}
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = os.environ["TRIOMINOS_HUB_PASSWORD"]

c.Spawner.cmd = [str(Path(sys.prefix, "bin", "jupyterhub-singleuser"))]
c.Spawner.notebook_dir = str(packaged())
c.Spawner.default_url = "/triominos/menu.ipynb"
c.Spawner.args = [
    f"--MappingKernelManager.kernel_manager_class={KERNEL_CLASS}",
    # An idle kernel in JupyterLab ends after ten minutes, and an unused server after an hour.
    "--MappingKernelManager.cull_idle_timeout=600",
    "--ServerApp.shutdown_no_activity_timeout=3600",
    "--LabApp.expose_app_in_browser=True",
    # Each of these would contact another host.
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]
