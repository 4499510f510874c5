"""Remembers the class under way, so that a start after a crash can open it again."""

import json
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import psutil

from triominos.formats.saving import write_file
from triominos.hosting.server.keys import private_folder
from triominos.lessons.writing.mistakes import LessonMistake
from triominos.teacher.offers import Offer
from triominos.teacher.record.rows import today
from .home import Flags, Home


def remember(home: Home, ip: str | None) -> None:
    """With no class under way, it forgets. A class goes on even if it cannot be remembered."""
    if not home.steering:
        forget()
        return
    with suppress(OSError):
        offer = home.steering.served.page.offer
        unended = {
            "day": today(),
            "folder": str(home.folder),
            "process": [os.getpid(), psutil.Process().create_time()],
            "offer": [offer.address, offer.title, str(offer.path.absolute()), offer.variant],
            "class": [home.name, home.picks.language, *home.flags],
            "steering": home.steering.as_it_stands(),
            "ip": ip,
        }
        write_file(_file(), json.dumps(unended).encode())


def forget() -> None:
    with suppress(OSError):
        _file().unlink(missing_ok=True)


def find(folder: Path) -> dict[str, Any] | None:
    """Yesterday's class stays shut, and so does one that another Triominos is still running."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        unended: dict[str, Any] = json.loads(_file().read_bytes())
        if (unended["day"], unended["folder"]) == (today(), str(folder)):
            return None if _is_running(*unended["process"]) else unended
    return None


async def reopen(home: Home, unended: dict[str, Any]) -> None:
    name, language, children, recording = unended["class"]
    address, title, path, variant = unended["offer"]
    home.flags = Flags(home.flags.children or children, home.flags.recording and recording)
    home.picks = replace(home.picks, name=name, language=language)
    try:
        steering = await home.start(Offer(address, title, Path(path), variant))
    except (LessonMistake, OSError) as error:
        home.tell(f"Your class was not ended, but it cannot be opened again: {error}", trouble=True)
    else:
        steering.take_up(unended["steering"])
        home.host.remember(home)
        home.tell("Triominos had stopped in the middle of this class, so it is open again.")


def _is_running(process_id: int, began: float) -> bool:
    """The system may have given that id to another program since."""
    try:
        process = psutil.Process(process_id)
        return process.create_time() == began and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def _file() -> Path:
    return private_folder() / "unended-class.json"
