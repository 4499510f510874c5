"""Who is at the class's door: a child's tablet, the projector, or the teacher's phone.

Only a secret decides, and never the address that a request comes from.
"""

import hmac
import secrets

from tornado.web import RequestHandler

from triominos.hosting.server.guard import TokenGuard
from triominos.hosting.server.keys import Keys
from triominos.teacher.record.rows import today
from .room import TEACHER


class ClassGuard(TokenGuard):
    """A browser's history keeps every address, so `phones_code` works once and is then replaced.

    The phones that it has let in are known only in memory, and so only until the class ends.
    """

    def __init__(self, keys: Keys, port: int, root: str = "") -> None:
        super().__init__(keys, port, root)
        # The projector's page shows nothing about a child, and must outlast a restart.
        signed = hmac.new(keys.cookie_secret.encode(), b"", "sha256")
        self.projectors_token = signed.hexdigest()[:16]
        self.phones_code = secrets.token_hex(8)
        self.phones: set[str] = set()

    def admit_phone(self, handler: RequestHandler) -> str:
        """Gives the browser's pass, which is in `phones`, or "" if it is not the teacher's."""
        held = self.cookie(handler, "phone")
        if self.shows(handler, self.phones_code):
            held, self.phones_code = secrets.token_hex(16), secrets.token_hex(8)
            self.phones.add(held)
            self.set_cookie(handler, "phone", held)
        return held if held in self.phones else ""

    def is_the_projector(self, handler: RequestHandler) -> bool:
        if self.shows(handler, self.projectors_token):
            self.set_cookie(handler, "projector", "yes")
            return True
        return bool(self.cookie(handler, "projector"))

    def show_the_lesson_to_the_teacher(self, handler: RequestHandler) -> None:
        """For today, this browser takes no child's place, is not paused, and keeps no answers."""
        self.remember(handler, f"{TEACHER} {today()}")

    def visitor(self, handler: RequestHandler) -> str | None:
        """Who is at the lesson. The children's link makes any browser a child's tablet."""
        known = self.known(handler)
        is_a_child = known is not None and not known.startswith(TEACHER)
        if self.shows(handler, self.token):
            self.phones.discard(self.cookie(handler, "phone"))
            return self.remember(handler, known if known and is_a_child else secrets.token_hex(16))
        if is_a_child:
            return known
        return TEACHER if known == f"{TEACHER} {today()}" else None
