"""Sheets as people type them. All of these are model-made."""

import pytest

from harness.sheet_noise import marks
from tests.helpers.paths import ROOT
from tests.helpers.score_sheets import BOTH, FOX, read
from triominos import check


@pytest.mark.parametrize(
    "text",
    [
        "Fox\n3+1+2=6\n4+4+5=12",
        "Fox:\n312=6\n445=12",
        "Name: Fox\n3 1 2 = 6\n4 4 5 = 12",
        "Fox\n\n3-1-2=6\n\n4-4-5=12\n",
        "Fox\n3/1/2 6\n4/4/5 12",
        "Fox\n3,1,2=6\n4,4,5=12",
        "Fox\n3,1,2,6\n4,4,5,12",
        "Fox\n312 6 6\n445 12 18",
        "Fox\n312\t6\t6\n445\t12\t18",
        "Fox\n3+1+2=6 (6)\n4+4+5=12 (18)",
        "Fox\n3+1+2=6, total 6\n4+4+5=12, total 18",
        "Fox\n3+1+2=6 -> 6\n4+4+5=12 → 18",
        "Fox\n3+1+2=6\ntotal 6\n4+4+5=12\ntotal 18",
        "Fox\n3+1+2=6\n4+4+5=12\n6+12=18",
        "Fox\n1. 3+1+2=6\n2) 4+4+5=12",
        "Fox\n1 3 1 2=6\n2 0\n3\n4 Joker=0\n5 4 4 5=12",
        "Fox\n3+1+2=6=\n4 + 4 + 5 = 12 =",
        "Fox 3,1,2=6\nFox 4,4,5 12",
        "Fox\nTurn 1: 3+1+2=6\nTurn 2: 4+4+5=12\nScore: 18",
        "Fox\n1\t3 1 2=6\n2\tpass\n3\t4 4 5=12",
        "Triominos scores\nFox\n312 6\n445 12",
        "Name|Tile|Sum\nFox|312|6\n|445|12",
        ",Fox\n1,312=6\n2,\n3,445=12",
        "Fox\n3+1+2=6\ncan't go\nmissed a go\ndrew 2 tiles\n4+4+5=12 (with help)\nScore - 18",
        "Fox\n3+1+2=6\n4+4+5=12\n-----\n18",
        "Final round\nFox\nGame 1\n3+1+2=6\n4+4+5=12",
        "Fox\n3+1+2=6\n(Helped)\n4+4+5=12",
        "Fox\n3+1+2=6\nNo go\n4+4+5=12",
        "Name,Tile,Total,Score\nFox,312,6,6\nFox,445,12,18",
        "Fox\n- 3+1+2=6\n- 4+4+5=12",
        "Fox\n6=3+1+2\n12=4+4+5",
        "Fox\n3+1+2=6\nPASS\nDraw\ndrew\nX\n-\n0\nJ\nJoker=0\n4+4+5=12",
        "Fox\n3+1+2=6; 4+4+5=12",
        "Fox: 3+1+2=6, 4+4+5=12",
        "Fox 3+1+2=6\nFox 4+4+5=12",
        "Fox,312,6\nFox,445,12",
        "Fox;312;6;6\n;445;12;18",
        "Fox\t3\t1\t2\t6\nFox\t4\t4\t5\t12",
        "Fox\n\uff13\uff0b\uff11\uff0b\uff12\uff1d\uff16\n4\xa0+\xa04 + 5 = 12",
        "Triominos scores\nClass 2B, 12/03/2026\n\nFox\n3+1+2=6\n4+4+5=12",
        "Fox\n-----\n3+1+2=6\n4+4+5=12\n-----\nTotal = 18",
        "Fox,,\n3+1+2=6,,\n4+4+5=12,,",
        '"Fox"\n"3,1,2=6"\n"4,4,5=12"',
        "Fox\nTile,Sum\n312,6\n445,12",
        "Name,Tile,Sum\nFox,312,6\nFox,445,12",
        "NAME|TILE|SUM\nFox|312|6\nfox |445|12",
        "| Name | Tile | Sum |\n|---|---|---|\n| Fox | 312 | 6 |\n| Fox | 445 | 12 |",
        "Name  Tile   Sum\nFox   3 1 2  6\n      4 4 5  12",
        "Name Tile Sum\nFox 312 6\nFox 445 12",
        'Name,Tile,Sum\nFox,"3,1,2",6\nFox,"4,4,5",12',
        "Name,Tile,Sum\nFox,3,1,2,6\nFox,4,4,5,12",
        "Name;Tile;Sum\nFox;3,1,2;6,0\nFox;4,4,5;12,0",
        "Name,Tile,,,Sum\nFox,3,1,2,6\nFox,4,4,5,12",
        "Child,A,B,C,Answer\nFox,3,1,2,6\nFox,4,4,5,12",
        "Child,A,B,C,Total\nFox,3,1,2,6\nFox,4,4,5,12",
        "Pupil,Round,Piece,Points,Running total\nFox,1,312,6,6\nFox,2,445,12,18",
        "Total,Sum,Tile,Name\n6,6,312,Fox\n18,12,445,Fox",
        "Name,Tile,Sum,Notes\nFox,312,6,used fingers\nFox,445,12,2nd try",
        "Name,Tile,Total\nFox,3+1+2=6,6\nFox,4+4+5=12,18",
        "Name,Turn\nFox,3+1+2=6\nFox,4+4+5=12",
        "Name,Tile,Sum\nFox,3.12E+02,6.0E+00\nFox,445.0,12.0",
        "Name,Tile,Sum\n,-,-\nFox,312,6\nFox,445,12",
        "Name,Tile,Sum\nFox,,\n,312,6\n,445,12",
        "Name,Tile,Sum\nFox,312,6\nName,Tile,Sum\nFox,445,12",
        "sep=;\nNaam;Steen;Som\nFox;312;6\nFox;445;12",
        "Turn\tFox\n1\t3+1+2=6\n2\t4+4+5=12\nFinal\t18",
        "Name,1,2,Total\nFox,3+1+2=6,4+4+5=12,18",
    ],
)
def test_one_child_however_it_is_typed(text):
    assert read(text) == FOX


