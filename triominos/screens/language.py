"""The list of languages on an adult's page. It tells the browser, and the page does the rest."""

from anywidget import AnyWidget
from traitlets import Dict, Unicode

from triominos.languages import LANGUAGES, language
from .browser import script
from .parts import Panel, html

_RENDER = """
export default {
  render: ({ model, el }) => el.append(languageChooser(model.get("names"), model.get("code"))),
};
"""


class LanguageChooser(AnyWidget):
    # The menu has the same list, and no widgets.
    _esm = script("web_page/language.js") + _RENDER
    _css = script("web_page/language.css")
    names = Dict(LANGUAGES).tag(sync=True)
    code = Unicode().tag(sync=True)


def heading_and_languages(heading: str) -> Panel:
    """The first line of an adult's page."""
    return Panel("tri-first-line", html("tri-heading", heading), LanguageChooser(code=language()))
