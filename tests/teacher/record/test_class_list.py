"""The class list and its first names. The names here are made up from animals and letters."""

import re

import pytest

from tests.helpers.record import FOX, FROG, OWL, sit
from triominos.formats.badges import BADGES, DEALT
from triominos.teacher.record import class_list
from triominos.teacher.record.class_list import names_in
from triominos.teacher.record.desk import Desk
from triominos.teacher.record.file import Refused

NAMES = ["Hérisson", "Mole B", "O'Possum", "Wren-Tit"]


@pytest.fixture
def desk(kept):
    made = Desk(lambda: kept, str, list_too=True, names_too=True)
    made.hear({"do": "show", "page": "list"})
    return made


@pytest.mark.parametrize(
    "pasted",
    [
        "\n".join(NAMES),
        "\ufeff" + "\r\n".join(NAMES) + "\r\n\r\n",
        "First name\n" + "\n\n".join(f"  {each}\xa0" for each in NAMES),
        "\n".join(f"{number}. {each}" for number, each in enumerate(NAMES, 1)),
        "\n".join(f"{number}\t{each}\t" for number, each in enumerate(NAMES, 1)),
        "\n".join(f"• {each}," for each in NAMES),
        "\n".join(f'"{each}"' for each in NAMES),
        ", ".join(NAMES),
        ", ".join(NAMES[:-1]) + f" and {NAMES[-1]}",
        *("\n".join([heading, *NAMES]) for heading in ("Pupil name", "Child's name:", "Forename")),
        "\t".join(NAMES) + "\n",
        "\r".join(NAMES).replace("é", "e\u0301").replace(" ", "  "),
    ],
)
def test_names_are_read_however_they_are_pasted(pasted):
    assert names_in(pasted) == NAMES


@pytest.mark.parametrize(
    ("pasted", "said"),
    [
        ("Room 4\nMole", "a heading"),
        ("2B\nMole", "a heading"),
        ("Badger, Mole\nStoat, Wren", "more than one part"),
        ("Badger\tMole\nStoat\tWren", "more than one part"),
        ("Mole\nWren\nmole", "is there twice"),
        ("Mole Wren Badger Stoat Vole", "too long"),
        (" \n", "Type or paste"),
        ("Mole\n" * 10**5, "far too long"),
        ("\n".join(f"Mole {a}{b}" for a in "abcdefgh" for b in "abcdefgh"), "1 to 60"),
    ],
    ids=lambda text: text[:20],
)
def test_a_doubtful_paste_is_refused_and_stays_in_its_box(kept, desk, pasted, said):
    desk.hear({"do": "paste", "fields": {"pasted": pasted}})
    assert (said in desk.html(), pasted in desk.html()) == (True, True)
    assert kept.children == dict.fromkeys(DEALT[:30], "")


def test_pasted_names_fill_the_free_badges_and_more_are_dealt_if_need_be(kept, desk):
    desk.hear({"do": "size", "fields": {"size": " 2 "}})
    desk.hear({"do": "rename", "badge": OWL, "name": " mole  b "})
    desk.hear({"do": "paste", "fields": {"pasted": "\n".join(NAMES)}})
    assert list(kept.children.values()) == ["Hérisson", "mole b", "O'Possum", "Wren-Tit"]


def test_a_badge_with_work_or_a_name_is_never_taken_back_or_dealt_to_another(kept):
    sit(kept, "one", DEALT[29]).answer("a")
    kept.change(lambda db, name: class_list.rename(db, name, {FROG: "Mole"}))
    with pytest.raises(Refused, match="2 badges have a name or some work"):
        kept.change(lambda db, name: class_list.set_size(db, name, 1))
    kept.change(lambda db, name: class_list.set_size(db, name, 3))
    assert list(kept.children) == [FOX, FROG, DEALT[29]]
    kept.change(lambda db, name: class_list.take_off(db, name, DEALT[29]))
    kept.change(lambda db, name: class_list.set_size(db, name, 40))
    assert (len(kept.children), DEALT[29] in kept.children) == (40, False)


def test_a_name_stays_text_and_leaves_the_file_with_its_child(kept, desk, path):
    desk.hear({"do": "rename", "badge": FOX, "name": '"><i>Vole'})
    sit(kept, "one", FOX).answer("a")
    pages = [desk.html()]
    for order in (
        {"do": "show", "page": "fixing", "badge": FOX},
        {"do": "swap", "all": True, "to": OWL},
    ):
        desk.hear(order)
        pages.append(desk.html())
    assert all("Vole" in page and "<i>" not in page for page in pages)
    desk.hear({"do": "take off", "badge": FOX})
    kept.end()
    assert b"Vole" not in path.read_bytes()


def test_a_phone_cannot_change_the_list(kept):
    phone = Desk(lambda: kept, str, list_too=False, names_too=True)
    for order in ({"do": "show", "page": "list"}, {"do": "rename", "badge": FOX, "name": "Mole"}):
        phone.hear(order)
    assert (phone.page, kept.children[FOX]) == ("fixing", "")


def test_every_badge_of_the_older_list_can_still_be_given(kept, desk):
    marks = "heart moon umbrella music plane flag anchor diamond cloud lightning crown clover"
    older = {f"owl-{mark}" for mark in (*marks.split(), "horse", "telephone", "snowflake")}
    offered = re.findall(r'<option value="([\w-]+)"', desk.html())
    assert older <= {*offered, *kept.children} == set(BADGES)
    assert not {"owl-horse", "owl-telephone"} & set(DEALT)


def test_a_server_that_is_not_the_teachers_own_takes_no_names(kept):
    desk = Desk(lambda: kept, str, list_too=True, names_too=False)
    desk.hear({"do": "show", "page": "list"})
    desk.hear({"do": "rename", "badge": FOX, "name": "Vole"})
    desk.hear({"do": "paste", "fields": {"pasted": "Mole"}})
    assert (set(kept.children.values()), "data-badge" in desk.html()) == ({""}, False)


def test_names_that_were_pasted_wrongly_can_all_be_cleared(kept, desk):
    desk.hear({"do": "paste", "fields": {"pasted": "Robins\nMole"}})
    desk.hear({"do": "clear names"})
    desk.hear({"do": "paste", "fields": {"pasted": "Mole"}})
    assert (kept.children[FOX], kept.children[OWL]) == ("Mole", "")
