"""A sheet that is not plain gets its likeliest marks under one question. All are model-made."""

import json
from random import Random

import pytest

from tests.helpers.score_sheets import ODD
from triominos import check
from triominos.formats import kept_work as work
from triominos.hosting.command import main
from triominos.score_sheets.marks import QUESTION
from triominos.score_sheets.open_sheets import OpenSheets
from triominos.score_sheets.report.findings import verdicts

# A sheet, some words of its question, and its likeliest marks. A "!" is a slip.
HEADINGS = [
    ("Kiddo,Thingy,Wrote,Keeps\nFox,312,6,6\nFox,445,12,18", "“Keeps” holds running", "Fox 19!"),
    ("Name,Top,Left,Right,Sum\nFox,3,1,2,6\n,4,4,5,12", "hold corners", "Fox 19!"),
    ("Name,Tile,Answer,Mark\nFox,312,6,1\nFox,445,12,0", "“Mark” is left out", "Fox 19!"),
    ("Name,Tile,Sum,Points\nFox,312,6,1\nFox,445,13,1", "“Points” is left out", "Fox 19"),
    ("Name,Tile,Sum,Correct\nFox,312,7,6\nFox,445,13,13", "“Correct” is left out", "Fox 19!"),
    ("Session,Name,Tile,Sum\nam,Fox,312,6\npm,Fox,224,8", "“Session” is left out", "Fox 14"),
    (
        "ID,Name,Tile,Sum\n71,Fox,312,6\n71,Fox,111,3\n94,Fox,224,8\n94,Fox,111,3",
        "“ID” is left out",
        "Fox 20",
    ),
    (
        "Date,Turn,Fox,Owl\n3/11/2026,1,312=6,111=3\n10/11/2026,1,224=8,445=13",
        "each change in “Date”",
        "Fox 6, Owl 3, Fox 8, Owl 13",
    ),
    ("Name,T1,Trun 2,T3\nFox,6,9,4\nOwl,8,10,7", "“Trun 2” holds turns", "Fox 19, Owl 25"),
    ("Name,T1,T2,Number of tiles left\nFox,6,13,3", "holds leftovers", "Fox 16"),
    ("Fox\n312=6\n445=13 (+5 for a hexagon)", "only a note", "Fox 19"),
    ("Name,Tile,Sum,Notes\nFox,312,6,\nFox,445,13,left over", "only a note", "Fox 19"),
    ("Fox\n312=6\n445=13 (Owl)\n\nOwl\n111=3", "only a note", "Fox 19, Owl 3"),
    ("Name,Tile,Sum,Played?\nFox,124,7,y\nFox,335,11,n", "“Played?” is left out", "Fox 18"),
    ("fox\n124=7\ncounted on\n455=14", "“counted on” is a note", "fox 21"),
    ("Fox\n555=15\nleft 111\nFox\n222=6", "begins another game", "Fox 12, Fox 6"),
    ("Name,T1,T2,\nFox,3,5,8\nOwl,6,3,9", "column number 4 holds turns", "Fox 16, Owl 18"),
    ("Fox\n312=6\n312=6\n445=13", "3+1+2 twice in a row", "Fox 25"),
    ("Sunflowers\nFox\n312=6", "“Sunflowers” is only a title", "Fox 6"),
]
FIGURES = [
    ("Fox\n6+1+2=8", "the tile 6+1+2", "Fox 9!"),
    ("Name,T1,T2\nFox,6,19\nOwl,8,9", "a turn of 19", "Fox 25, Owl 17"),
    ("Name,T1,T2,Tiles left\nFox,6,13,2", "leftovers worth 2", "Fox 17"),
    ("Name,Tile,Sum\nFox,312,6\nFox,12,3", "“12” is the tile 012", "Fox 9"),
    ("Fox 6\n13\nOwl\n8\n9", "The 6 in “Fox 6” is a turn's points", "Fox 19, Owl 17"),
    ("Fox 6 9 15\nOwl 8 10 18", "15, is the total", "Fox 15, Owl 18"),
    ("Fox\n111=3\n112=4\n122=5\n3+4+5=12", "12, is the total", "Fox 12"),
]
# These have one other reading, whose marks come last.
EITHER = [
    ("Fox\n312=6\nDrew\n224=8", "“Drew” is a child", "Fox 6, Drew 8", "Fox 14"),
    (
        "Fox\n312=6\n445=13\n\nOwl\n111=3\n222=6\nDrew\n224=8\n333=9",
        "“Drew” is a child",
        "Fox 19, Owl 9, Drew 17",
        "Fox 19, Owl 26",
    ),
    ("Turn,Fox,Tally\n1,312=6,224=8", "“Tally” is a child", "Fox 6, Tally 8", "Fox 6"),
    *(
        (
            f"{name}: 312=6\nOwl: 555=15\n{typed}: 445=13\nOwl: 111=3",
            f"“{typed}” is “{name}”, mistyped",
            f"{name} 19, Owl 18",
            f"{name} 6, Owl 18, {typed} 13",
        )
        for name, typed in [("Zoë", "Zoe"), ("Sam", "Sammy"), ("Red Panda", "Panda"), ("Jo", "oJ")]
    ),
    (
        "Fox\n312=6\n445=13\nSnack\n224=8\n135=9\nOwl\n111=3\n222=6\n333=9\n444=12",
        "“Snack” is a note",
        "Fox 36, Owl 30",
        "Fox 19, Snack 17, Owl 30",
    ),
    (
        "Turn,Fox,Owl,Both\n1,6,8,14\n2,4,9,13",
        "“Both” is no child",
        "Fox 10, Owl 17",
        "Fox 10, Owl 17, Both 27",
    ),
    ("Turn,Fox,Best\n1,6,15\n2,4,15", "“Best” is no child", "Fox 10", "Fox 10, Best 30"),
    (
        "Name,Tile,Sum,Total\n,312,6,6\n,445,13,19\n,224,8,8\n,135,9,17\n,555,15,15\n,111,3,18",
        "Another child's turns begin here",
        "Player 1 19, Player 2 17, Player 3 18",
        "Player 54!!",
    ),
    (
        "Tile,Sum\n312,6\n445,13\n\n224,8\n135,9",
        "Another child's turns begin here",
        "Player 1 19, Player 2 17",
        "Player 36",
    ),
    (
        "Turn,Fox,Owl\n1,6,8\n2,13,9\n1,15,3\n2,6,9",
        "“Fox” begins another game",
        "Fox 19, Owl 17, Fox 21, Owl 12",
        "Fox 40, Owl 29",
    ),
    (
        "Date,Name,Tile,Sum\n3 Nov,Fox,312,6\n10 Nov,Fox,445,13",
        "Another game begins at each change in “Date”",
        "Fox 6, Fox 13",
        "Fox 19",
    ),
    ("Fox\n555=15\nleft 55", "“left 55” is the tile 055", "Fox 5", "Fox -40"),
    ("Fox\n312\n12\n445", "“12” is the tile 012", "Fox 22", "Fox 31"),
]


