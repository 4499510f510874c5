"""The guide's pages, which are the Markdown files of docs/teachers."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from .markdown import GuideRenderer, Heading, rendered

# The order of the guide's list. A page that is not named here comes after these.
_ORDER = [
    *("getting-started", "plan", "lessons", "class", "practice", "games", "printing"),
    *("score-sheets", "own-lessons", "rules"),
]


class GuidePage(NamedTuple):
    title: str
    sections: list[Heading]
    html: Markup


def folder() -> Path:
    """The wheel carries the docs inside the package; a checkout has them beside it."""
    package = Path(__file__).parents[2]
    if (package / "docs/teachers").is_dir():
        return package / "docs/teachers"
    return package.parent / "docs/teachers"


@cache
def pages() -> dict[str, GuidePage]:
    names = sorted(path.stem for path in folder().glob("*.md"))
    names.sort(key=lambda name: _ORDER.index(name) if name in _ORDER else len(_ORDER))
    return {f"{name}.html": _page(folder() / f"{name}.md") for name in names}


@cache
def pictures() -> dict[str, Path]:
    return {f"pictures/{path.name}": path for path in sorted(folder().glob("pictures/*.png"))}


def _page(path: Path) -> GuidePage:
    renderer = GuideRenderer()
    html = rendered(path.read_text(encoding="utf-8"), renderer)
    title, *others = renderer.headings
    return GuidePage(title.words, [each for each in others if each.level == 2], html)
