"""Sheets that could be misread: each gets its true marks, or a message. All are model-made."""

import html
import json

import pytest

from harness.sheet_noise import marks
from tests.helpers.score_sheets import FOX, ODD, read
from triominos import BadSheet, check
from triominos.hosting.command import main
from triominos.score_sheets.marks import QUESTION

EXPECTED = json.loads((ODD / "expected.json").read_bytes())


def scores(text):
    return [each[:2] for each in read(text)]


@pytest.mark.parametrize("name", EXPECTED)
def test_each_odd_sample_gives_its_scores_and_a_question_only_if_it_is_not_plain(name):
    checked = check(ODD / name)
    assert [[each.name, each.score] for each in checked.players] == EXPECTED[name]["scores"]
    asked = [each.cause.startswith(QUESTION) for each in checked.unread]
    assert asked == [True] * EXPECTED[name]["asks"]


@pytest.mark.parametrize(
    "words",
    [
        *("4 left over", "4 left", "4 points left", "4 pts remaining", "left over: 4", "minus 4"),
        *("take away 4", "-4", "1+1+2=4 left over", "112 left in hand", "had 112 left"),
        *("1 tile left: 112", "one tile left - 1 1 2", "Remaining tiles: 1-1-2", "unplayed 112"),
    ],
)
def test_leftovers_in_words_come_off(words):
    assert scores(f"Fox\n312=6\n445=13\n{words}\nOwl\n555=15") == [("Fox", 15), ("Owl", 15)]


@pytest.mark.parametrize(
    "line",
    ["2 tiles left", "111=3 bonus", "111=3 (not counted)", "111=3 and 5 more", "111=3 fianl"],
)
def test_words_that_may_change_the_score_are_no_note(line):
    checked = check(f"Fox\n312=6\n{line}\n445=12")
    assert (marks(checked), [each.line for each in checked.unread]) == (FOX, [3])


