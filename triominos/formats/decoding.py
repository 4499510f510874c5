"""From a text file's bytes to its text."""

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(data: bytes) -> str:
    return decoded(data)[0]


def decoded(data: bytes) -> tuple[str, str]:
    """The text, and the code page that was assumed for its accents if it is not Unicode.

    >>> [decoded("Búho".encode(each)) for each in ("utf-8-sig", "utf-16", "cp1252")]
    [('Búho', ''), ('Búho', ''), ('Búho', 'Windows-1252')]
    """
    # Imported late: it is slow to load in a browser, where most pages open no file.
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    # chardet names no encoding for a file that is not text. The caller refuses such a file.
    encoding = found["encoding"] or "ascii"
    text = data.decode(encoding, errors="replace")
    if text.isascii() or encoding.lower().startswith("utf"):
        return text, ""
    return text, encoding
