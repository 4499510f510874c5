"""A user's text, made safe to show."""

import unicodedata

# Controls that reverse the text that follows them.
_BIDI = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def printable(text: str, longest: int | None = None) -> str:
    r"""One line that does nothing to a terminal or a page but appear on it.

    >>> print(printable("Zoë\n\x1b[31m"))
    Zoë\n\x1b[31m
    >>> printable("Hippopotamus", longest=6)
    'Hippo…'
    """
    if longest and len(text) > longest:
        text = text[: longest - 1] + "…"
    return "".join(ascii(char)[1:-1] if _acts(char) else char for char in text)


def _acts(char: str) -> bool:
    return (
        unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(char) in _BIDI
    )


def error_in_one_line(error: Exception) -> list[str]:
    """As an error's `_render_traceback_`, this is what a notebook shows in place of a traceback."""
    return [f"{type(error).__name__}: {printable(str(error))}"]
