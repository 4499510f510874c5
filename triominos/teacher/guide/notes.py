"""The adult's notes in a lesson's text cells. Each is a line such as `- **Goal.** Count on.`"""

import re

from markupsafe import Markup

from .markdown import NotesRenderer, rendered

# A lesson's page folds its notes away, and a plan has them all open. A comment is for nobody.
_FOLDS_AND_COMMENTS = re.compile(r"<summary>.*?</summary>|</?details[^>]*>|<!--.*?-->", re.S)


class Notes:
    """Some Markdown, from which notes are taken one by one. What remains is `rest`."""

    def __init__(self, *sources: str) -> None:
        self.rest = _FOLDS_AND_COMMENTS.sub("", "\n\n".join(sources)).replace("\r", "")

    def take(self, label: str) -> str:
        """The note's Markdown, or nothing. It may go on over indented lines."""
        note = rf"(?im)^(?:[-*+] +)?\*\*{re.escape(label)}[.:]?\*\*[.:]? *(.*(?:\n +\S.*)*)\n?"
        found = re.search(note, self.rest)
        if not found:
            return ""
        self.rest = self.rest[: found.start()] + self.rest[found.end() :]
        return " ".join(found[1].split())


def as_html(markdown: str) -> Markup:
    return rendered(markdown.strip(), NotesRenderer())
