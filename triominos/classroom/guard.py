"""Who is asking. The token lets a browser in, and a signed cookie then tells it from the others."""

import hmac
import secrets

from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import RequestHandler

from ..serving.keys import Keys
from .room import TEACHER


class TokenGuard(IdentityProvider):
    def __init__(self, keys: Keys) -> None:
        super().__init__(token=keys.token)
        # The class may glimpse the projector's address, so that must not open the teacher's page.
        self.projectors_token, self.teachers_token = (
            hmac.new(keys.cookie_secret.encode(), use, "sha256").hexdigest()[:16]
            for use in (b"", b"teacher")
        )

    def is_the_teacher(self, handler: RequestHandler) -> bool:
        cookie = f"triominos-teacher-{handler.settings['port']}"
        if not self._shows(handler, self.teachers_token):
            return handler.get_signed_cookie(cookie, max_age_days=1) == TEACHER.encode()
        handler.set_signed_cookie(cookie, TEACHER, expires_days=1, httponly=True, samesite="Lax")
        return True

    def _shows(self, handler: RequestHandler, token: str) -> bool:
        # A tablet's keyboard may add capitals.
        shown = (self.get_token(handler) or "").lower()
        return hmac.compare_digest(shown.encode(), token.encode())

    def visitor(self, handler: RequestHandler) -> str | None:
        # A browser sends a host's cookies to all its ports.
        cookie = f"triominos-class-{handler.settings['port']}"
        known = (handler.get_signed_cookie(cookie) or b"").decode() or None
        if self._shows(handler, self.projectors_token) or self._shows(handler, self.teachers_token):
            known = TEACHER
        elif not self._shows(handler, str(self.token)):
            return known
        known = known or secrets.token_hex(16)
        # The cookie lasts a week, since a tablet may close its browser and keep the tabs.
        handler.set_signed_cookie(cookie, known, expires_days=7, httponly=True, samesite="Lax")
        return known

    def get_user(self, handler: RequestHandler) -> User | None:
        """For Jupyter's own handlers, which come after the guard has asked."""
        child = getattr(handler, "child", None)
        return User(child) if child else None
