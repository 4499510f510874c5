"""The PDF itself, as a printer gets it."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from matplotlib import rc_context
from matplotlib.ft2font import FT2Font
from pypdfium2 import raw

from harness.children import LESSONS
from tests.helpers import pdfs
from triominos import JOKER, Rules, from_code, tile_set
from triominos.drawing.badges import SIGNS
from triominos.drawing.fonts import usual_font
from triominos.drawing.labels import numeral
from triominos.drawing.palette import ALARM
from triominos.formats.codes import Code
from triominos.lessons.paper.sheets import code_for, worksheet
from triominos.lessons.plan import Difficulty
from triominos.lessons.tasks.find_slip.reasons import reasons
from triominos.teacher.print_pack.choices import MOST_SETS, PackChoices, Part
from triominos.teacher.print_pack.pack import make_pdf

# The whole packs are made once, so their tests share a process.
pytestmark = pytest.mark.xdist_group("pack")
PLAIN = PackChoices(code=code_for(seed=7))
FANCY = PackChoices(code=code_for(seed=654_321), paper="letter", colour=True)


@cache
def printed(choices):
    return pdfs.read(make_pdf(choices))


def only(*parts, of=PLAIN, **changes):
    return printed(replace(of, parts=frozenset(parts), **changes))


def named(name, choices=PLAIN):
    [page] = [p for p in printed(choices) if name in p.words[-2].split(" · ")]
    return page


@pytest.mark.parametrize(("choices", "size"), [(PLAIN, [210, 297]), (FANCY, [215.9, 279.4])])
def test_every_page_has_its_papers_size_and_margins_of_10_mm(choices, size):
    pages = printed(choices)
    assert [sorted(page.size) for page in pages] == [size] * 96
    assert min(page.margin for page in pages) >= 10


def test_only_a_colour_pack_has_colour():
    assert not any(page.has_colour for page in printed(PLAIN))
    assert all(page.has_colour for page in printed(FANCY))


def test_it_is_vectors_and_embedded_fonts():
    objects = [each for page in printed(PLAIN) for each in page.objects]
    assert {each.type for each in objects} == {raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_TEXT}
    texts = [each for each in objects if each.type == raw.FPDF_PAGEOBJ_TEXT]
    assert all(raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(each)) == 1 for each in texts)


def test_a_matplotlibrc_changes_nothing():
    choices = replace(PLAIN, parts=frozenset({Part.TRACK}))
    own = {"savefig.bbox": "tight", "pdf.fonttype": 3, "font.size": 30, "figure.dpi": 50}
    with rc_context(own):
        theirs = make_pdf(choices)
    assert theirs == make_pdf(choices)


def faces_on(page):
    """Counts the dots by each corner of each piece, and reads the numeral beside them."""
    for piece in pdfs.pieces(page):
        assert all(abs(piece[n] - piece[n - 1]) >= 50 for n in range(3))
        on_it = [o for o in page.outlines if o.points[2:] and pdfs.inside(piece, o.centre)]
        if any(abs(o.corners[1] - o.corners[0]) > 30 and len(o.points) > 25 for o in on_it):
            yield "J"
            continue
        face = ""
        for tip in piece:
            near = [o for o in on_it if abs(o.centre - tip) < 26]
            dots = sum(o.is_dot for o in near)
            [figure] = [o for o in near if o.pen and (o.corners[1] - o.corners[0]).imag > 5][-1:]
            assert slant(figure.points) == pytest.approx(slant_of_numeral(dots), abs=0.02)
            face += str(dots)
        yield face


def slant(points):
    """The way from a stroke's start to its end, which a mirror or a turn would change."""
    way = points[-1] - points[0]
    return way / abs(way) if abs(way) > 0.01 else 0


def slant_of_numeral(number):
    return slant(numeral(number, 0, 9, "")[0].path.points)


def rising(face):
    """Turned to start at its lowest. A mirrored 123 comes out as 132."""
    return min(face[n:] + face[:n] for n in range(len(face)))


