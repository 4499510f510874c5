"""What every server must set up for Windows and for a Mac. It imports no server."""

import mimetypes
import sys
from contextlib import suppress

# A kernel keeps some thirty files open, and a tablet up to seven. A Mac allows 256 in all.
_OPEN_FILES = 10240


def prepare() -> None:
    """Call it before any of Jupyter is imported."""
    # Windows's registry often calls these plain text, and a browser then refuses them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    # Jupyter does without this checker of web addresses, which takes half of a server's start.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
        if 0 <= now < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
