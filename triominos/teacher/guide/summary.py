"""A sentence and a picture for each thing that a class can be given. No notebook is run here."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from triominos.languages.printable import printable
from triominos.lessons.files import STARTS_A_LESSON, Notebook, open_notebook
from triominos.lessons.variants import AGAIN, READY_GAMES, lessons_in
from triominos.lessons.writing.mistakes import LessonMistake
from triominos.teacher.offers import Offer
from triominos.tutor.order import in_order
from .notes import Notes, as_html

# These are not lessons, so their notebooks state no goal and they have no plan.
OTHER_ACTIVITIES = {
    "step-through.ipynb": "Go through a game on the projector, with every child answering.",
    "real-tiles.ipynb": "Play with real tiles, and check each sum on the tablet beside the game.",
    "play.ipynb": "Match tiles, add up their corners and keep the score, with one to four players.",
    "puzzles.ipynb": "Solve five kinds of puzzle with the tiles, each at three levels.",
    "practice.ipynb": "Answer a short round of their own facts, and win tiles.",
    "review.ipynb": "Answer eight mixed questions from the lessons so far, with help that fades.",
    "free-table.ipynb": "Lay tiles freely and make patterns, with no turns.",
}
_AGAIN = "Go quickly over Show, and spend longer on Try and Play. The ticket is new too."
_NO_GOAL = "A lesson of your own."
_LONGEST_GOAL, _LONGEST_PICTURE = 200, 200_000


class About(NamedTuple):
    """`goal` is one sentence of plain text. `picture` is a data: address, or is empty."""

    goal: str
    picture: str


def about(offer: Offer) -> About:
    found = _read(offer.path) if offer.is_own else _shipped(offer._replace(variant=""))
    if offer.variant == AGAIN:
        return found._replace(goal=f"{found.goal} {_AGAIN}")
    if offer.variant in READY_GAMES:
        return found._replace(
            goal=f"Go through it on the projector. {READY_GAMES[offer.variant].purpose}"
        )
    if lessons := in_order(lessons_in(offer.variant)):
        *others, last = lessons
        which = f"lessons {', '.join(map(str, others))} and {last}" if others else f"lesson {last}"
        return found._replace(goal=found.goal.replace("the lessons so far", which))
    return found


@cache
def _shipped(offer: Offer) -> About:
    found = _read(offer.path)
    return found._replace(goal=OTHER_ACTIVITIES.get(offer.address, found.goal))


def _read(path: Path) -> About:
    try:
        notebook = open_notebook(path)
    except LessonMistake:
        return About(_NO_GOAL, "")
    return About(_goal(notebook), _stored_picture(notebook))


def _goal(notebook: Notebook) -> str:
    """A lesson with no Goal note may still have a sentence under its title."""
    texts = [cell["source"] for cell in notebook["cells"] if cell.get("cell_type") == "markdown"]
    goal = Notes(*texts).take("Goal")
    if not goal and texts and (under := re.match(r"\s*# .*\n\s*([^\s#].*)", Notes(texts[0]).rest)):
        goal = under[1]
    first_sentence = re.split(r"(?<=[.!?]) (?=[A-Z])", as_html(goal).striptags())[0]
    return printable(first_sentence, _LONGEST_GOAL) or _NO_GOAL


def _stored_picture(notebook: Notebook) -> str:
    """A notebook that was run and saved holds its cover, under the cell that starts the lesson."""
    code = [cell for cell in notebook["cells"] if cell.get("cell_type") == "code"]
    starting = [cell for cell in code if STARTS_A_LESSON.search(cell["source"])]
    match starting or code:
        case [{"outputs": [*_, {"data": {"image/png": str(stored)}}]}, *_]:
            png = "".join(stored.split())
            if len(png) < _LONGEST_PICTURE and re.fullmatch(r"[A-Za-z0-9+/]+=*", png):
                return f"data:image/png;base64,{png}"
    return ""