@pytest.mark.parametrize(
    ("name", "count", "choices"), [("box", 35, PLAIN), ("small", 24, FANCY), ("large", 56, PLAIN)]
)
def test_each_tile_is_there_once_not_mirrored_and_5_cm_a_side(name, count, choices):
    pages = only(Part.TILES, of=choices, tiles=name)
    found = Counter(rising(face) for page in pages for face in faces_on(page))
    assert found == Counter(rising(str(tile)) for tile in (*tile_set(name), JOKER))
    assert len(found) == count + 1
    assert all(list(face) == sorted(face) for face in found)
    assert all(len(pdfs.cuts(page)) <= 19 and page.margin >= 10 for page in pages)


def test_every_tile_of_a_set_has_its_sets_mark():
    marks = []
    for page in only(Part.TILES, sets=2):
        # The mark is the last thing that is drawn on a tile.
        drawn = [o for o in page.outlines if len(o.points) > 2]
        start, count = drawn[-1].points[0] - drawn[-1].centre, len(drawn[-1].points)
        alike = [o for o in drawn if len(o.points) == count]
        assert sum(abs(o.points[0] - o.centre - start) < 0.01 for o in alike) == 36
        marks.append(count)
    assert marks[0] != marks[1]
    assert len(set(map(rising, faces_on(page)))) == 36


def test_the_font_has_a_different_mark_for_every_set():
    glyphs = {FT2Font(str(usual_font(True))).get_char_index(ord(m)) for m in SIGNS.values()}
    assert len(glyphs - {0}) == MOST_SETS


def dots_on_tiles(page):
    """Each tile's sum, in the order of drawing."""
    rims = [o for o in page.outlines if o.pen and len(o.points) in (12, 13, 14) and is_tile(o)]
    dots = [o.centre for o in page.outlines if o.is_dot]
    return [sum(map(rim.surrounds, dots)) for rim in rims]


def is_tile(outline):
    size = outline.corners[1] - outline.corners[0]
    return size.real > 15 and 0.85 < size.imag / size.real < 0.95


def test_the_chart_has_all_35_tiles_by_sum():
    page = named("Chart of sums")
    assert [word for word in page.words[:-1] if word.isdigit()] == [*map(str, range(3, 16))]
    assert dots_on_tiles(page) == sorted(tile.sum for tile in tile_set())


def test_the_deal_is_that_of_its_code():
    code = Code(3, Rules(), "small", False, 5)
    [page] = only(Part.DEAL, game=code)
    deal = from_code(str(code)).deal
    tiles = [*(tile for rack in deal.racks for tile in rack), deal.start, *deal.stock]
    assert dots_on_tiles(page) == [tile.sum for tile in tiles]
    assert f"Set out game {code}" in page.words


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_score_sheet_has_the_across_layout(players):
    words = named(f"Score sheet for {players}").words
    table = words[words.index("Turn") : words.index("Left")]
    turns = max(int(word) for word in table if word.isdigit())
    assert turns * players >= 32
    assert table[1:] == [w for n in range(1, turns + 1) for w in (str(n), *"++=" * players)]
    assert words.index("Final") > words.index("Left")


def test_the_contents_give_the_right_pages():
    words = printed(PLAIN)[0].words
    assert words[words.index("Score track") + 2] == named("Score track").words[-1]
    row = words.index("6. The equals sign")
    sheets = (f"Lesson 6 {name}" for name in ("worksheet ▲", "worksheet ▲▲▲", "exit tickets"))
    first, last, slips = (named(name).words[-1] for name in sheets)
    assert words[row + 2 : row + 4] == [f"{first}–{last}", slips]


def parts_of_key(lesson, choices):
    """The words of the three small worksheets, and of the small slip."""
    text = "|".join(named(f"Lesson {lesson} answer key", choices).words)
    return [part.split("|") for part in re.split(r"\|(?:▲+ [\w ]+|Exit ticket)\|", text)[1:]]


def untrue(words):
    """The equations that are wrong, and how many there are in all."""
    found = re.findall(r"\d+(?: [-+=<>] \d+)+", " ".join(words).replace("−", "-"))
    return [each for each in found if not eval(each.replace("=", "=="))], len(found)


