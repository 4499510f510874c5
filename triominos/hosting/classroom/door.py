"""The tablets' way in, and what stands before every route behind it."""

from collections.abc import Callable
from dataclasses import dataclass

from tornado.web import HTTPError

from triominos.hosting.server.handlers import Handler
from triominos.languages import known_language
from . import notices
from .served_class import ServedClass
from .steering import Steering


@dataclass
class Door:
    """It is open while it has a class. `note_activity` tells a Jupyter server that it is in use."""

    steering: Steering | None = None
    note_activity: Callable[[], object] = lambda: None


class InClass(Handler):
    """Each request belongs to the class that was under way when it came."""

    steering: Steering

    def initialize(self, door: Door) -> None:
        self._door = door

    def prepare(self) -> None:
        if not self._door.steering:
            raise HTTPError(503)
        self.steering = self._door.steering
        if not self.is_let_in():
            raise HTTPError(403)

    def is_let_in(self) -> bool:
        self.visitor = self.served.guard.visitor(self) or ""
        return bool(self.visitor)

    def check_origin(self, origin: str) -> bool:
        """For a socket. A proxy may change the Host header, so the class's own address counts."""
        own = origin.partition("://")[2] == self.request.host
        return own or self.served.address.startswith(f"{origin}/")

    @property
    def served(self) -> ServedClass:
        return self.steering.served

    @property
    def language(self) -> str:
        steering = self._door.steering
        usual = steering.served.language if steering else None
        return known_language(self.get_query_argument("lang", "")) or usual or "en"

    def write_error(self, status_code: int, mistake: str = "", **_: object) -> None:
        if status_code == 503:
            self.finish(notices.not_begun(self.language))
        else:
            # A request that cannot be read has no language to go by.
            self.finish(notices.locked("en" if status_code == 400 else self.language))