@pytest.mark.parametrize(
    "text",
    [
        "Fox\n312=6\n445=12\nOwl\n555=15\n111=3",
        "Fox\n312=6\nOwl\n555=15\nFox\n445=12\nOwl\n111=3",
        "Fox: 312=6\nOwl: 555=15\nFox: 445=12\nOwl: 111=3",
        "Name,Tile,Sum,Total\nFox,312,6,6\nOwl,555,15,15\nFox,445,12,18\nOwl,111,3,18",
        "Name,Tile,Sum\nFox,312,6\n,445,12\n,,\nOwl,555,15\n,111,3",
        "Fox\tOwl\n3+1+2=6\t5+5+5=15\n4+4+5=12\t1+1+1=3",
        "Fox        Owl\n3+1+2=6    5+5+5=15\n4+4+5=12   1+1+1=3",
        ",Fox,Owl\n1,312=6,555=15\n2,445=12,\n3,x,111=3\nLeft,,\nTotal,18,18",
        "Round;Fox;Owl\nRound 1;3+1+2=6 6;5+5+5=15 15\nRound 2;4+4+5=12 18;1+1+1=3 18",
        "Turn,Fox,Total,Owl,Total\n1,312=6,6,555=15,15\n2,445=12,18,111=3,18",
        "Turn,Fox,,Owl,\n1,312,6,555,15\n2,445,12,111,3",
        ",Fox,,Owl,\nTurn,Tile,Sum,Tile,Sum\n1,312,6,555,15\n2,445,12,111,3",
        "Fox tile,Fox sum,Owl tile,Owl sum\n312,6,555,15\n445,12,111,3",
        "Name,Tile,Sum,,Name,Tile,Sum\nFox,312,6,,Owl,555,15\n,445,12,,,111,3",
        "Fox\n312=6\n445=12\n\nName;Tile;Sum\nOwl;555;15\nOwl;111;3",
        "Name,Tile,Sum\nFox,312,6\nFox,445,12\n\nOwl\n5+5+5=15\n1+1+1=3",
        "Name,Tile,Sum\nFox,312,6\nFox,445,12\n\nName;Turn 1;Turn 2;Total\nOwl;15;3;18",
        "Fox\n312=6\n445=12\nOwl\n15+3=18",
        "Tile sums week 3\n\nTurn,Fox,Owl\n1,312=6,555=15\n2,445=12,111=3\nFinal,18,18",
        "Turn,Fox,Owl\n1,312=6 6,555=15 15\n\nTurn,Fox,Owl\n1,445=12 18,111=3 18",
        "Turn  Fox  Owl\n1  3 + 1 + 2 = 6  6   5 + 5 + 5 = 15  15\n2  4+4+5=12  18  1+1+1=3  18",
        "Fox\nTile\tSum\n312\t6\n445\t12\n\nOwl\nTile\tSum\n555\t15\n111\t3",
    ],
)
def test_two_children_in_any_layout_or_mixture(text):
    assert read(text) == BOTH


