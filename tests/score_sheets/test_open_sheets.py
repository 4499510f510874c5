import pytest

from harness.sheet_writing import workbook
from triominos.score_sheets.limits import MOST_SHEETS
from triominos.score_sheets.marks import Column, Join, Role
from triominos.score_sheets.open_sheets import OpenSheets
from triominos.storage import work

FOX, OWL = b"Fox\n312=6", b"Owl\n111=3"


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
    assert [sheet.players[0].score for sheet in open_sheets.put_back().sheets] == [3, 9, 6]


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
    text = "Name,T1,T2,Spare,Total\nFox,6,13,4,15\nOwl,7,8,3,12"
    open_sheets = OpenSheets.example().typed(0, text).with_role(0, Column(3, "Spare", Role.LEFT))
    open_sheets = work.loads(
        work.dumps(open_sheets.typed(0, f"{text}\nJo,5,5,2,8")), OpenSheets.example()
    )
    assert (
        [each.score for each in open_sheets.page.sheet.players],
        open_sheets.page.sheet.doubts,
    ) == (
        [15, 12, 8],
        (),
    )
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
    sheet = OpenSheets.example().typed(0, text).with_join(0, Join("Fxo", "Fox")).page.sheet
    assert [(each.name, each.score, each.slips) for each in sheet.players] == [
        ("Fox", 22, []),
        ("Owl", 3, []),
    ]
    assert sheet.to_mend == []


def test_a_correction_that_leaves_nothing_to_mark_can_still_be_undone():
    open_sheets = (
        OpenSheets.example()
        .typed(0, "Name,Tile\nFox,312")
        .with_role(0, Column(1, "Tile", Role.UNUSED))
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
