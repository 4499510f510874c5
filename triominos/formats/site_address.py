"""The address of a static site, however it was typed or pasted."""

import re
from urllib.parse import quote

from triominos.languages.printable import printable

# A longer address makes a QR code that is too fine for a tablet's camera.
LONGEST_ADDRESS = 160
# The scheme, the host with any port, the folder, and the page that was open when it was copied.
_SITE = re.compile(
    r"(https?://)?([a-z0-9-]+(?:\.[a-z0-9-]+)+(?::\d+)?)(/.*?)??(?:/[^/]*\.html)?/*", re.IGNORECASE
)


class BadAddress(ValueError):
    """The message says what to give instead."""


def site_address(typed: str) -> str:
    """Raises BadAddress.

    >>> site_address("School.example.org/Year 1/play.html?lang=nl")
    'https://school.example.org/Year%201/'
    """
    text = re.split("[?#]", typed.strip(" <>\"'\n"))[0]
    found = _SITE.fullmatch(text) if len(text) <= LONGEST_ADDRESS else None
    if not found:
        advice = f"give up to {LONGEST_ADDRESS} letters, as in the browser's address bar"
        raise BadAddress(f"{printable(typed, 60)!r} is no site's address: {advice}")
    start = f"{found[1] or 'https://'}{found[2]}".lower()
    return f"{start}{quote(found[3] or '', safe='/%~')}/"
