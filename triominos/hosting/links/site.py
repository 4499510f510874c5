"""A site's address, however it was typed or pasted, and the links to its pages."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from triominos.hosting.server.notebooks import on_a_site
from triominos.languages.printable import printable

# The scheme, the host with any port, the folder, and the page that was open when it was copied.
_ADDRESS = re.compile(
    r"(https?://)?([a-z0-9-]+(?:\.[a-z0-9-]+)+(?::\d+)?)(/.*?)??(?:/[^/]*\.html)?/*", re.IGNORECASE
)
_LONGEST = 160


@dataclass(frozen=True)
class Site:
    address: str

    @classmethod
    def read(cls, typed: str) -> "Site":
        """Raises ValueError.

        >>> print(Site.read("School.example.org/Year 1/play.html?lang=nl"))
        https://school.example.org/Year%201/
        """
        text = re.split("[?#]", typed.strip(" <>\"'\n"))[0]
        if len(text) > _LONGEST or not (found := _ADDRESS.fullmatch(text)):
            advice = f"give up to {_LONGEST} letters, as in the browser's address bar"
            raise ValueError(f"{printable(typed, 60)!r} is no site's address: {advice}")
        start = f"{found[1] or 'https://'}{found[2]}".lower()
        return cls(f"{start}{quote(found[3] or '', safe='/%~')}/")

    def __str__(self) -> str:
        return self.address

    def link(self, notebook: str, language: str | None = None) -> str:
        page = on_a_site(notebook).removeprefix("index.html")
        return self.address + page + (f"?lang={language}" if language else "")
