"""How much is read at most. A class of 30 takes about 10 kB and 500 rows."""

from triominos.languages.printable import printable

MOST_BYTES = 5_000_000
MOST_UNPACKED_BYTES = 25_000_000
MOST_ROWS = 100_000
MOST_COLUMNS = 5_000
MOST_CELLS = 1_000_000
MOST_SHEETS = 500
LONGEST_CELL = 1_000
LONGEST_LINE = 100_000

TOO_LARGE = f"This is too large for a score sheet: the limit is {MOST_BYTES // 10**6} MB."
TOO_LARGE_UNPACKED = (
    f"This workbook is too large: the limit is {MOST_UNPACKED_BYTES // 10**6} MB once unpacked."
)
TOO_MANY_ROWS = f"This has too many rows for a score sheet: the limit is {MOST_ROWS:,}."
TOO_MANY_COLUMNS = f"This has too many columns for a score sheet: the limit is {MOST_COLUMNS:,}."
TOO_MANY_CELLS = f"This has too many cells for a score sheet: the limit is {MOST_CELLS:,}."
TOO_MANY_SHEETS = f"These are too many sheets at once: the limit is {MOST_SHEETS}."


class BadSheet(ValueError):
    """A file, or pasted text, of which nothing can be marked."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message, longest=500))

    def _render_traceback_(self) -> list[str]:
        """A notebook shows this one line in place of a traceback."""
        return [f"BadSheet: {self}"]