@pytest.mark.parametrize("note", ["ok", "with help", "(should be 7)", "[2nd try]", "- good", "✓"])
def test_a_plain_note_leaves_the_status_alone(note, tmp_path, capsys):
    (file := tmp_path / "sheet.txt").write_text(f"Fox\n3+1+2=6 {note}\n111=3\n", encoding="utf-8")
    assert main(["check", "--json", str(file)]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["players"] == [{"name": "Fox", "score": 9, "slips": []}]
    assert [each["line"] for each in result["skipped"]] == [2] * (note != "✓")


@pytest.mark.parametrize(
    "text",
    [
        "Fox 3+1+2=6, 4+4+5=12",
        "Fox 312=6 445=12",
        "Fox - 3+1+2=6; 4+4+5=12",
        "Fox\n3+1+2 = 6 so 6\nmissed\n4+4+5 = 12 so 18",
        "Fox\xa03+1+2=6, 4+4+5=12",
        "Mrs Owl\n**Fox**\nTurn one: 3+1+2=6\ndrew 2\nTurn two: 4+4+5=12",
        "## Fox\na. 3+1+2=6\nb)\t4+4+5=12",
        "1. Fox\n\uf0b7\t3+1+2=6\n2.\t4+4+5=12",
        "Round 1\nFox: 3+1+2=6\nRound 2\nNext: 4+4+5=12",
        "Name,Tile,Sum\nFox,312,6\nditto,445,12\nTotal,757,18",
        ",Fox\n(used cubes)\n1,312=6\n2,445=12",
        "Name,Turn 1 (with help),Turn 2\nFox,312=6,445=12",
    ],
)
def test_a_name_holds_no_sum_and_a_turn_may_be_said_in_words(text):
    assert read(text) == FOX


@pytest.mark.parametrize("names", [("Fox (1)", "Fox (2)"), ("Fox A", "Fox B"), ("Fox", "Fox J.")])
@pytest.mark.parametrize(
    "layout",
    [
        "{0}\n312=6 6\n445=13 19\n{1}\n224=8 8\n115=7 15",
        "{0} 312=6, 445=13\n{1} 224=8, 115=7",
        "Name,Tile,Sum\n{0},312,6\n{1},224,8\n{0},445,13\n{1},115,7",
    ],
)
def test_a_bracket_or_an_initial_tells_two_children_apart(layout, names):
    assert scores(layout.format(*names)) == [(names[0], 19), (names[1], 15)]


@pytest.mark.parametrize(
    "text",
    [
        "Fox\n312=6\nOwl\n111=3\nGame 2\nFox\n222=6\nOwl\n555=15",
        "Name,Tile,Sum\nFox,312,6\nOwl,111,3\nSecond game\nFox,222,6\nOwl,555,15",
        "Game,Turn,Fox,Owl\n1,1,312=6,111=3\n2,1,222=6,555=15",
        "Turn,Fox,Owl\n1,312=6,111=3\nGame 2,,\n1,222=6,555=15",
    ],
)
def test_another_game_needs_no_empty_line(text):
    assert scores(text) == [("Fox", 6), ("Owl", 3), ("Fox", 6), ("Owl", 15)]
    assert str(check(text)).count(" wins with ") == 2


@pytest.mark.parametrize(
    "text",
    [
        "Fox\n312=6\nSum\n445=13",
        "Name,Tile,Sum\nFox,312,6\nSum,445,13",
        "Turn,Fox,Sum\n1,312=6,445=13",
        "Name,T1,T2,Total\nFox,3,3,6\nSum,7,6,13",
    ],
)
def test_a_child_may_be_named_sum(text):
    checked = check(text)
    assert marks(checked) == [("Fox", 6, []), ("Sum", 13, [])]
    assert [each.text for each in checked.unread] == ["“Sum” is a child"]


@pytest.mark.parametrize(
    "text",
    [
        "Fox:\n312=6\n445=13\nOwl\n224=8\n135=9",
        "Triominos:\nFox\n312=6\n445=13\nOwl\n224=8\n135=9",
        "Name: Fox\n312=6\n445=13\nPlayer 2: Owl\n224=8\n135=9",
        "Fox (age 6)\n312=6\n445=13\nOwl (left-handed)\n224=8\n135=9",
        "Fox\n6\n13\nOwl\n8\n9",
        "Fox,Owl\n6,8\n13,9",
        "Turn,Fox,Owl\n1,9,8\n2,13,14\nLeft,3,5",
        "Name,Turn 1,Turn 2,In hand\nFox,9,13,3\nOwl,8,14,5",
        "Name,Total,T1,T2\nFox,19,6,13\nOwl,17,8,9\nTeam total,36,14,22",
    ],
)
def test_an_ordinary_sheet_gets_no_message(text):
    assert [(name[:3], *rest) for name, *rest in read(text)] == [("Fox", 19, []), ("Owl", 17, [])]
    assert "brackets" not in str(check(text))


@pytest.mark.parametrize("line", ["3+1+2+6", "3+1+2-6"])
def test_another_sign_in_place_of_equals_makes_no_chain(line):
    checked = check(f"Fox\n{line}\n445=13")
    assert (marks(checked), checked.unread[0].line) == ([("Fox", 13, [])], 2)


def test_a_last_line_that_adds_up_the_turns_is_a_total():
    assert read("Fox\n312=6\n445=13\n333=9\n6+13+9=27") == [("Fox", 28, [("total", 27, 28)])]


@pytest.mark.parametrize(
    "text",
    [
        f"Name,{','.join(f'Turn {n + 1}' for n in range(600))},Total\nFox,{'7,' * 600}4200",
        f"Fox,{'7,' * 600}4200",
        f"Fox: {'3+2+2=7, 4+2+1=7, ' * 300}",
    ],
    ids=["headed", "bare", "tiles"],
)
def test_a_row_of_600_turns(text):
    assert read(text) == [("Fox", 4200, [])]


@pytest.mark.parametrize("row", ["Points Possible", "Max points", "Out of", "Class average"])
def test_a_gradebooks_own_row_is_no_child(row):
    assert scores(f"Name,T1,T2,Total\n{row},15,15,30\nFox,6,13,19") == [("Fox", 19)]


@pytest.mark.parametrize(
    "text",
    [
        (ODD / "not-a-score-sheet.csv").read_text("utf-8"),
        "Apples,3\nPears,4\nMilk,2",
        "Shopping\neggs 12\nbread 2\nrice 1",
        "Name,Age,Height\nFox,6,115\nOwl,7,121",
        "Day,High,Low\nMon,21,12\nTue,19,11",
    ],
)
def test_another_table_is_refused_or_asked_about(text):
    try:
        checked = check(text + "\n")
    except BadSheet as bad:
        assert "No turns" in str(bad)  # noqa: PT017
    else:
        assert checked.unread
        assert " wins " not in str(checked)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ((ODD / "name-mistyped.csv").read_text("utf-8"), 4, "“Fxo” is “Fox”, mistyped"),
        (
            "Name,Tile,Sum,Total\nOwl,111,3,3\nFox,312,6,6\n,445,19,13\n,111,22,3",
            4,
            "far out",
        ),
        ("Name,T1,T2,T3,Total\nFox,3,7,12,12\nOwl,4,9,15,15\nJo,5,9,14,14", 3, "far out"),
        ("Name,T1,T2,Spare,Total\nFox,6,13,4,15\nOwl,7,8,3,12", 1, "“Spare” is left out"),
        ("Name,Tile,Total\nFox,445=13,19\nFox,111=3,22\nFox,312=6,6\nOwl,111=3,3", 2, "far out"),
        ("Day,Boys,Girls,Total\nMon,12,13,25\nTue,11,14,25", 1, "holds names"),
        ("Fox 7\t7\t13\t4 total 31\nOwl 5\t9\t9\t6 total 29", 1, "is a turn's points"),
        ("Fox 21 30 42 17\nOwl 25 18 33 40", 1, "a turn of 21"),
    ],
)
def test_a_doubt_is_said_first_and_no_winner_is_named(text, line, words, tmp_path, capsys):
    checked = check(text)
    assert (checked.unread[0].line, words in checked.unread[0].cause) == (line, True)
    assert QUESTION in str(checked).splitlines()[1]
    assert words in str(checked).splitlines()[2]
    page = html.unescape(checked._repr_html_())
    assert page.index(words) < page.index("Read as")
    assert not any(verdict in page + str(checked) for verdict in (" wins ", " tie "))
    assert "Fox" not in checked.without_names()._repr_html_()
    (file := tmp_path / "sheet.csv").write_text(text, encoding="utf-8")
    assert main(["check", str(file)]) == 2


