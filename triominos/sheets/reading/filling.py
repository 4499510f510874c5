"""A sheet as it is filled in while reading: its games, their children, and what is not marked."""

import re
import unicodedata

from ...words import printable
from ..marks import Skipped, Unread
from .cells import misspelt
from .child import Child
from .rows import Row
from .vocabulary import fold


class Filling:
    def __init__(self, unnamed: str) -> None:
        self.children: list[Child] = []
        self.unread: list[Unread] = []
        self.skipped: list[Skipped] = []
        self.current: Child | None = None
        self._unnamed, self._game = unnamed, 0
        self._named: dict[tuple[str, str], Child] = {}

    def new_game(self) -> None:
        """From here on, a name that comes again is another child."""
        self._game, self._named, self.current = self._game + 1, {}, None

    def known(self, name: str, table: str = "") -> Child | None:
        return self._named.get((table, name_key(name)))

    def child(self, name: str, table: str = "", again: bool = True) -> Child:
        """Turn to the child of that name, or with `again` false to a new one."""
        found = self.known(name, table) if again else None
        if found is None:
            shown = unicodedata.normalize("NFC", name.strip().rstrip(":\uff1a").strip())
            found = Child(shown or self._unnamed, (self._game, table))
            self._named[table, name_key(name)] = found
            self.children.append(found)
        self.current = found
        return found

    def miss(self, row: Row, why: Exception | str, child: Child | None, cell: str = "") -> None:
        """List a row as unread. If it may have held points, the next total cannot be judged."""
        self.unread.append(Unread(row.number, _shown(cell or row.text), str(why)))
        if child and (re.search(r"\d", cell or row.text) or (cell and not misspelt(cell))):
            child.lose(row.number)

    def skip(self, row: Row, what: str) -> None:
        self.skipped.append(Skipped(row.number, f"{what} “{_shown(row.text)}”"))


def name_key(name: str) -> str:
    """Letter case and spacing do not make another child. Accents do: Zoe and Zoë."""
    plain = unicodedata.normalize("NFKC", name).casefold() if not name.isascii() else fold(name)
    return " ".join(plain.split()).rstrip(".: ")


def _shown(text: str) -> str:
    cells = re.sub(r" *\t[\t ]*", " | ", text[:400].strip())
    return printable(cells, longest=200)
