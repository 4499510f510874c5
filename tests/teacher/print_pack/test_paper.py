"""Which questions a sheet code gives, and how words fit their places."""

import gettext
import json
import re

import pytest

from harness.children import LESSONS
from tests.helpers.paper import check_places, questions
from tests.helpers.paths import SAMPLES
from triominos.drawing.canvas import for_matplotlib
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.card import Card
from triominos.drawing.paper.lettering import Words, width_of
from triominos.drawing.paper.page import FINE, Ink
from triominos.drawing.shapes import Shape, bounds
from triominos.formats.codes import ALPHABET, BadCode, Code, SheetCode
from triominos.lessons.paper.sheets import code_for, fits
from triominos.lessons.task import Plain
from triominos.lessons.tasks.balance.paper import claiming
from triominos.teacher.print_pack.choices import FOR_THE_CLASS, PackChoices, Part
from triominos.teacher.print_pack.pack import pages
from triominos.teacher.print_pack.page import drawn
from triominos.tutor.problems import Claim

PINNED = [
    json.loads(line)
    for version in (1, 2)
    for line in (SAMPLES / f"sheets-{version}.jsonl").read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize("lesson", range(1, 10))
def test_a_printed_code_gives_the_same_questions_in_every_release(lesson):
    """Teachers keep their sheets. If this fails, mend the code and leave the sample alone."""
    pinned = [line for line in PINNED if line["lesson"] == lesson]
    assert len(pinned) == (11 if lesson < 9 else 3)
    assert [questions(line["code"], lesson) for line in pinned] == pinned
    assert all(fits(LESSONS[lesson], SheetCode.read(line["code"])) for line in pinned)


def test_every_code_gives_fresh_questions_and_no_sheet_asks_one_twice():
    for level in ("Easier", "As planned", "Harder"):
        sheets = [tuple(line[level]) for line in PINNED]
        assert len(set(sheets)) == len(sheets)
        assert all(len(set(sheet)) == len(sheet) for sheet in sheets)


@pytest.mark.parametrize("made", [SheetCode(123_456), SheetCode(123_456, 999_999)])
def test_one_wrong_character_in_a_sheet_code_is_noticed(made):
    code = str(made).replace(" ", "")
    assert SheetCode.read(code.lower()) == made
    for place, right in enumerate(code):
        for wrong in ALPHABET.replace(right, ""):
            with pytest.raises(BadCode, match="mistake"):
                SheetCode.read(code[:place] + wrong + code[place + 1 :])


def test_the_other_kind_of_code_is_named():
    with pytest.raises(BadCode, match="Is it a game code"):
        SheetCode.read("YFD4 V83D")
    with pytest.raises(BadCode, match="Is it a sheet code"):
        Code.read("922 22N")


@pytest.mark.parametrize(("right", "strokes"), [((7,), 1), ((7, 2), 2)], ids=["tick", "cross"])
def test_a_key_rings_the_tick_only_for_a_true_claim(right, strokes):
    marks = claiming(Plain(Claim((3, 4), right)), Card(Area(0, 0, 86, 50), Ink(False), "red"))
    shapes = [mark for mark in marks if not isinstance(mark, Words)]
    [ring] = [shape for shape in shapes if shape.line == "red"]
    around = for_matplotlib(ring.path)
    assert (
        sum(around.contains_path(for_matplotlib(s.path)) for s in shapes if s is not ring)
        == strokes
    )


class Longer(gettext.NullTranslations):
    """A language with no Latin letters, whose sentences take 40% more room."""

    def gettext(self, message):
        bare = re.sub(r"\{\w+\}", "", message)
        made = re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "т", message)
        more = ""
        while width_of(re.sub(r"\{\w+\}", "", made) + more, 1) < 1.4 * width_of(bare, 1):
            more += "т" if len(more) % 6 != 3 else " "
        return made + more

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)


@pytest.mark.parametrize(("paper", "seed"), [("a4", 1), ("letter", 2)])
def test_what_a_child_gets_is_translated_and_fits_when_40_percent_longer(
    paper, seed, translate_with
):
    translate_with(Longer())
    parts = frozenset(Part) - {Part.CONTENTS, Part.KEYS, Part.PLAN}
    choices = PackChoices(parts=parts, paper=paper, code=code_for(seed=seed))
    for page in (each for each in pages(choices) if "key" not in each.name):
        sheet = drawn(page, 1, choices)
        # The last two are the foot, which is for the teacher.
        lines = [mark for mark in sheet.marks if isinstance(mark, Words)][:-2]
        assert [line.text for line in lines if re.search("[a-z]", line.text)] == [], page.name
        check_places(sheet, page.name)


@pytest.mark.parametrize("part", [part for part in FOR_THE_CLASS if part != Part.CONTENTS])
def test_every_part_has_pages_of_its_own_and_a_place_in_the_contents(part):
    choices = PackChoices(parts=frozenset({Part.CONTENTS, part}))
    contents, *others = pages(choices)
    assert {page.part for page in others} == {part}
    words = [mark.text for mark in drawn(contents, 1, choices).marks if isinstance(mark, Words)]
    row = words.index(part.label)
    numbers = "2" if len(others) == 1 else f"2–{len(others) + 1}"
    assert words[row + 1 : row + 3] == [part.copies, numbers]


def test_the_questions_on_a_worksheet_waste_no_room_between_them():
    choices = PackChoices(parts=frozenset({Part.WORKSHEETS}), lessons=frozenset({2}), colour=True)
    shapes = [mark for mark in drawn(pages(choices)[0], 1, choices).marks if type(mark) is Shape]
    panels = [each for each in shapes if (each.line, each.width) == (Ink(True).accent, FINE)]
    (bottom_left, _top_right), (_bottom_left, top_right) = (bounds([each]) for each in panels[:2])
    assert bottom_left.imag - top_right.imag == pytest.approx(3.5)
