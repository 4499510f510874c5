"""The catalogues. They are read as they stand, so a correction needs no compiling."""

import gettext
import io
import logging
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

FOLDER = Path(__file__).parent
_log = logging.getLogger("triominos")


def read(path: Path) -> Catalog:
    # Some editors on Windows begin a file with a byte order mark.
    return read_po(io.StringIO(path.read_text(encoding="utf-8-sig")), abort_invalid=True)


def translations(path: Path) -> gettext.NullTranslations:
    """A slip in a correction must not stop a lesson, so what cannot be used stays English."""
    try:
        return gettext.GNUTranslations(io.BytesIO(compiled(path)))
    except (OSError, ValueError, PoFileError) as error:
        _log.warning("%s cannot be read, so the words stay English: %s", path, error)
        return gettext.NullTranslations()


def compiled(path: Path) -> bytes:
    catalogue = read(path)
    for message in [each for each in catalogue if each.id and not keeps_blanks(each)]:
        _log.warning("%s, line %s: keep the {blanks} of the English.", path, message.lineno)
        message.flags.add("fuzzy")
    write_mo(data := io.BytesIO(), catalogue)
    return data.getvalue()


def forms(words: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A sentence, or its singular and its plural."""
    return [words] if isinstance(words, str) else list(words or [""])


def keeps_blanks(message: Message) -> bool:
    wanted = _blanks(forms(message.id)[-1])
    return all(_blanks(form) == wanted for form in forms(message.string) if form)


def _blanks(sentence: str) -> set[tuple[str | None, ...]] | None:
    try:
        return {part[1:] for part in Formatter().parse(sentence) if part[1] is not None}
    except ValueError:
        return None