def test_a_child_who_gets_most_sums_wrong_is_still_marked():
    checked = check("Fox\n312=7 7\n445=12 18\n111=4 23\n222=5 27\nOwl\n111=3 3")
    assert ([len(each.slips) for each in checked.players], checked.unread) == ([7, 0], [])
    assert "Fox wins with 28" in str(checked)


def test_names_one_letter_apart_are_two_children_if_their_totals_are_their_own():
    text = "Name,Tile,Sum,Total\nTim,312,6,6\nTom,224,8,8\nTim,445,13,19\nTom,115,7,15"
    assert scores(text) == [("Tim", 19), ("Tom", 15)]


def test_the_reading_is_said_in_a_line():
    checked = check("Name,Tile,Sum,Notes\nFox,312,6,ok\nFox,pass,,\nOwl,111,3,")
    said = "Read as Fox (2 turns), Owl (1 turn). Columns: name, tile, sum, not used."
    assert said in str(checked)
    assert said in checked._repr_html_()


@pytest.mark.parametrize("first", ["pass", "pass=0 0", "J=0 0\ndraw"])
def test_a_number_stays_in_a_name_whose_first_turns_score_nothing(first):
    checked = check(f"Fox 5\n{first}\n3+1+2=6 6\n\nFox 7\n{first}\n4+4+5=13 13")
    assert [(each.name, each.score) for each in checked.players] == [("Fox 5", 6), ("Fox 7", 13)]
    assert check(f"Fox 40\n{first}\n\nFox 41\n3+1+2=6 6").players[0].name == "Fox 40"
    assert checked.unread == []