@pytest.mark.parametrize(
    "text",
    [
        "Name,Turn 1,Turn 2,Turn 3,Total\nFox,8,14,3,26\nOwl,9,x,12,21",
        "Child;1;2;3;Score\nFox;8;14;3;26\nOwl;9;;12;21",
        "Player\tR1\tR2\tR3\tFinal\nFox\t8\t14\t3\t26\nOwl\t9\t0\t12\t21",
        ",T1,T2,T3,Sum\nFox,8,14,3,26\nOwl,9,pass,12,21",
        "Name,Turn 1,Turn 2,Turn 3,Total\nFox,8,14,3,26\nOwl,9,12,21",
        "Name,Turn 1,Turn 2,Turn 3,Total\nFox,8,14,3,26\nOwl,9,0,12,21\nTotal,17,14,15,47",
        "Name,Points,Points,Points,Total\nFox,8,14,3,26\nOwl,9,0,12,21\nClass total,17,14,15,47",
        "Fox,Owl\n8,9\n14,12\n3,0\n26,21",
        "Fox,8,14,3,26\nOwl,9,0,12,21",
        "Fox 8 14 3 26\nOwl 9 12 21",
        "Fox\n8\n14\n3\ntotal 26\nOwl\n9\n12\ntotal 21",
        "Turn,Fox,Owl\n1,8,9\n2,14,-\n3,3,12\nTotal,26,21",
    ],
)
def test_points_with_no_tiles(text):
    assert read(text) == [("Fox", 25, [("final", 26, 25)]), ("Owl", 21, [])]


@pytest.mark.parametrize(
    "text",
    [
        "Fox\n555=15\nleft 123\nfinal 8",
        "Fox\n555=15\nLeft: 6\nScore: 8",
        "Fox\n555=15\nleft 1+2+3=6\ntotal 8",
        "Fox\n555=15\nleftovers 111, 111\nfinal score 8",
        "Fox\n555=15\nleft 111 111\nfinal=8",
        "Fox\n555=15\nleft 111\nleft J\nleft 3\nfinal 8",
        "Fox\n555=15\nleft 1 2 3\nfinal 15-6=8",
        "Fox\n555=15\nleft 123 final 8",
        "Fox\n555=15\nTiles left 6\nfinal 8",
        "Fox\n555=15\nPoints left: 6\nfinal 8",
        "Fox\n555=15\nleft 1+1+1=3\n1+1+1=3\nfinal 8",
        "Fox\n555=15\nleft\n111\n111\nfinal 8",
        "Turn,Fox,Total\n1,555=15,15\nLeft,,6\nFinal,,8",
        "Turn,Fox,Total\n1,555=15,15\nLeft,123,6\nFinal,,8",
        "Turn,Fox,\n1,555=15,15\nLeft,123,6\nFinal,,8",
        "Name,Tile,Sum,Total\nFox,555,15,15\n,Left,,6\n,Final,,8",
        "Name,Tile,Sum,Total\nFox,555,15,15\nFox,left 123,,\nFox,final,,8",
        "Name,Tile,Sum,Total\nFox,555,15,15\n,left,6,\n,final,8,",
        "Name,Tile,Sum,Total\nFox,555,15,15\nLeft,123,6,\nFinal,,,8",
        "Name,Tile,Sum,Left,Final\nFox,555,15,123,8",
        "Name,Turn 1,Turn 2,Left,Total\nFox,15,0,6,8",
        "Name,Turn 1,Turn 2,Left,Total\nFox,15,0,123,8",
        "Turn,Fox\n1,555=15\nPoints left in hand,6\nFinal score (after leftovers),8",
        "Turn,Fox\n1,555=15\nLeftovers,1-2-3\nScore,8",
    ],
)
def test_leftovers_and_the_last_figure(text):
    assert read(text) == [("Fox", 9, [("final", 8, 9)])]


