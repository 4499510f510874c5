"""Voilà's settings and kernels, under a class's own routes."""

from typing import Any

from tornado.web import Application

from ..lessons.files import packaged
from ..serving.keys import Keys
from ..serving.voila_adapter import Server
from . import scripts
from .guard import TokenGuard
from .routes import routes


def build(keys: Keys, port: int, connection_dir: str) -> Application:
    voila = Server(
        {"allow_tracebacks": False},
        routes=[],
        elsewhere=lambda _address: None,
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
        "websocket_ping_interval": 10,
    }
    settings["page_config"] = voila.page_config(settings)
    return Application(routes(scripts.index(voila.script_folders())), **settings)
