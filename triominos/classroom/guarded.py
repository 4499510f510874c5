"""What stands before every route of a class's server."""

from typing import Any

from tornado.web import HTTPError, RequestHandler

from ..i18n import LANGUAGES
from . import notices
from .served_class import ServedClass
from .steering import Steering


class Guarded(RequestHandler):
    child: str

    @property
    def steering(self) -> Steering:
        steering: Steering = self.settings["steering"]
        return steering

    @property
    def served(self) -> ServedClass:
        return self.steering.served

    @property
    def language(self) -> str:
        asked = self.get_query_argument("lang", "").lower()
        return asked if asked in LANGUAGES else self.served.language or "en"

    def prepare(self) -> Any:  # noqa: ANN401
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")
        if not (child := self.served.guard.visitor(self)):
            raise HTTPError(403)
        self.child = child
        # Another child's kernel gets the same answer as one that is gone.
        kernel = self.path_kwargs.get("kernel_id")
        if kernel and not self.served.room.owns(child, kernel):
            raise HTTPError(404)
        return super().prepare()

    def write_error(self, status_code: int, **_: object) -> None:
        self.set_header("Cache-Control", "no-store")
        self.finish(notices.locked(self.language if status_code != 400 else "en"))


class ForTheTeacher(Guarded):
    def prepare(self) -> Any:  # noqa: ANN401
        if not self.served.guard.is_the_teacher(self):
            raise HTTPError(403)
        return super().prepare()
