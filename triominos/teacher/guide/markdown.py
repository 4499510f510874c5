"""Markdown as HTML that has no dead link, runs no script and loads nothing from another host."""

import posixpath
import re
from typing import Any, NamedTuple

import mistune
from markupsafe import Markup, escape


class Heading(NamedTuple):
    level: int
    words: str
    anchor: str


class _Renderer(mistune.HTMLRenderer):
    """It escapes any HTML in the text. It remembers what it has seen, so each text needs one."""

    def __init__(self) -> None:
        super().__init__(escape=True)
        self._columns: list[str] = []
        self._cells = 0

    def link(self, text: str, url: str, title: str | None = None) -> str:
        if not url.startswith(("https://", "http://")):
            return text
        return f'<a href="{self.safe_url(url)}" target="_blank" rel="noreferrer">{text}</a>'

    def table(self, text: str) -> str:
        """A phone shows each row of a wide table as a card, with its columns' names."""
        wide = len(self._columns) > 2
        self._columns, self._cells = [], 0
        return f'<table class="{"wide" if wide else "narrow"}">\n{text}</table>\n'

    def table_cell(self, text: str, align: str | None = None, head: bool = False) -> str:
        if head:
            self._columns.append(Markup(text).striptags())
            return f'<th scope="col">{text}</th>' if text else "<td></td>"
        column = self._columns[self._cells % len(self._columns)]
        self._cells += 1
        return f'<td data-column="{escape(column)}">{text}</td>'


class NotesRenderer(_Renderer):
    """For the text of a lesson, which is set under the plan's own headings."""

    def heading(self, text: str, level: int, **_: Any) -> str:  # noqa: ANN401
        return f"<h3>{text}</h3>\n"

    def image(self, text: str, url: str, title: str | None = None) -> str:
        return text


class GuideRenderer(_Renderer):
    """For a file of docs/teachers."""

    def __init__(self) -> None:
        super().__init__()
        self.headings: list[Heading] = []

    def heading(self, text: str, level: int, **_: Any) -> str:  # noqa: ANN401
        """The anchor is the one that GitHub gives, so that one link serves in both places."""
        words = Markup(text).striptags()
        anchor = plain = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
        count = 0
        while any(anchor == each.anchor for each in self.headings):
            count += 1
            anchor = f"{plain}-{count}"
        self.headings.append(Heading(level, words, anchor))
        return f'<h{level} id="{anchor}">{text}</h{level}>\n'

    def link(self, text: str, url: str, title: str | None = None) -> str:
        """A link to a file that the product does not show says where that file is."""
        if ":" in url:
            return super().link(text, url)
        path, sign, anchor = url.partition("#")
        file = posixpath.normpath(f"docs/teachers/{path}")
        folder, name = posixpath.split(file)
        if not path:
            return f'<a href="{escape(url)}">{text}</a>'
        if folder == "docs/teachers":
            address = re.sub(r"\.md$", ".html", name) + sign + anchor
            return f'<a href="{escape(address)}">{text}</a>'
        if folder == "notebooks":
            return f"<i>{text}</i> (<code>{escape(name)}</code>)"
        return f"{text} (see <code>{escape(file)}</code> in the Triominos folder)"


def rendered(markdown: str, renderer: mistune.HTMLRenderer) -> Markup:
    return Markup(mistune.create_markdown(renderer=renderer, plugins=["table"])(markdown))
