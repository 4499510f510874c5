import pytest

from harness.sheet_writing import workbook
from triominos.activities.marking.pile import Pile
from triominos.sheets.limits import MOST_SHEETS
from triominos.sheets.marks import Column, Join, Role
from triominos.storage import work

FOX, OWL = b"Fox\n312=6", b"Owl\n111=3"


def names(pile):
    return [sheet.name for sheet in pile.sheets]


def test_the_example_makes_way_unless_it_was_typed_on():
    assert names(Pile.example().opened("a.txt", FOX)) == ["a.txt"]
    assert names(Pile.example().typed(0, "Jo\n111=3").opened("a.txt", FOX)) == ["Sheet 1", "a.txt"]


def test_a_bad_file_among_good_ones_is_named_and_costs_nothing():
    pile = Pile.example().opened("a", FOX).opened("b", b"%PDF-", False).opened("c", OWL, False)
    assert (names(pile), pile.whole_class) == (["a", "c"], True)
    assert [notice[:17] for notice in pile.notices] == ["b: This is a PDF,"]


def test_a_file_is_not_counted_twice_even_once_it_is_mended():
    pile = Pile.example().opened("a", FOX).opened("a.csv", OWL).opened("a", FOX)
    assert (names(pile), pile.notices) == (["a", "a.csv"], ("a: It is open already.",))
    pile = pile.opened("a", FOX + b"\n111=3")
    assert [sheet.players[0].score for sheet in pile.sheets] == [3, 9]
    assert "replaced" in pile.notices[0]
    assert [sheet.players[0].score for sheet in pile.put_back().sheets] == [3, 9, 6]


def test_every_tab_of_a_mended_workbook_is_replaced():
    tabs = {"One": [["Fox"], ["312=6"]], "Two": [["Owl"], ["111=3"]]}
    pile = Pile.example().opened("a", workbook(**tabs))
    pile = pile.opened("a", workbook(**tabs | {"Two": [["Owl"], ["222=6"]]}))
    assert [sheet.players[0].score for sheet in pile.sheets] == [6, 6]


def test_a_file_of_the_same_name_about_other_children_is_kept_and_pointed_out():
    pile = Pile.example().opened("a", FOX).opened("a", OWL)
    assert names(pile) == ["a", "a"]
    assert "remove the old" in pile.notices[0]


def test_corrections_outlast_typing_and_reloading_and_can_be_undone():
    text = "Name,T1,T2,Spare,Total\nFox,6,13,4,15\nOwl,7,8,3,12"
    pile = Pile.example().typed(0, text).with_role(0, Column(3, "Spare", Role.LEFT))
    pile = work.loads(work.dumps(pile.typed(0, f"{text}\nJo,5,5,2,8")), Pile.example())
    assert ([each.score for each in pile.page.sheet.players], pile.page.sheet.doubts) == (
        [15, 12, 8],
        (),
    )
    assert [each.score for each in pile.uncorrected(0).page.sheet.players] == [19, 15, 10]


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
    sheet = Pile.example().typed(0, text).with_join(0, Join("Fxo", "Fox")).page.sheet
    assert [(each.name, each.score, each.slips) for each in sheet.players] == [
        ("Fox", 22, []),
        ("Owl", 3, []),
    ]
    assert sheet.to_mend == []


def test_a_correction_that_leaves_nothing_to_mark_can_still_be_undone():
    pile = (
        Pile.example().typed(0, "Name,Tile\nFox,312").with_role(0, Column(1, "Tile", Role.UNUSED))
    )
    assert "No turns" in pile.page.problem
    assert pile.uncorrected(0).page.sheet.players[0].score == 6


def test_late_typing_goes_to_its_own_page():
    pile = Pile.example().opened("a", FOX)
    pile = pile.opened("b", OWL).typed(pile.page.key, "Fox\n555=15")
    assert [sheet.players[0].score for sheet in pile.sheets] == [15, 3]


def test_every_removed_sheet_can_be_put_back():
    pile = Pile.example().opened("a", FOX).opened("b", OWL).remove().remove()
    assert pile.page.is_blank
    pile = work.loads(work.dumps(pile.remove()), Pile.example()).put_back().put_back()
    assert (names(pile), pile.removed) == (["a", "b"], None)


def test_text_with_no_turns_is_kept_with_the_reason():
    page = Pile.example().typed(0, "Class 2").page
    assert page.sheet.text == "Class 2"
    assert "No turns" in page.problem


def test_past_the_limit_a_file_is_refused():
    pile = Pile.example()
    for number in range(MOST_SHEETS + 1):
        pile = pile.opened(str(number), FOX)
    assert len(pile.pages) == MOST_SHEETS
    assert "too many sheets" in pile.notices[0]
