"""Who is asking in a class: a child's tablet, the projector or the teacher."""

import hmac

from tornado.web import RequestHandler

from triominos.hosting.server.guard import TokenGuard
from triominos.hosting.server.keys import Keys
from .room import TEACHER


class ClassGuard(TokenGuard):
    def __init__(self, keys: Keys, port: int) -> None:
        super().__init__(keys, port)
        # The class may glimpse the projector's address, so that must not open the teacher's page.
        self.projectors_token, self.teachers_token = (
            hmac.new(keys.cookie_secret.encode(), use, "sha256").hexdigest()[:16]
            for use in (b"", b"teacher")
        )

    def is_the_teacher(self, handler: RequestHandler) -> bool:
        cookie = f"triominos-teacher-{self.port}"
        if not self.shows(handler, self.teachers_token):
            return handler.get_signed_cookie(cookie, max_age_days=1) == TEACHER.encode()
        handler.set_signed_cookie(cookie, TEACHER, expires_days=1, httponly=True, samesite="Lax")
        return True

    def visitor(self, handler: RequestHandler) -> str | None:
        if self.shows(handler, self.projectors_token) or self.shows(handler, self.teachers_token):
            return self.remember(handler, TEACHER)
        return super().visitor(handler)
