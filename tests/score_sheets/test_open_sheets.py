import pytest

from harness.sheet_writing import workbook
from tests.helpers.score_sheets import ODD
from triominos.formats import kept_work as work
from triominos.score_sheets.limits import MOST_SHEETS
from triominos.score_sheets.marks import Column, Corrections, Join, Role
from triominos.score_sheets.open_sheets import OpenSheets

FOX, OWL = b"Fox\n312=6", b"Owl\n111=3"


SPARE = b"Name,T1,T2,Spare,Total\nFox,6,13,4,15\nOwl,7,8,3,12"
LEFTOVERS = Corrections(roles=(Column(3, "Spare", Role.LEFT),))


def scores(open_sheets):
    return [[player.score for player in sheet.players] for sheet in open_sheets.sheets]


def reloaded(open_sheets):
    return work.loads(work.dumps(open_sheets), OpenSheets.example())


def names(open_sheets):
    return [sheet.name for sheet in open_sheets.sheets]


def test_the_example_makes_way_unless_it_was_typed_on():
    assert names(OpenSheets.example().opened("a.txt", FOX)) == ["a.txt"]
    assert names(OpenSheets.example().typed(0, "Jo\n111=3").opened("a.txt", FOX)) == [
        "Sheet 1",
        "a.txt",
    ]


def test_a_bad_file_among_good_ones_is_named_and_costs_nothing():
    open_sheets = (
        OpenSheets.example().opened("a", FOX).opened("b", b"%PDF-", False).opened("c", OWL, False)
    )
    assert (names(open_sheets), open_sheets.whole_class) == (["a", "c"], True)
    assert [notice[:17] for notice in open_sheets.notices] == ["b: This is a PDF,"]


def test_a_file_is_not_counted_twice_even_once_it_is_mended():
    open_sheets = OpenSheets.example().opened("a", FOX).opened("a.csv", OWL).opened("a", FOX)
    assert (names(open_sheets), open_sheets.notices) == (
        ["a", "a.csv"],
        ("a: It is open already.",),
    )
    open_sheets = open_sheets.opened("a", FOX + b"\n111=3")
    assert [sheet.players[0].score for sheet in open_sheets.sheets] == [3, 9]
    assert "replaced" in open_sheets.notices[0]
    assert scores(open_sheets.put_back()) == [[3], [6]]
    assert scores(reloaded(open_sheets.put_back()).put_back()) == [[3], [9]]


@pytest.mark.parametrize(
    "mended",
    [
        SPARE.replace(b"Owl,7,8,3,12", b"Owl,7,9,3,13"),
        b"Name,Spare,T1,T2,Total\nFox,4,6,13,15\nOwl,3,7,9,13",
    ],
    ids=["a figure", "a column moved"],
)
def test_a_mended_file_keeps_the_corrections(mended):
    open_sheets = OpenSheets.example().opened("a", SPARE).corrected(1, LEFTOVERS)
    assert open_sheets.opened("a", SPARE).notices == ("a: It is open already.",)
    open_sheets = open_sheets.opened("a", mended)
    assert (scores(open_sheets), open_sheets.page.sheet.to_mend) == ([[15, 13]], [])
    assert "corrections and answers are kept" in open_sheets.notices[0]
    assert scores(open_sheets.put_back()) == [[15, 12]]


def test_put_back_swaps_a_whole_workbook_though_its_tabs_were_renamed():
    fox = [["Fox"], ["312=6"]]
    open_sheets = OpenSheets.example().opened("b", OWL).remove()
    open_sheets = open_sheets.opened("a", workbook(One=fox, Two=fox))
    assert scores(open_sheets.remove().put_back()) == [[6], [6]]
    open_sheets = open_sheets.opened("a", workbook(First=[*fox, ["111=3"]], Second=fox))
    assert scores(open_sheets) == [[9], [6]]
    assert names(open_sheets.put_back()) == ["a: One", "a: Two"]
    assert names(open_sheets.put_back().put_back()) == ["a: One", "a: Two", "b"]


def test_put_back_displaces_no_typed_sheet():
    open_sheets = OpenSheets.example().typed(0, "Fox\n312=6").remove()
    open_sheets = open_sheets.typed(open_sheets.page.key, "Fox\n111=3")
    assert scores(open_sheets.put_back()) == [[3], [6]]


