"""The print pack as ready PDFs, and the page that lists them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from triominos.languages import LANGUAGES
from triominos.lessons.files import Notebook
from triominos.lessons.paper.sheets import code_for
from triominos.lessons.plan import LessonPlan
from triominos.teacher.print_pack.choices import PackChoices
from triominos.teacher.print_pack.pack import make_pdf
from triominos.teacher.print_pack.terminal import show_progress
from .notebooks import text_notebook

_ABOUT = """\
# Print pack

Tiles, rule cards, score sheets, a plan, checks, and each lesson's worksheets, tickets and keys. \
The first page says which pages to print for what. Print at actual size (100%).
"""


def packs(own: Sequence[LessonPlan], papers: Sequence[str]) -> dict[str, bytes]:
    """All have the same questions, from build to build too, so last term's keys still fit."""
    usual, made = PackChoices(own=(*own,), code=code_for(seed=0)), dict[str, bytes]()
    for language, paper in (every := [*product(LANGUAGES, papers)]):
        made[_name(language, paper)] = make_pdf(replace(usual, language=language, paper=paper))
        show_progress(len(made), len(every), f"Print packs: {len(made)} of {len(every)}")
    return made


def listing(papers: Sequence[str]) -> Notebook:
    def links(language: str) -> str:
        return " · ".join(f"[{each.title()}]({_name(language, each)})" for each in papers)

    rows = "".join(f"\n| {name} | {links(code)} |" for code, name in LANGUAGES.items())
    table = f"| The children's pages in | PDF |\n|---|---|{rows}"
    return text_notebook(_ABOUT, table, "[Menu](menu.ipynb)")


def _name(language: str, paper: str) -> str:
    return f"print/triominos-{language}-{paper}.pdf"
