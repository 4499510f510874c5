import csv
import io
import re

import openpyxl
import pytest

from triominos import Tile, check
from triominos.score_sheets.report.findings import lessons_to_return_to, missed_tiles

ODD_NAMES = ["=1+1", "+SUM(A1)", "-Fox", "@Owl", "Jo;=1+1"]
ODD = "".join(f"{name}:\n312=5\nleft 555\n\n" for name in ODD_NAMES)


@pytest.mark.parametrize(
    ("owl", "verdict"),
    [
        ("444=12", "Fox wins with 13."),
        ("444=11", "Fox wins with 13. The slips did not change that."),
        (
            "444=14",
            "changed the winner: Fox wins with 13. By the children's figures, Owl was ahead.",
        ),
        ("444=13", "changed the winner: Fox wins with 13. By the children's figures, Fox and Owl"),
        ("355=12", "changed the winner: Fox and Owl tie with 13."),
        ("444=12\nfinal 21", "changed the winner"),
    ],
)
def test_whether_the_slips_changed_the_winner(owl, verdict):
    assert verdict in str(check(f"Fox\n445=13\nOwl\n{owl}"))


def test_a_list_of_a_whole_class_has_no_winner():
    assert "wins" not in str(check("".join(f"Child {n}\n1{n}{n}\n" for n in range(1, 6))))


def test_the_lesson_is_the_one_that_most_children_need():
    players = check("Fox\n345=9\n345=9\n345=9\nOwl\n9+8=7\nFrog\n18+5=13").players
    found = [(r.lesson, len(r.children), r.slips) for r in lessons_to_return_to(players)]
    assert found == [(5, 2, 2), (1, 1, 3)]


def test_a_tile_is_one_tile_in_any_order():
    players = check("Fox\n345=9\n543=11\n435=12\n111=4\n222=6").players
    assert missed_tiles(players) == [(Tile("345"), 2, 3), (Tile("111"), 1, 1)]


def test_in_an_xlsx_a_name_stays_text(tmp_path):
    check(ODD).save(tmp_path / "marks.xlsx")
    book = openpyxl.load_workbook(tmp_path / "marks.xlsx")
    assert [row[1:4] for row in book["Children"].values][1:] == [(n, -9, -10) for n in ODD_NAMES]
    assert {cell.data_type for tab in book for row in tab for cell in row} <= {
        "s",
        "n",
        "inlineStr",
    }
    assert list(book["Tiles"].values)[1] == ("1 + 2 + 3", 5, 5)
    assert list(book["Slips"].values)[1][2:7] == (2, "Sum of a tile", "3 + 1 + 2", 5, 6)


def test_in_a_csv_a_name_stays_text_and_a_score_a_number(tmp_path):
    check(ODD).save(tmp_path / "marks.csv")
    text = (tmp_path / "marks.csv").read_text("utf-8-sig")
    rows = list(csv.reader(io.StringIO(text)))[1:]
    assert [row[1] for row in rows] == ["'=1+1", "'+SUM(A1)", "'-Fox", "'@Owl", "Jo;'=1+1"]
    assert {row[2] for row in rows} == {"-9"}


def test_the_page_draws_each_tile_and_a_name_is_only_text():
    page = check("<img src=x onerror=f()> $a$:\n213=5\n127=10\nJ=0\n<i>")._repr_html_()
    assert not re.search(r"<img|<i>|\$a\$", page)
    assert "&lt;img" in page
    for face in ("123", "127", "J"):
        assert f'"tri-face tri-face-{face}"' in page
        assert f'.tri-face-{face}{{background-image:url("data:image/svg' in page
    assert "<del>5</del> <ins>6</ins>" in page


def test_hidden_names_are_nowhere(tmp_path):
    (file := tmp_path / "Zanzibar.txt").write_text(
        "Zanzibar's class\n\nZanzibar\n312=5\nZanzibar 3++"
    )
    hidden = check(file).without_names()
    hidden.save(tmp_path / "marks.csv")
    everything = f"{hidden}{hidden._repr_html_()}{(tmp_path / 'marks.csv').read_text('utf-8')}"
    assert "Child 1" in everything
    assert "Zanzibar" not in everything
