"""Voilà's settings and kernels, under a class's own routes."""

import os
import sys
from contextlib import suppress

from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila

from ..kernels import KERNEL_ENCRYPTION, STAY_DEAD
from ..keys import Keys
from ..notebooks import packaged
from . import forking, scripts
from .door import Door
from .kernels import ClassKernel
from .routes import routes

# A kernel takes some thirty, and a Mac allows 256 in all.
_OPEN_FILES = 10240


def build(keys: Keys, port: int, connection_dir: str) -> Voila:
    """Its `app` is ready to listen."""
    _allow_many_files()
    config = Config(
        VoilaConfiguration={"template": "triominos", "attempt_fix_notebook": False},
        MappingKernelManager={
            "kernel_manager_class": f"{ClassKernel.__module__}.{ClassKernel.__name__}",
            "transport_encryption": KERNEL_ENCRYPTION,
            "allow_tracebacks": False,
        },
        KernelRestarter=STAY_DEAD,
    )
    voila = Voila(
        config=config,
        config_file_paths=[],
        root_dir=str(packaged()),
        token=keys.token,
        log_level="CRITICAL",
    )
    voila.initialize([])
    voila.connection_dir = connection_dir
    settings = voila.init_settings() | {
        "identity_provider": Door(keys),
        "cookie_secret": keys.cookie_secret,
        "port": port,
        # Or each refusal would be printed as an error.
        "log_function": lambda _handler: None,
        # A tablet that has dropped off the network is missed in half a minute.
        "ws_ping_interval": 10_000,
        "ws_ping_timeout": 30_000,
    }
    files = scripts.index(
        {
            "/voila/static": voila.static_paths,
            "/voila/templates/triominos/static": voila.static_paths,
            "/voila/labextensions": voila.labextensions_path,
        }
    )
    voila.app = Application(routes(files), **settings)
    return voila


def set_up_kernels(language: str | None) -> None:
    # numpy would give each kernel a thread for every core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if language:
        os.environ["TRIOMINOS_LANGUAGE"] = language
    if forking.FORKS:
        forking.start_warm_parent()


def _allow_many_files() -> None:
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
        if 0 <= now < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
