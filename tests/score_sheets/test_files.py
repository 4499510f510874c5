import io
import json
import sys
import zipfile
from datetime import date
from random import Random

import openpyxl
import pytest

from harness.games import game_of
from harness.sheet_noise import marks
from harness.sheet_writing import workbook
from tests.helpers.score_sheets import BOTH, EXPECTED, FOX, ODD, SHEETS
from triominos import BadSheet, Rules, check, dumps
from triominos.hosting.command import main
from triominos.score_sheets import limits

ODS_ROW, MANY_TIMES = b"<table:table-row ", b'table:number-rows-repeated="900000" '
HEAD = ["Name", "Tile", "Sum", "Total"]


def repacked(data, change):
    """The workbook with its first tab's XML changed, as other programs write it."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w", 8) as new:
        for name in old.namelist():
            xml = old.read(name)
            new.writestr(name, change(xml) if name.endswith(("sheet1.xml", "content.xml")) else xml)
    return file.getvalue()


def zipped(name):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as packed:
        packed.writestr(name, "x")
    return file.getvalue()


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_its_marks(name, capsys):
    status = main(["check", "--json", str(SHEETS / name)])
    result = json.loads(capsys.readouterr().out)
    assert result["players"] == EXPECTED[name]
    assert [each["line"] for each in result["unread"]] == [4] * ("awkward" in name)
    assert status == (2 if "awkward" in name else 0 if "all-right" in name else 1)


def test_each_file_gets_a_line_and_the_status_is_the_worst(tmp_path, capsys):
    files = [SHEETS / "lines.txt", tmp_path / "missing.txt", tmp_path, SHEETS / "chain.txt"]
    assert main(["check", *map(str, files), "--json"]) == 2
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [next(iter(line)) for line in lines] == ["players", "error", "error", "players"]


def test_the_command_prints_marks_causes_and_the_class(capsys):
    assert main(["check", str(SHEETS / "lines.txt"), str(SHEETS / "chain.txt")]) == 1
    said = capsys.readouterr().out
    assert "line 2: sum 1 + 2 + 2 = 5, not 6 (perhaps counted one too many)" in said
    assert "The slips changed the winner: Búho and Red Panda tie with 43." in said
    assert "6 children" in said


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        *(
            ("Búho Zoë", each)
            for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
        ),
        *(("Búho Zoë", each) for each in ("utf-32", "cp1252", "latin-1")),
        ("Jörg Françoise", "cp1252"),
        ("小明 小红", "utf-16-le"),
        *(("Łukasz Александр", each) for each in ("utf-8", "utf-16", "utf-16-le")),
    ],
)
def test_any_usual_encoding(names, encoding):
    first, second = names.split()
    checked = check(f"{first}\r\n312=6\r\n{second}\r\n111=3\r\n".encode(encoding))
    assert marks(checked) == [(first, 6, []), (second, 3, [])]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Александр", "cp1251"), ("Búho", "mac_roman"), ("Łukasz", "cp1250"), ("小明", "gbk")],
)
def test_no_figure_depends_on_the_encoding(name, encoding):
    checked = check(f"Name;Tile;Sum\n{name};312;6\n{name};445;12\n".encode(encoding))
    assert [each[1:] for each in marks(checked)] == [FOX[0][1:]]


def test_the_reading_says_which_code_page_it_assumed_and_asks_if_names_look_garbled():
    assumed = "accents are read as Windows-1252"
    western = check("Búho\n312=6".encode("cp1252"))
    assert (assumed in str(western), western.unread) == (True, [])
    assert assumed not in str(check("Búho\n312=6".encode(), b"Fox\n312=6"))
    for other in (ODD / "code-page.csv", "Александр\n312=6".encode("cp1251")):
        assert "save it as UTF-8" in check(other).unread[0].cause


def test_formulas_are_read_as_typed_or_by_their_result():
    rows = [HEAD, ["Fox", "=3+1+2", 6, "=C2"], ["Fox", 445, "=6+6", "=D2+C3"]]
    assert [each.line for each in check(workbook(A=rows)).unread] == [2, 3]

    def calculated(xml):
        for formula, result in ((b"C2", b"6"), (b"D2+C3", b"18")):
            for empty in (b"<v></v>", b"<v />", b"<v/>"):
                xml = xml.replace(
                    b">%b</f>%b" % (formula, empty), b">%b</f><v>%b</v>" % (formula, result)
                )
        return xml

    checked = check(repacked(workbook(A=rows), calculated))
    assert (marks(checked), checked.unread) == (FOX, [])


def test_a_date_is_never_guessed_and_keeps_its_row_number():
    [unread] = check(workbook(A=[[], [], HEAD, ["Fox", date(2002, 1, 3), 6]])).unread
    assert unread.line == 4
    assert "is a date" in unread.cause


def test_every_tab_is_read_and_one_with_no_turns_is_named():
    tabs = {"Fox": [["Tile", "Sum"], [312, 6], [445, 12]], "Notes": [["Bring more tiles"]]}
    checked = check(workbook(**tabs, Two=[HEAD, ["Owl", 555, 15], [None, 111, 3]], Empty=[]))
    assert (marks(checked), checked.unread) == (BOTH, [])
    assert "the tab “Notes”" in str(checked)


def test_a_wrong_stated_size_loses_no_row():
    data = workbook(A=[HEAD[:3], ["Fox", 312, 6], ["Fox", 445, 12]])
    lying = repacked(data, lambda xml: xml.replace(b'ref="A1:C3"', b'ref="A1:A1"'))
    assert lying != repacked(data, bytes)
    assert marks(check(lying)) == FOX


def test_a_first_zero_that_the_cell_shows_is_kept():
    book = openpyxl.load_workbook(io.BytesIO(workbook(A=[HEAD, ["Fox", 12, 3]])))
    book.active["B2"].number_format = "000"
    book.save(file := io.BytesIO())
    assert marks(check(file.getvalue())) == [("Fox", 3, [])]


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_each_kind_of_workbook_gives_the_same_marks_and_leaves_out_a_hidden_tab(kind):
    checked = check(ODD / f"saved-as.{kind}")
    assert marks(checked) == BOTH
    assert [(each.line, "is a date" in each.cause) for each in checked.unread] == [(6, True)]
    assert "the hidden tab “Template”" in str(checked)


@pytest.mark.parametrize("name", ["saved-as.ods", "saved-as.xls", "strict.xlsx"])
def test_without_calamine_only_xlsx_is_opened(name, monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    with pytest.raises(BadSheet, match="Save it as xlsx"):
        check(ODD / name)
    assert marks(check(ODD / "saved-as.xlsx")) == BOTH


def hiding(rows, row, column):
    book = openpyxl.load_workbook(io.BytesIO(workbook(A=rows)))
    book.active.row_dimensions[row].hidden = book.active.column_dimensions[column].hidden = True
    book.save(file := io.BytesIO())
    return check(file.getvalue())


def test_hidden_rows_and_columns_are_left_out_and_that_is_said():
    rows = [["Name", "T1", "T2", "T3"], ["Old", 9, 9, 9], ["Fox", 6, 15, 13], ["Owl", 4, 15, "pas"]]
    checked = hiding(rows, 2, "C")
    assert (marks(checked), checked.unread[0].line) == ([("Fox", 19, []), ("Owl", 4, [])], 4)
    assert "hidden in the workbook: 7 cells" in str(checked)


def test_a_total_is_not_blamed_in_silence_for_a_hidden_row():
    rows = [HEAD, ["Fox", 312, 6, 6], ["Fox", 445, 13, 19], ["Fox", 111, 3, 22]]
    assert "may explain this total" in hiding(rows, 3, "Z").unread[0].cause


def changed(name, old, new):
    data = (ODD / name).read_bytes()
    other = repacked(data, lambda xml: xml.replace(old, new))
    assert other != repacked(data, bytes)
    return other


def many_rows():
    row = b"<row><c><v>1</v></c></row>" * (limits.MOST_ROWS + 1)
    return repacked(
        workbook(A=[HEAD]), lambda xml: xml.replace(b"<sheetData>", b"<sheetData>" + row)
    )


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: b"", "empty"),
        (lambda: b"Name,Tile,Sum\n", "No turns"),
        (lambda: b"%PDF-1.4", "PDF"),
        (lambda: b"\xff\xd8\xff\xe0", "picture"),
        (lambda: b"\xd0\xcf\x11\xe0", "old Office"),
        (lambda: b"{\\rtf1 Fox}", "rich text"),
        (lambda: Random(1).randbytes(900), "not a text"),
        (lambda: zipped("content.xml"), "OpenDocument file is no spreadsheet"),
        (lambda: zipped("word/document.xml"), "Word"),
        (lambda: zipped("a.csv"), "Unpack"),
        (lambda: workbook(A=[HEAD])[:900], "damaged"),
        (lambda: workbook(A=[]), "empty"),
        (lambda: b'{"format": "triominos-game", "version": 9}', "newer"),
        (lambda: b"x" * (limits.MOST_BYTES + 1), "5 MB"),
        (lambda: b"1\n" * (limits.MOST_ROWS + 1), "too many rows"),
        (lambda: b"a," * (limits.MOST_CELLS + 1), "too many cells"),
        (lambda: b"a," * (limits.MOST_COLUMNS + 1), "too many columns"),
        (lambda: (ODD / "typed-formula.ods").read_bytes(), "formula.*Save it as xlsx"),
        (lambda: changed("strict.xlsx", b'<row r="2"', b'<row hidden="1" r="2"'), "hidden rows"),
        (lambda: (ODD / "hidden-row.xls").read_bytes(), "hidden rows.*Save it as xlsx"),
        (lambda: (ODD / "hidden-column.xls").read_bytes(), "hidden rows or columns"),
        (lambda: changed("strict.xlsx", b'r="A2"', b'r="XFD1048576"'), "too many cells"),
        (lambda: changed("saved-as.ods", ODS_ROW, ODS_ROW + MANY_TIMES), "too many cells"),
        (lambda: (ODD / "saved-as.xls").read_bytes()[:2000], "old Office"),
        (many_rows, "too many rows"),
        (lambda: repacked(workbook(A=[]), lambda xml: xml + b" " * 26_000_000), "once unpacked"),
    ],
)
def test_a_file_that_cannot_be_marked_says_why(make, why):
    with pytest.raises(BadSheet, match=why):
        check(make())


def test_python_takes_a_text_a_name_a_path_or_bytes():
    path = SHEETS / "lines.txt"
    checked = check(path, str(path), path.read_bytes(), path.read_text("utf-8"))
    assert [player.score for player in checked.players] == [21, 36, 47] * 4
    with pytest.raises(BadSheet, match=r"nowhere\.csv: The file cannot be read"):
        check(path, "nowhere.csv")
    with pytest.raises(TypeError, match=r"check\(\*sheets\)"):
        check([path])


def test_a_saved_game_is_marked_by_the_answers_that_were_given():
    game = game_of(["112 122 555", "444"], stock=("333", "334"), subtract_racks=True)
    game = game.place("112", (1, 0)).said(sum=3, total=4).draw()
    game = game.play(game.legal_moves[0]).said(sum=5, total=10).draw()
    assert game.over
    assert game.rules == Rules(subtract_racks=True)
    for source in (game, dumps(game), dumps(game).encode("utf-16")):
        fox, owl = check(source).players
        assert [(s.kind, s.wrote, s.correct, s.line) for s in fox.slips] == [
            ("sum", 3, 4, 1),
            ("total", 10, 9, 3),
        ]
        assert (fox.score, owl.score) == game.scores == (-6, -31)


def test_a_counters_game_keeps_its_counters_as_the_score():
    game = game_of(["112 555", "444"], scoring="counters").place("112", (1, 0)).said(sum=5)
    assert marks(check(game)) == [
        ("Fox", game.scores[0], [("sum", 5, 4)]),
        ("Owl", game.scores[1], []),
    ]
