"""The page that every tablet of a class gets."""

import asyncio
import re
from typing import NamedTuple

from triominos.hosting.server.open_pages import in_turn
from triominos.hosting.server.ready_pages import ReadyPage, make_ready
from triominos.lessons.checks import name_of
from triominos.lessons.files import Notebook, open_notebook, title_in
from triominos.lessons.plan import LessonPlan
from triominos.lessons.reading.outline import parts_of
from triominos.lessons.reading.plans import read_lesson
from triominos.lessons.reading.trial import try_notebook
from triominos.teacher.choices import Choice, choices_for
from triominos.teacher.offers import Offer
from triominos.teacher.record.rows import TICKET

STEP_THROUGH = "step-through.ipynb"
# The whole game is in the step-through's state, so a child's tablet has only the projector's cards.
_NOTHING = {"cells": [], "metadata": {"title": "Triominos"}}


class Version(NamedTuple):
    """A page as one kind of visitor gets it. `cells` is the name by which its `code` is run."""

    html: str
    cells: str
    code: list[str]


class ClassPage(NamedTuple):
    """`lesson` is its name in the record. `parts` has each part's name, by its hash.

    `hashes` has the hash of each part, by what the record calls it. `choices` are the teacher's.
    """

    offer: Offer
    plan: LessonPlan | None
    lesson: str
    for_the_teacher: Version
    for_a_child: Version
    parts: dict[str, str]
    hashes: dict[str, str]
    choices: dict[str, list[Choice]]


async def page_of(offer: Offer) -> ClassPage:
    """The page of the notebook as it is now. Raises LessonMistake."""
    notebook = await asyncio.to_thread(_tried, offer)
    return await in_turn(lambda: _page(offer, notebook))


def _tried(offer: Offer) -> Notebook:
    notebook = open_notebook(offer.path)
    if offer.is_own and title_in(notebook) is None:
        # It is refused, in the words that printing it would get.
        read_lesson(offer.path, notebook)
    try_notebook(offer.path, notebook)
    return notebook


def _page(offer: Offer, notebook: Notebook) -> ClassPage:
    # What follows the last activity is only links: the next lesson, practice and the menu.
    while notebook["cells"][-1]["cell_type"] != "code":
        notebook["cells"].pop()
    ready = make_ready(offer.path, notebook)._replace(variant=offer.variant)
    parts, hashes = {}, {}
    for part in parts_of(ready.notebook):
        parts[part.hash] = part.name
        for at in part.cells:
            call = ready.notebook["cells"][at]["metadata"].get("shows")
            if call:
                hashes[TICKET if call == "check" else call.replace("_", "-")] = part.hash
    lesson = _name_in_the_record(offer, ready.plan)
    choices = choices_for(offer.address, ready.plan)
    childs = ReadyPage(_NOTHING, [], None) if offer.address == STEP_THROUGH else _no_notes(ready)
    versions = _version(ready), _version(childs)
    return ClassPage(offer, ready.plan, lesson, *versions, parts, hashes, choices)


def _version(ready: ReadyPage) -> Version:
    return Version(ready.html("hosting/classroom/pages/tablet.html.j2"), ready.file, ready.code)


def _no_notes(ready: ReadyPage) -> ReadyPage:
    """The adult's notes may give answers away, so they are not even sent to a child's tablet."""
    cells = []
    for cell in ready.notebook["cells"]:
        if cell["cell_type"] == "markdown":
            source = re.sub("<details>.*?</details>", "", cell["source"], flags=re.DOTALL)
            cell = cell | {"source": source}
        cells.append(cell)
    return ready._replace(notebook=ready.notebook | {"cells": cells})


def _name_in_the_record(offer: Offer, plan: LessonPlan | None) -> str:
    if not plan:
        return offer.title
    if plan.check:
        return name_of(plan.check)
    return str(plan.number) if plan.number else f"“{plan.title}”"
