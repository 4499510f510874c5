"""A hub for a whole school. docs/hosting.md has the steps."""

import sys
from pathlib import Path

from triominos.hosting.server.kernels import KERNEL_CLASS

c = get_config()  # noqa: F821

# Each teacher signs in with their own account on this computer. The tablets need none.
c.Authenticator.allowed_groups = {"teachers"}

c.Spawner.cmd = [str(Path(sys.prefix, "bin", "jupyterhub-singleuser"))]
c.Spawner.default_url = "/triominos/home.ipynb"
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
