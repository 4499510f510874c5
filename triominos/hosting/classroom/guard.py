"""Who is asking in a class: a child's tablet, the projector, or the teacher's computer or phone.

Only a secret decides, and never the address that a request comes from.
"""

import hmac
import secrets
from collections.abc import Callable
from enum import Enum, auto

from tornado.web import RequestHandler

from triominos.hosting.server.guard import TokenGuard
from triominos.hosting.server.keys import Keys
from triominos.teacher.record.rows import today
from .room import TEACHER


class Role(Enum):
    COMPUTER = auto()
    PHONE = auto()


class ClassGuard(TokenGuard):
    """`keys` has the token of the teacher's link, and of the code for their phone.

    A browser's history keeps every address, so each works once and is then replaced, which
    `on_used` hears. Whom they have let in is known only in memory, and so only to this class.
    """

    def __init__(self, keys: Keys, port: int) -> None:
        super().__init__(keys, port)
        # The projector's page shows nothing about a child, and must outlast a restart.
        self.projectors_token = hmac.new(keys.cookie_secret.encode(), b"", "sha256").hexdigest()[
            :16
        ]
        self.keys = {role: secrets.token_hex(8) for role in Role}
        self.on_used: Callable[[Role], object] = lambda _role: None
        self._teachers: dict[str, Role] = {}
        self._teachers_cookie = f"triominos-teacher-{port}"
        self._projectors_cookie = f"triominos-projector-{port}"

    def admit_teacher(self, handler: RequestHandler) -> str:
        """Gives the browser's pass, to ask `role_of` about, or "" if it is not the teacher's."""
        held = handler.get_cookie(self._teachers_cookie) or ""
        for role in Role:
            if self.shows(handler, self.keys[role]):
                if self.role_of(held) is not Role.COMPUTER:
                    held = secrets.token_hex(16)
                    self._teachers[held] = role
                    handler.set_cookie(
                        self._teachers_cookie, held, expires_days=1, httponly=True, samesite="Lax"
                    )
                self.keys[role] = secrets.token_hex(8)
                self.on_used(role)
        return held if held in self._teachers else ""

    def role_of(self, teachers_pass: str) -> Role | None:
        return self._teachers.get(teachers_pass)

    def is_the_projector(self, handler: RequestHandler) -> bool:
        if self.shows(handler, self.projectors_token):
            handler.set_signed_cookie(self._projectors_cookie, "yes", httponly=True, samesite="Lax")
            return True
        return handler.get_signed_cookie(self._projectors_cookie) is not None

    def show_the_lesson_to_the_teacher(self, handler: RequestHandler) -> None:
        """For today, this browser takes no child's place, is not paused, and keeps no answers."""
        self.remember(handler, f"{TEACHER} {today()}")

    def visitor(self, handler: RequestHandler) -> str | None:
        """Who is at the lesson. The children's link makes any browser a child's tablet."""
        known = self.known(handler)
        is_a_child = known is not None and not known.startswith(TEACHER)
        if self.shows(handler, self.token):
            self._teachers.pop(handler.get_cookie(self._teachers_cookie) or "", None)
            return self.remember(handler, known if known and is_a_child else secrets.token_hex(16))
        if is_a_child:
            return known
        return TEACHER if known == f"{TEACHER} {today()}" else None
