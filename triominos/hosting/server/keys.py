"""What a server keeps for its next start, so that an open page can come back by reloading.

A browser's storage belongs to one port, and its cookie is good only while the secret lasts.
"""

import json
import re
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from jupyter_core.paths import jupyter_data_dir, secure_write

from triominos.languages.printable import printable

Kind = Literal["pages", "lab", "class"]
# A class's token may have to be typed, so it has no letters that look like others.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


@dataclass(frozen=True)
class Keys:
    """Each kind of server has its own keys: the children's token must never open JupyterLab."""

    kind: Kind
    token: str
    cookie_secret: str
    port: int | None

    @classmethod
    def load(cls, kind: Kind, new_token: bool = False) -> "Keys":
        """Gives last time's keys, or new ones if those are missing or damaged."""
        token = "".join(secrets.choice(_LETTERS) for _ in range(12 if kind == "class" else 32))
        secret = secrets.token_hex(32)
        try:
            kept = json.loads(_file(kind).read_bytes())
            port = kept["port"]
            if type(port) is not int or not 0 < port < 65536:
                raise ValueError(port)
            if not new_token and _sound(kept["token"], 12) and _sound(kept["cookie_secret"], 64):
                token, secret = kept["token"], kept["cookie_secret"]
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            port = None
        return cls(kind, token, secret, port)

    def keep(self, port: int) -> None:
        file = _file(self.kind)
        kept = {"token": self.token, "cookie_secret": self.cookie_secret, "port": port}
        try:
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with secure_write(str(file)) as opened:
                json.dump(kept, opened)
        # RuntimeError: the disk cannot keep a file private.
        except (OSError, RuntimeError) as error:
            why = printable(str(error))
            print(f"This address cannot be kept, so the next start may have another: {why}")


def private_folder() -> Path:
    """What is here belongs to this computer, and is not among the teacher's own files."""
    return Path(jupyter_data_dir(), "triominos")


def _file(kind: Kind) -> Path:
    return private_folder() / f"{kind}.json"


def _sound(key: str, shortest: int) -> bool:
    return bool(re.fullmatch(f"[a-z0-9]{{{shortest},}}", key))