def test_sheets_and_corrections_that_were_kept_before_there_were_answers_still_open():
    kept = work.loads((ODD / "kept-work-3.json").read_text("utf-8"), OpenSheets.example())
    assert scores(kept) == [[15, 12], [19, 3], [21, 18], [9]]
    # One sheet repeats its tiles, which has nothing to do with its corrections.
    assert [len(sheet.to_mend) for sheet in kept.sheets] == [0, 0, 1, 0]
    assert all("twice in a row" in each.taken for each in kept.sheets[2].asked)
    assert scores(kept.put_back()) == [[15, 12], [19, 3], [21, 18], [6]]


def test_the_assumed_code_page_outlasts_a_reload():
    open_sheets = OpenSheets.example().opened("a", (ODD / "code-page.csv").read_bytes())
    assert reloaded(open_sheets).sheets == open_sheets.sheets


def test_every_tab_of_a_mended_workbook_is_replaced():
    tabs = {"One": [["Fox"], ["312=6"]], "Two": [["Owl"], ["111=3"]]}
    open_sheets = OpenSheets.example().opened("a", workbook(**tabs))
    open_sheets = open_sheets.opened("a", workbook(**tabs | {"Two": [["Owl"], ["222=6"]]}))
    assert [sheet.players[0].score for sheet in open_sheets.sheets] == [6, 6]


def test_a_file_of_the_same_name_about_other_children_is_kept_and_pointed_out():
    open_sheets = OpenSheets.example().opened("a", FOX).opened("a", OWL)
    assert names(open_sheets) == ["a", "a"]
    assert "remove the old" in open_sheets.notices[0]


def test_corrections_outlast_typing_and_reloading_and_can_be_undone():
    text = SPARE.decode()
    open_sheets = OpenSheets.example().typed(0, text).corrected(0, LEFTOVERS)
    open_sheets = reloaded(open_sheets.typed(0, f"{text}\nJo,5,5,2,8"))
    assert (scores(open_sheets), open_sheets.page.sheet.to_mend) == ([[15, 12, 8]], [])
    assert [each.score for each in open_sheets.uncorrected(0).page.sheet.players] == [19, 15, 10]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Tile,Sum,Total\nFox,312,6,6\nOwl,111,3,3\nFxo,445,13,19\nFox,111,3,22",
        "Fox\n312=6 6\nOwl\n111=3 3\nFxo\n445=13 19\n111=3 22",
        "Name,T1,T2\nFox,6,13\nOwl,3,0\nFxo,3,0",
        "Turn,Fox,Owl,Fxo\n1,312=6,111=3,111=3\n2,445=13,,",
    ],
)
def test_two_names_can_be_joined_in_any_layout(text):
    sheet = (
        OpenSheets.example()
        .typed(0, text)
        .corrected(0, Corrections(joins=(Join("Fxo", "Fox"),)))
        .page.sheet
    )
    assert [(each.name, each.score, each.slips) for each in sheet.players] == [
        ("Fox", 22, []),
        ("Owl", 3, []),
    ]
    assert sheet.to_mend == []


def test_a_correction_that_leaves_nothing_to_mark_can_still_be_undone():
    open_sheets = (
        OpenSheets.example()
        .typed(0, "Name,Tile\nFox,312")
        .corrected(0, Corrections(roles=(Column(1, "Tile", Role.UNUSED),)))
    )
    assert "No turns" in open_sheets.page.problem
    assert open_sheets.uncorrected(0).page.sheet.players[0].score == 6


def test_late_typing_goes_to_its_own_page():
    open_sheets = OpenSheets.example().opened("a", FOX)
    open_sheets = open_sheets.opened("b", OWL).typed(open_sheets.page.key, "Fox\n555=15")
    assert [sheet.players[0].score for sheet in open_sheets.sheets] == [15, 3]


def test_every_removed_sheet_can_be_put_back():
    open_sheets = OpenSheets.example().opened("a", FOX).opened("b", OWL).remove().remove()
    assert open_sheets.page.is_blank
    open_sheets = (
        work.loads(work.dumps(open_sheets.remove()), OpenSheets.example()).put_back().put_back()
    )
    assert (names(open_sheets), open_sheets.removed) == (["a", "b"], None)


def test_text_with_no_turns_is_kept_with_the_reason():
    page = OpenSheets.example().typed(0, "Class 2").page
    assert page.sheet.text == "Class 2"
    assert "No turns" in page.problem


def test_past_the_limit_a_file_is_refused():
    open_sheets = OpenSheets.example()
    for number in range(MOST_SHEETS + 1):
        open_sheets = open_sheets.opened(str(number), FOX)
    assert len(open_sheets.pages) == MOST_SHEETS
    assert "too many sheets" in open_sheets.notices[0]
