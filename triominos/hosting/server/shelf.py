"""The notebooks that a server shows, by their addresses."""

import asyncio
from functools import lru_cache
from pathlib import Path, PurePosixPath

from triominos.lessons.files import open_notebook, packaged
from triominos.lessons.own import PREFIX
from triominos.lessons.reading.trial import try_notebook
from triominos.lessons.writing.mistakes import LessonMistake
from .open_pages import OpenPages, in_turn
from .ready_pages import make_ready

# Far more tabs than anyone keeps open.
_MOST_PAGES = 200


class Shelf:
    """It has the notebooks under `root`, and the shipped ones where `root` has none of that name.

    Those in the teacher's `own` folder have PREFIX before their names.
    """

    def __init__(self, root: Path, own: Path) -> None:
        self._root, self._own = root, own
        self._code: dict[str, list[str]] = {}
        self._html = lru_cache(64)(self._make)
        self.open_pages = OpenPages(self._code, _MOST_PAGES)

    def find(self, address: str) -> Path | None:
        parts = PurePosixPath(address).parts
        if any(part.startswith((".", "/")) or "\\" in part or ":" in part for part in parts[:-1]):
            return None
        name = parts[-1]
        places = [(self._root.joinpath(*parts[:-1]), name)]
        if name.startswith(PREFIX):
            places.insert(0, (self._own, name.removeprefix(PREFIX)))
        if len(parts) == 1:
            places.append((packaged(), name))
        for folder, wanted in places:
            for path in folder.glob("[!.]*.ipynb"):
                if path.name == wanted:
                    return path
        return None

    async def html(self, path: Path, language: str) -> str:
        """The page of the notebook as it is now. Raises LessonMistake."""
        if path.name.startswith("explore-"):
            raise LessonMistake(f"{path.name} is for reading and changing code, so it has no page.")
        # A teacher's notebook may take seconds to try, and no other page should wait for that.
        await asyncio.to_thread(lambda: try_notebook(path, open_notebook(path)))
        return await in_turn(lambda: self._html(path, language, self._last_changes(path)))

    def _folders(self, path: Path) -> dict[Path, str]:
        return {self._own: PREFIX, path.parent: ""}

    def _last_changes(self, path: Path) -> frozenset[tuple[Path, int]]:
        """A menu lists the notebooks beside it, so a change to any of them may change a page."""
        files = [file for folder in self._folders(path) for file in folder.glob("[!.]*.ipynb")]
        return frozenset((file, file.stat().st_mtime_ns) for file in files if file.exists())

    def _make(self, path: Path, language: str, _last_changes: object) -> str:
        ready = make_ready(path, open_notebook(path), language, self._folders(path))
        self._code[ready.file] = ready.code
        return ready.html()