@pytest.mark.parametrize(
    ("turns", "score", "slips"),
    [
        ("555=15\nleft 2+5+5=11\nfinal 4", 3, [("sum", 11, 12)]),
        ("6+13=19+10=30", 29, [("total", 30, 29)]),
        ("6+13=18\n18+10=28", 29, [("total", 18, 19)]),
        ("3+4=7+5=12", 12, []),
        ("345=11 11\n111=3 15", 15, [("sum", 11, 12)]),
        ("345=12 12\n111=3\n222=6 20", 21, [("total", 20, 21)]),
        ("345\n111=3 15", 15, []),
        ("J=5", 0, [("sum", 5, 0)]),
        ("111=3\nleft 555\nfinal −12", -12, []),
        ("312=312", 6, [("sum", 312, 6)]),
    ],
)
def test_one_slip_is_one_mark(turns, score, slips):
    assert read(f"Fox\n{turns}") == [("Fox", score, slips)]


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Drew",
            "Max",
            "Mark",
            "Jo",
            "J.J.",
            "J Smith",
            "Xavi",
            "Dre",
            "Joke",
            "Paz",
            "Mary-Jane O'Neil",
            "May",
        ),
        *("Zoë", "小明", "Fox 2", "Player 1", "Smith, Anna", "=1+1", "<b>Fox</b>", "🦊", "Lefty"),
    ],
)
@pytest.mark.parametrize(
    "layout",
    [
        "Owl\n111=3\n\n{}\n312=6\n445=13",
        "{}:\n312=6\n445=13\nOwl:\n111=3",
        "Name;Tile;Sum\nOwl;111;3\n{};312;6\n;445;13",
        "Turn\tOwl\t{}\n1\t111=3\t312=6\n2\tpass\t445=13",
        "Name;Turn 1;Turn 2;Total\nOwl;3;0;3\n{};6;13;19",
    ],
)
def test_any_name_is_a_name(layout, name):
    assert sorted(read(layout.format(name))) == sorted([(name, 19, []), ("Owl", 3, [])])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pas", "“pass”"),
        ("drw", "“draw”"),
        ("Pas", "“pass”"),
        ("lefft 255", "“left”"),
        ("fianl 6", "“final”"),
        ("jokr=0", "“joker”"),
        ("3+1+2+4=10", "has 4 numbers"),
        ("3+1=4", "has 2 numbers"),
        ("3+1+2=six", "is not a turn"),
        ("3+l+2=6", "is not a turn"),
        ("3+1+2=6.5", "is not a turn"),
        ("03/01/2002", "is a date"),
        ("used fingers", "If it is a name"),
        ("-112", "is not a turn"),
        ("???", "is not a turn"),
        ("57", "too much for one turn"),
        ("20+5=25", "the total so far is 6"),
        ("left 255 12", "may be the sum"),
        ("9" * 2000, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unread_line_is_listed_and_the_rest_is_marked(line, cause):
    checked = check(f"Fox\n312=6\n{line}\n445=12")
    [unread] = checked.unread
    assert unread.line == 3
    assert cause in unread.cause
    assert marks(checked) == FOX


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Fox,01/02/2003,6", "is a date"),
        ("Fox,03-Jan,6", "is a date"),
        ("Fox,37316,6", "is a date"),
        ("Fox,17,8", "is no tile"),
        ("Fox,111,three", "not a whole number"),
        ("Fox,111,#REF!", "formula with no result"),
        ("Fox,pass,7", "no tile, but its sum is 7"),
        ("Fox,111=3,4", "two sums"),
        ("Fox,111,3,9", "more cells than the header"),
        ("Fox,pas,", "“pass”"),
    ],
)
def test_an_unread_row_is_listed_and_the_rest_is_marked(row, cause):
    checked = check(f"Name,Tile,Sum\nFox,312,6\n{row}\nFox,445,12")
    [unread] = checked.unread
    assert unread.line == 3
    assert cause in unread.cause
    assert marks(checked) == FOX


def test_a_keyword_is_a_name_where_a_name_is_due_or_the_totals_say_so():
    assert read("Fox\n312=6\nfinal 6\nJ\n224=8") == [("Fox", 6, []), ("J", 8, [])]
    assert read("Fox\n312=6 6\nDrew\n224=8 8") == [("Fox", 6, []), ("Drew", 8, [])]
    assert read("Fox\n312=6 6\nDrew\n224=8 14") == [("Fox", 14, [])]


