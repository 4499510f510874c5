"""The list of languages on an adult's page. It tells the browser, and the page does the rest."""

from pathlib import Path

from anywidget import AnyWidget
from traitlets import Dict, Unicode

from ..words import LANGUAGES, language
from .parts import Panel, html

# The menu has the same list, and no widgets.
_SHARED = Path(__file__).parent.parent / "serving/template/language.js"
_RENDER = """
export default {
  render: ({ model, el }) => el.append(languageChooser(model.get("names"), model.get("code"))),
};
"""


class LanguageChooser(AnyWidget):
    _esm = _SHARED.read_text(encoding="utf-8") + _RENDER
    _css = _SHARED.with_suffix(".css").read_text(encoding="utf-8")
    names = Dict(LANGUAGES).tag(sync=True)
    code = Unicode().tag(sync=True)


def heading_and_languages(heading: str) -> Panel:
    """The first line of an adult's page."""
    return Panel("tri-first-line", html("tri-heading", heading), LanguageChooser(code=language()))
