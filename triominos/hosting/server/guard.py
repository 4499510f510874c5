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
    """`root` is the path under which its routes lie, if they share a host with others."""

    def __init__(self, keys: Keys, port: int, root: str = "") -> None:
        self.token, self.root = keys.token, root
        self._kind, self._port = keys.kind, port

    def visitor(self, handler: RequestHandler) -> str | None:
        known = self.known(handler)
        if not self.shows(handler, self.token):
            return known
        return self.remember(handler, known or secrets.token_hex(16))

    def known(self, handler: RequestHandler) -> str | None:
        return self.cookie(handler, self._kind) or None

    def remember(self, handler: RequestHandler, visitor: str) -> str:
        self.set_cookie(handler, self._kind, visitor)
        return visitor

    def cookie(self, handler: RequestHandler, kind: str, days: float = _COOKIE_DAYS) -> str:
        """Gives "" if the browser has none that is signed by us, and newer than so many `days`."""
        return (handler.get_signed_cookie(self._name(kind), max_age_days=days) or b"").decode()

    def set_cookie(self, handler: RequestHandler, kind: str, value: str) -> None:
        options = {"httponly": True, "samesite": "Lax", "path": f"{self.root}/"}
        handler.set_signed_cookie(self._name(kind), value, _COOKIE_DAYS, None, **options)

    def _name(self, kind: str) -> str:
        # A browser sends a host's cookies to all its ports.
        return f"triominos-{kind}-{self._port}"

    def shows(self, handler: RequestHandler, token: str) -> bool:
        # A tablet's keyboard may add capitals.
        shown = handler.get_query_argument("token", "").lower()
        return hmac.compare_digest(shown.encode(), token.encode())


class Guarded(Handler):
    """Stands before every route of the server on the teacher's own computer."""

    def prepare(self) -> Any:  # noqa: ANN401
        visitor = self.settings["guard"].visitor(self)
        if not visitor:
            raise HTTPError(403)
        self.visitor = visitor


class NotFound(Guarded):
    def prepare(self) -> None:
        super().prepare()
        raise HTTPError(404)
