"""The notebooks that a site has, run as far as they can be before a browser opens them."""

import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import NamedTuple

from triominos.hosting.addresses import HOME, MENU
from triominos.hosting.server.ready_pages import ReadyPage, make_ready
from triominos.languages import LANGUAGES
from triominos.lessons.files import MENUS, Notebook, open_notebook, packaged
from triominos.lessons.own import PREFIX, plain_name, unlisted_lessons
from triominos.lessons.paper.sheets import code_for
from triominos.lessons.plan import LessonPlan
from triominos.lessons.reading.plans import read_lesson
from triominos.lessons.reading.trial import try_notebook
from triominos.lessons.writing.mistakes import LessonMistake
from triominos.teacher.offers import shipped_offers
from triominos.teacher.print_pack.choices import PackChoices
from triominos.teacher.print_pack.pack import make_pdf
from triominos.teacher.print_pack.terminal import show_progress
from .bundle import LIBRARIES

# Pyodide leaves these out of the standard library.
_NOT_IN_PYODIDE = {
    *("curses", "dbm", "ensurepip", "fcntl", "grp", "idlelib", "lzma", "msvcrt", "pty", "pwd"),
    *("pydoc_data", "readline", "resource", "sqlite3", "ssl", "syslog", "termios", "tkinter"),
    *("tty", "turtle", "turtledemo", "venv", "winreg", "winsound"),
}
SITE_MODULES = {"triominos", *LIBRARIES, *sys.stdlib_module_names} - _NOT_IN_PYODIDE

_ABOUT_PRINTING = """\
# Print pack

Tiles, rule cards, score sheets, calendars, checks, and each lesson's worksheets, tickets and \
keys. The first page says which pages to print for what. Print at actual size (100%).
"""


class OwnLesson(NamedTuple):
    path: Path
    plan: LessonPlan

    @classmethod
    def read(cls, path: Path) -> "OwnLesson":
        """Raises LessonMistake."""
        notebook = open_notebook(path)
        plan = read_lesson(path, notebook)
        try_notebook(path, notebook, site_modules=SITE_MODULES)
        return cls(path, plan)


def ready_pages(own: Iterable[OwnLesson], extra: dict[str, Notebook]) -> dict[str, ReadyPage]:
    """Each notebook's page, by its name. An `extra` one may replace one that is shipped."""
    menus = [_for_a_site(open_notebook(packaged() / name))["cells"] for name in MENUS]
    linked = re.findall(r"\]\(([\w-]+\.ipynb)\)", str(menus))
    names = [MENU, *linked, *(offer.address for offer in shipped_offers().values()), *extra]
    # The teacher's home is no notebook's page.
    paths = {name: packaged() / name for name in names if name != HOME}
    paths |= {path.name: path for path in unlisted_lessons(packaged())}
    with tempfile.TemporaryDirectory(prefix="triominos-") as scratch:
        for path, _plan in own:
            copy = Path(scratch, plain_name(path))
            if copy.exists():
                raise LessonMistake(f"Rename {path.name}: another lesson would have its address.")
            paths[PREFIX + copy.name] = shutil.copyfile(path, copy)
        # The menu lists what is in these folders.
        folders = {packaged(): "", Path(scratch): PREFIX}
        notebooks = {
            name: extra.get(name) or _for_a_site(open_notebook(path))
            for name, path in paths.items()
        }
        return {name: make_ready(paths[name], notebooks[name], "en", folders) for name in paths}


def text_notebook(*texts: str) -> Notebook:
    return {"cells": [{"cell_type": "markdown", "metadata": {}, "source": text} for text in texts]}


def _for_a_site(notebook: Notebook) -> Notebook:
    """The cells are only emptied, since the template tells a page's kind by its first."""
    for cell in (each for each in notebook["cells"] if each.get("cell_type") == "markdown"):
        if {"lab-only", "needs-server"} & {*cell.get("metadata", {}).get("tags", [])}:
            cell.update(source="", metadata={"tags": ["lab-only"]})
    return notebook


def print_packs(own: Sequence[LessonPlan], papers: Sequence[str]) -> dict[str, bytes]:
    """Every pack of every build has the same questions, so last term's keys still fit."""
    usual = PackChoices(own=tuple(own), code=code_for(seed=0))
    every = list(product(LANGUAGES, papers))
    made = {}
    for language, paper in every:
        made[_pack_name(language, paper)] = make_pdf(replace(usual, language=language, paper=paper))
        show_progress(len(made), len(every), f"Print packs: {len(made)} of {len(every)}")
    return made


def print_page(papers: Sequence[str]) -> Notebook:
    def links(language: str) -> str:
        return " · ".join(f"[{each.title()}]({_pack_name(language, each)})" for each in papers)

    rows = "".join(f"\n| {name} | {links(code)} |" for code, name in LANGUAGES.items())
    table = f"| The children's pages in | PDF |\n|---|---|{rows}"
    return text_notebook(_ABOUT_PRINTING, table, "[Home](home.ipynb)")


def _pack_name(language: str, paper: str) -> str:
    return f"print/triominos-{language}-{paper}.pdf"