def test_the_guides_examples_are_marked_as_it_says():
    guide = (ROOT / "docs/teachers/score-sheets.md").read_text("utf-8")
    in_lines, printed = (block.split("```")[0] for block in guide.split("```text")[1:])
    assert read(in_lines) == [("Fox", 15, [("sum", 9, 13)])]
    assert read(printed) == [("Fox", 16, []), ("Owl", 3, [])]


def test_a_total_is_not_blamed_for_a_line_that_was_not_read():
    checked = check("Fox\n312=6 6\n4+4+=13 19\n111=3 22\n111=3 26")
    assert marks(checked) == [("Fox", 12, [("total", 26, 25)])]
    assert "line 4: This total is not marked" in str(checked)


def test_nor_for_a_cell_that_was_not_read():
    assert marks(check("Name,Turn 1,Turn 2,Turn 3,Total\nFox,eight,6,3,17")) == [("Fox", 9, [])]


def test_one_unread_cell_costs_the_other_players_nothing():
    checked = check("Turn,Fox,Owl\n1,312=6,555=15\n2,445=12,oops\n3,pass,111=3")
    assert [(each.line, each.text) for each in checked.unread] == [(3, "oops")]
    assert marks(checked) == BOTH


@pytest.mark.parametrize(
    ("line", "remark"),
    [("1+2+7=10", "not in the set"), ("012=3", "only in the large set"), ("345", "counts as 12")],
)
def test_remarks(line, remark):
    assert remark in str(check(f"Fox\n{line}"))


@pytest.mark.parametrize(
    "text",
    [
        "Table 1\nFox\n312=6\nfinal 6\n\nTable 2\nFox\n555=15\nfinal 15",
        "Table,Name,Tile,Sum\n1,Fox,312,6\n2,Fox,555,15",
        "Turn,Fox,Fox\n1,312=6,555=15",
        "Name,Turn 1,Turn 2,Total\nFox,3,3,6\nFox,10,5,15",
    ],
)
def test_the_same_name_may_be_two_children(text):
    assert read(text) == [("Fox", 6, []), ("Fox", 15, [])]


@pytest.mark.parametrize(
    "text",
    [
        "Fox Owl\n6 8\n13 3\nTotal 19 12",
        "Fox Owl\n312 224\n445 111\nfinal 19 final 12",
        "Turn Fox Owl\n1 312 6 224 8\n2 445 13 111 3\nLeft\nFinal 19 12",
        "Fox Owl\n1 3 1 2=6 2 2 4=8\n2 4 4 5=13 1 1 1=3\nFinal 19 12",
        "Turn  Fox    Owl\n1     312=6  224=8\n2            111=3\n3     445=13\nFinal 19     12",
        "Name 1 2 Left Total\nFox 6 13 0 19\nOwl 8 5 2 12",
        "Name 1  2 Left Total\nFox 6  13 0  19\nOwl  8 5 2 12",
        "Name T1 T2 Left Total\nFox  6  13      19\nOwl  13    2    12",
    ],
)
def test_columns_with_only_spaces_between_them(text):
    assert read(text) == [("Fox", 19, []), ("Owl", 11, [("final", 12, 11)])]


@pytest.mark.parametrize("turns", ["6 6\n13 19", "312 6\n445 13", "1 6\n2 13", "312 = 6\n445 = 13"])
def test_a_name_of_two_words_is_not_two_columns(turns):
    assert [player.name for player in check(f"Red Panda\n{turns}\n").players] == ["Red Panda"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name 1 2 Left Total\nFox 6 13 0 19\nOwl 8 2 6", "a cell is missing"),
        ("Turn,Fox,Owl\n1,6,8\nFinal 6,8", "whose each turn is"),
    ],
)
def test_a_row_with_a_cell_missing_is_listed(text, cause):
    [unread] = check(text + "\n").unread
    assert unread.line == 3
    assert cause in unread.cause


@pytest.mark.parametrize("after", ["4+4+5=13 19", "4+4+5=13\nleft 0\nfinal 19"])
def test_a_note_with_a_capital_is_no_child_if_the_totals_go_on(after):
    checked = check(f"Fox\n3+1+2=6\nToilet\n{after}\nOwl\n2+2+4=8 8\n")
    assert marks(checked) == [("Fox", 19, []), ("Owl", 8, [])]
    assert [(each.line, "“Toilet”" in each.cause) for each in checked.unread] == [(3, True)]