def marks(sheet):
    return ", ".join(f"{each.name} {each.score}{'!' * len(each.slips)}" for each in sheet.players)


def typed(text):
    return OpenSheets.example().typed(0, text)


def agreed(open_sheets):
    return open_sheets.agreed(0, [each.taken for each in open_sheets.page.sheet.asked])


@pytest.mark.parametrize("case", HEADINGS + FIGURES + EITHER, ids=lambda case: case[1])
def test_the_likeliest_marks_stand_under_one_question_which_yes_settles(case):
    text, words, likeliest = case[:3]
    open_sheets = typed(text)
    [doubt] = open_sheets.page.sheet.to_mend
    assert doubt.cause.startswith(QUESTION)
    assert words in doubt.cause
    assert (marks(open_sheets.page.sheet), verdicts(open_sheets.page.sheet)) == (likeliest, [])
    sheet = work.loads(work.dumps(agreed(open_sheets)), OpenSheets.example()).page.sheet
    assert (marks(sheet), sheet.to_mend) == (likeliest, [])


@pytest.mark.parametrize("case", EITHER, ids=lambda case: case[1])
def test_no_gives_the_other_reading(case):
    open_sheets = typed(case[0])
    for assumption in open_sheets.page.sheet.asked:
        open_sheets = open_sheets.disagreed(0, assumption.taken)
    assert (marks(open_sheets.page.sheet), open_sheets.page.sheet.to_mend) == (case[3], [])


