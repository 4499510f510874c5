"""Who is asking. The token lets a browser in, and a signed cookie then tells it from the others."""

import hmac
import secrets
from typing import Any

from tornado.web import HTTPError, RequestHandler

from .handlers import Handler
from .keys import Keys

# A tablet may close its browser and keep the tabs.
_COOKIE_DAYS = 30


class TokenGuard:
    def __init__(self, keys: Keys, port: int) -> None:
        self.token, self.port = keys.token, port
        # A browser sends a host's cookies to all its ports.
        self._cookie = f"triominos-{keys.kind}-{port}"

    def visitor(self, handler: RequestHandler) -> str | None:
        known = self.known(handler)
        if not self.shows(handler, self.token):
            return known
        return self.remember(handler, known or secrets.token_hex(16))

    def known(self, handler: RequestHandler) -> str | None:
        return (handler.get_signed_cookie(self._cookie) or b"").decode() or None

    def remember(self, handler: RequestHandler, visitor: str) -> str:
        options = {"httponly": True, "samesite": "Lax"}
        handler.set_signed_cookie(self._cookie, visitor, _COOKIE_DAYS, None, **options)
        return visitor

    def shows(self, handler: RequestHandler, token: str) -> bool:
        # A tablet's keyboard may add capitals.
        shown = handler.get_query_argument("token", "").lower()
        return hmac.compare_digest(shown.encode(), token.encode())


class Guarded(Handler):
    """Stands before every route of our own servers."""

    def prepare(self) -> Any:  # noqa: ANN401
        visitor = self.settings["guard"].visitor(self)
        if not visitor:
            raise HTTPError(403)
        self.visitor = visitor


class NotFound(Guarded):
    def prepare(self) -> None:
        super().prepare()
        raise HTTPError(404)
