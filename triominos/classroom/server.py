"""Voilà's settings and kernels, under a class's own routes."""

import os
from typing import Any

from tornado.web import Application

from ..lessons.files import Notebook
from ..serving import forking
from ..serving.kernels import ClassKernel
from ..serving.keys import Keys
from ..serving.notebooks import packaged
from ..serving.voila_adapter import Renderer, Server
from . import scripts
from .guard import TokenGuard
from .routes import routes


def build(
    keys: Keys, port: int, connection_dir: str, notebook: str, content: Notebook
) -> tuple[Application, Renderer]:
    voila = Server(
        ClassKernel,
        {"allow_tracebacks": False},
        routes=[],
        # Serve the notebook as it was when the class began, whatever is saved meanwhile.
        elsewhere=lambda _address: content,
        root_dir=str(packaged()),
        token=keys.token,
        log_level="CRITICAL",
    )
    settings: dict[str, Any] = voila.settings_for_own_routes(connection_dir) | {
        "identity_provider": TokenGuard(keys),
        "cookie_secret": keys.cookie_secret,
        "port": port,
        # Log no requests, or each refused one would be printed as an error.
        "log_function": lambda _handler: None,
        # A tablet that has dropped off the network is missed in half a minute.
        "ws_ping_interval": 10_000,
        "ws_ping_timeout": 30_000,
    }
    files = scripts.index(voila.script_folders())
    return Application(routes(files), **settings), Renderer(voila, settings, notebook)


def set_up_kernels(language: str | None) -> None:
    # numpy would give each kernel a thread for every core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if language:
        os.environ["TRIOMINOS_LANGUAGE"] = language
    if forking.FORKS:
        forking.start_warm_parent()