@pytest.mark.parametrize(
    ("text", "true_marks"),
    [
        ("Tim\n312=6\n445=13\n224=8\n\nTom\n111=3\n222=6\n333=9", "Tim 27, Tom 18"),
        ("Name,Tile,Sum\nMia,312,6\nMya,111,3\nMia,445,13\nMya,222,6", "Mia 19, Mya 9"),
        ("Fox\n345=9\n445=9\n235=5\n\nOwl\n111=3", "Fox 35!!!, Owl 3"),
        ("Fox\n312=6\n445=13\nleft 12\n\nOwl\n555=15\n444=12\nleft 25", "Fox 7, Owl 2"),
        ("Fox\n555=15\nleft 55\nfinal -40", "Fox -40"),
        ("Fox\n012=3\n045=9\nleft 3", "Fox 9"),
        ("Name,Turn 1,Turn 2,Turn 3\nFox,4,5,9\nOwl,8,10,7", "Fox 18, Owl 25"),
        ("Date,Name,Age,Tile,Sum\n3 Nov,Fox,6,312,6\n3 Nov,Owl,7,445,13", "Fox 6, Owl 13"),
        ("Fox\n312=6 6\n445=13 13\n224=8 21", "Fox 27!"),
        ("Turn,Fox,Owl\n1,312=6 6,111=3 3\n2,111=3 9,x\n1,445=13 22,111=3 6", "Fox 22, Owl 6"),
        ("3+1+2=6\n4+4+5=13", "Player 19"),
    ],
)
def test_what_the_sheet_itself_settles_is_not_asked(text, true_marks):
    sheet = typed(text).page.sheet
    assert (marks(sheet), sheet.to_mend) == (true_marks, [])


def test_yes_never_changes_the_marks_that_were_shown():
    sheets = [case[0].splitlines() for case in HEADINGS + FIGURES + EITHER]
    strays = ["left", "Drew", "Drew 6", "final 9", "", "Fox", "Game 2", "left 55", "12", "Left,,"]
    asked = 0
    for seed in range(600):
        random = Random(seed)
        lines = [*random.choice(sheets)]
        for stray in random.choices(strays, k=3):
            lines.insert(random.randint(0, len(lines)), stray)
        before = typed("\n".join(lines))
        # Past six assumptions, the rest wait for a second tap.
        after = agreed(agreed(before)).page.sheet
        assert (marks(after), after.asked) == (marks(before.page.sheet), ()), seed
        asked += bool(before.page.sheet.asked)
    assert asked > 300


def test_an_answer_outlasts_typing_and_covers_nothing_new():
    text = "Fox 312=6\nOwl 555=15\nFxo 445=13\nOwl 111=3"
    open_sheets = agreed(typed(text)).typed(0, f"Class 2\n{text}")
    assert open_sheets.page.sheet.to_mend == []
    open_sheets = open_sheets.typed(0, f"{text}\nFox 111=3\nOlw 222=6")
    assert [each.taken for each in open_sheets.page.sheet.asked] == ["“Olw” is “Owl”, mistyped"]
    # A tap that was meant for the question as it stood before the typing.
    assert open_sheets.agreed(0, ["“Fxo” is “Fox”, mistyped"]).page.sheet.asked


def test_several_assumptions_are_one_doubt_before_the_unread_lines(tmp_path, capsys):
    (file := tmp_path / "sheet.csv").write_text("Name,Tile,Got,Stars\nFox,pas,,\nFox,312,6,2\n")
    assert main(["check", "--json", str(file)]) == 2
    doubt, unread = json.loads(capsys.readouterr().out)["unread"]
    assert ("“Got”" in doubt["cause"], "“Stars”" in doubt["cause"]) == (True, True)
    assert (doubt["line"], unread["line"]) == (1, 2)


def test_the_right_column_is_taken_for_the_sums():
    assert [each.slips for each in check(ODD / "unfamiliar-heading.csv").players] == [[], []]
