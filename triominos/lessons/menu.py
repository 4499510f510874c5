"""The menu's list of a teacher's own lessons."""

from html import escape
from pathlib import Path
from urllib.parse import quote

from triominos.drawing.picture import for_children
from triominos.languages.printable import printable
from triominos.languages.this_page import this_page
from .files import packaged, title_in
from .own import unlisted_lessons


class OwnLessons:
    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        folders = this_page().lesson_folders or {Path.cwd(): ""}
        items, names = "", []
        for folder, prefix in folders.items():
            for path, notebook in unlisted_lessons(folder).items():
                edited = " (edited)" * (folder != packaged() and (packaged() / path.name).exists())
                names.append(name := printable(title_in(notebook) or path.stem, 40) + edited)
                link = f'<a href="{quote(prefix + path.name)}">{escape(name)}</a>'
                items += f"<li>{link} <small>{escape(printable(path.name, 60))}</small></li>"
        if not names:
            advice = "Lessons of your own are listed here, once this cell is run."
            return {"text/html": "" if for_children() else f"<p>{advice}</p>", "text/plain": advice}
        listed = (
            f'<div class="own-lessons" lang="en"><h2>Your own lessons</h2><ul>{items}</ul></div>'
        )
        return {"text/html": listed, "text/plain": "\n".join(names)}


def show_own_lessons() -> OwnLessons:
    """Links to the lessons in this folder that have no card on the menu."""
    return OwnLessons()