def check_stories(words):
    """The last figure after a story is its answer. Of the three numbers, two make the third."""
    text = " ".join(f"[{word}]" if word.isdigit() else word for word in words)
    stories = re.findall(r"((?:Fox|Owl) has [^?]*\?)[^[]*(?:\[(\d+)\] ?)+", text)
    assert len(stories) >= 3
    for story, answer in stories:
        numbers = [*map(int, re.findall(r"\d+", story)), int(answer)]
        assert (len(numbers), sum(numbers)) == (3, 2 * max(numbers)), story


@pytest.mark.parametrize("choices", [PLAIN, FANCY], ids=["plain", "fancy"])
@pytest.mark.parametrize("lesson", LESSONS)
def test_a_key_is_its_sheets_with_the_right_answers_added(lesson, choices):
    sheets = [named(f"Lesson {lesson} worksheet {'▲' * n}", choices).words[:-2] for n in (1, 2, 3)]
    slips = named(f"Lesson {lesson} exit tickets", choices).words
    sheets.append(slips[: slips.index(str(choices.code)) + 1])
    assert slips.count(str(choices.code)) == 3
    for sheet, key in zip(sheets, parts_of_key(lesson, choices), strict=True):
        left = iter(key)
        assert all(word in left for word in sheet), "The key asks something else"
        assert sum(map(str.isdigit, key)) > sum(map(str.isdigit, sheet)), "Nothing to answer"
        if lesson in (13, 14):
            check_stories(key[2:] if key[0].isdigit() else key)
            continue
        wrong, count = untrue(key)
        assert count >= 2
        if lesson == 8:
            text = " ".join(key)
            wrong = untrue([re.sub("Is it true?.*?Each game", "", text)])[0]
            mended = re.findall(r"it be\? (\d+)", text)
            assert [str(eval(each.split("=")[0])) for each in wrong] == mended != []
        elif lesson in (1, 6, 9):
            # Only a claim may be false.
            claims = " ".join(key).partition("Is it true?")[2]
            assert all(each in claims for each in wrong)
        else:
            assert wrong == []


@pytest.mark.parametrize("lesson", [1, 6])
def test_a_key_rings_the_right_tiles(lesson):
    def right(task):
        if lesson == 6:
            return task.problem.tile.sum
        top, lower = task.start.corners[:2]
        turnings = (turning for tile in task.choices for turning in tile.turnings)
        [fits] = {each for each in turnings if each.corners[:2] == (lower, top)}
        return fits.sum

    page = named(f"Lesson {lesson} answer key", FANCY)
    rings = [o for o in page.outlines if o.pen == ALARM and len(o.points) < 20 and not o.is_round]
    dots = [o.centre for o in page.outlines if o.is_dot]
    tasks = [
        task
        for difficulty in Difficulty
        for task in worksheet(LESSONS[lesson], difficulty, FANCY.code)
        if hasattr(task, "choices") or hasattr(task.problem, "choices")
    ]
    assert len(tasks) >= 3
    assert [sum(map(ring.surrounds, dots)) for ring in rings] == [*map(right, tasks)]


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_levels_differ_in_what_is_asked_and_not_only_in_their_numbers(lesson):
    def asked(marks):
        words = named(f"Lesson {lesson} worksheet {marks}").words[:-2]
        return re.sub(r"\d+", "#", " ".join(words))

    assert len({asked("▲" * n) for n in (1, 2, 3)}) == 3


def test_lesson_8_has_a_worked_example_with_its_reason():
    first = worksheet(LESSONS[8], Difficulty.PLANNED, PLAIN.code)[0]
    words = " ".join(named("Lesson 8 worksheet ▲▲").words)
    reason = reasons(first.problem)[first.wrote]
    assert f"{reason} = {first.wrote} What should it be? {first.problem.answer} " in words


def test_a_sheet_is_the_same_whatever_is_printed_with_it_and_new_with_a_new_code():
    one = {"lessons": frozenset({4}), "levels": frozenset({"harder"})}
    [alone] = only(Part.WORKSHEETS, **one)
    [other] = only(Part.WORKSHEETS, code=code_for(seed=8), **one)
    assert alone.words[:-1] == named("Lesson 4 worksheet ▲▲▲").words[:-1]
    assert alone.words[:-2] != other.words[:-2]
    assert alone.words[-2].endswith(f"Sheet code {PLAIN.code}")
