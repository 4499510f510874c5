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
        self.teachers_token = hmac.new(keys.cookie_secret.encode(), b"", "sha256").hexdigest()[:16]

    def visitor(self, handler: RequestHandler) -> str | None:
        # A browser sends a host's cookies to all its ports.
        cookie = f"triominos-class-{handler.settings['port']}"
        known = (handler.get_signed_cookie(cookie) or b"").decode() or None
        # A tablet's keyboard may add capitals.
        shown = (self.get_token(handler) or "").lower().encode()
        if hmac.compare_digest(shown, self.teachers_token.encode()):
            known = TEACHER
        elif not hmac.compare_digest(shown, str(self.token).encode()):
            return known
        known = known or secrets.token_hex(16)
        # The cookie lasts a week, since a tablet may close its browser and keep the tabs.
        handler.set_signed_cookie(cookie, known, expires_days=7, httponly=True, samesite="Lax")
        return known

    def get_user(self, handler: RequestHandler) -> User | None:
        """For Jupyter's own handlers, which come after the guard has asked."""
        child = getattr(handler, "child", None)
        return User(child) if child else None
