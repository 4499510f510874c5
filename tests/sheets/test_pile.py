from triominos.activities.marking.pile import Pile
from triominos.sheets.limits import MOST_SHEETS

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


def test_a_file_is_not_counted_twice_and_a_changed_one_is_pointed_out():
    pile = Pile.example().opened("a", FOX).opened("a", FOX)
    assert (names(pile), pile.notices) == (["a"], ("a: It is open already.",))
    pile = pile.opened("a", OWL)
    assert names(pile) == ["a", "a"]
    assert "remove the old" in pile.notices[0]


def test_late_typing_goes_to_its_own_page():
    pile = Pile.example().opened("a", FOX)
    pile = pile.opened("b", OWL).typed(pile.page.key, "Fox\n555=15")
    assert [sheet.players[0].score for sheet in pile.sheets] == [15, 3]


def test_a_removed_sheet_can_be_put_back():
    pile = Pile.example().opened("a", FOX).remove()
    assert pile.page.is_blank
    assert names(pile.remove().put_back()) == ["a"]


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
