"""What stands before every route of a class's server."""

from typing import Any

from tornado.web import HTTPError

from triominos.hosting.server.guard import Guarded
from triominos.languages import LANGUAGES
from . import notices
from .served_class import ServedClass
from .steering import Steering


class InClass(Guarded):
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

    def write_error(self, status_code: int, mistake: str = "", **_: object) -> None:
        self.finish(notices.locked(self.language if status_code != 400 else "en"))


class ForTheTeacher(InClass):
    def prepare(self) -> Any:  # noqa: ANN401
        if not self.served.guard.is_the_teacher(self):
            raise HTTPError(403)
        return super().prepare()
