"""Letters that the usual font lacks come from another, or are named in a sentence."""

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from matplotlib.font_manager import FontEntry, fontManager

from tests.lessons.notebooks import ODD, START, WORKSHEET, saved
from triominos.activities import Lesson, print_pack
from triominos.drawing import fonts
from triominos.drawing.labels import centred
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Words, paragraph, write
from triominos.drawing.shapes import Shape, bounds
from triominos.hosting.command import main
from triominos.lessons.writing.mistakes import LessonMistake

pytestmark = pytest.mark.filterwarnings("error:Glyph")


@pytest.fixture(autouse=True)
def one_chinese_font(tmp_path, monkeypatch):
    """The computer's only font. Each of its letters is a triangle, but its emoji has no outline."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((500, 800))
    pen.lineTo((1000, 0))
    pen.closePath()
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder([".notdef", "letter", "blank"])
    font.setupCharacterMap(dict.fromkeys(map(ord, "三个数相加क"), "letter") | {ord("🎉"): "blank"})
    blank = TTGlyphPen(None).glyph()
    font.setupGlyf({".notdef": blank, "letter": pen.glyph(), "blank": blank})
    font.setupHorizontalMetrics(dict.fromkeys([".notdef", "letter", "blank"], (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Triangles", "styleName": "Regular"})
    font.setupPost()
    font.save(tmp_path / "font.ttf")
    listed = [FontEntry(str(tmp_path / name)) for name in ("a removed font.ttf", "font.ttf")]
    last_resorts = [each for each in fontManager.ttflist if "Resort" in each.name]
    monkeypatch.setattr(fontManager, "ttflist", [*last_resorts, *listed])
    fonts._font_for.cache_clear()
    yield
    fonts._font_for.cache_clear()


def printed(path, out):
    return main(["print", "--lessons", str(path), "--pages", "keys", "--out", str(out)])


def test_a_chinese_title_is_printed(tmp_path):
    assert printed(ODD / "title-glyphs.ipynb", tmp_path / "a.pdf") == 0
    words = pypdfium2.PdfDocument(tmp_path / "a.pdf")[0].get_textpage().get_text_range()
    assert ("Answer key" in words, "□" in words) == (True, False)


def test_borrowed_letters_take_their_place_in_the_line():
    before, borrowed, after = write("A 三个 B", 0, 10, align=0)
    low, high = bounds([borrowed])
    assert (before.text, type(borrowed), after.text) == ("A ", Shape, " B")
    assert (high.real - low.real, after.at.real) == pytest.approx((20, high.real), abs=0.1)


def test_chinese_is_wrapped_though_it_has_no_spaces():
    assert len(paragraph("三个数相加" * 4, Area(0, 0, 50, 100), 10)) == 4


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ([START.replace("Sums", "🎉 三 五"), WORKSHEET], "Take 🎉 五 out of the title"),
        ([START, WORKSHEET[:-1] + ", look_for='क')"], "Take क out of look_for="),
    ],
)
def test_letters_that_cannot_be_printed_are_named(tmp_path, capsys, cells, said):
    assert printed(saved(tmp_path, *cells), tmp_path / "a.pdf") == 2
    assert (said in capsys.readouterr().err, (tmp_path / "a.pdf").exists()) == (True, False)


def test_the_print_page_names_them_too():
    with pytest.raises(LessonMistake, match="Take 🎉 out of the title"):
        print_pack(Lesson("Sums 🎉"))


def test_no_words_make_a_page_or_a_picture_fail():
    for words, drawn in (("Zoe\u0308 ❤\ufe0f", "Zoë ❤"), ("A🎉", "A□")):
        (line,) = write(words, 0, 10)
        assert (type(line), line.text) == (Words, drawn)
    assert all(centred(words, 0, 1, "#000") for words in ("🎉", "三 个", "\u200d"))
