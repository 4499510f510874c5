"""The one place that decides whether a reading is plain.

A reading is plain only if its headings are known, each column of numbers is accounted for, no name
could be a keyword or another name, and each figure is possible in the game. Whatever falls short of
that is taken the likeliest way, and is put to the adult in the sheet's one question.
"""

from functools import partial

from triominos.score_sheets.marks import Assumption, Corrections
from triominos.score_sheets.reading import read
from triominos.score_sheets.reading.children import Child, Reading
from triominos.score_sheets.reading.turns import Turns
from triominos.tutor.marking import Marked, mark
from . import figures, headings, names, players
from .question import Question


def likeliest_reading(
    text: str, unnamed: str, corrections: Corrections, code_page: str
) -> tuple[Reading, dict[Child, Marked], list[Assumption]]:
    """The reading, each child's marks, and what was assumed. If nothing was, it is plain."""
    question = Question(corrections)
    reading = names.with_or_without_drew(partial(read, text, unnamed, corrections), question)
    headings.check(reading, question)
    names.settle(reading, question, code_page)
    players.settle(reading, question)
    for child in reading.children:
        turns = Turns(child.written)
        child.lines = turns.lines
        for row, why in turns.unread:
            reading.miss(row, why)
    players.find_missing(reading, question)
    figures.settle(reading, question)
    players.number_the_games(reading.children)
    marked = {child: mark(line for _, line in child.lines) for child in reading.children}
    figures.check_slips(reading, marked, question)
    return reading, marked, question.assumptions if marked else []
