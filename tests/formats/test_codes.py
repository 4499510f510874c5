import hashlib
import json
from itertools import combinations
from string import ascii_uppercase, digits

import pytest

from tests.helpers.paths import SAMPLES
from triominos import BadCode, Rules, from_code, new_game
from triominos.formats import codes
from triominos.formats.codes import ALPHABET, Code

# Released codes, with what they deal. Never change or remove a line.
PINNED = [*map(json.loads, (SAMPLES / "codes-1.jsonl").read_text().splitlines())]
each_code = pytest.mark.parametrize("code", [each["code"].replace(" ", "") for each in PINNED])


@pytest.mark.parametrize("pinned", PINNED, ids=lambda pinned: pinned["code"])
def test_a_released_code_still_gives_its_deal_and_rules(pinned):
    game = from_code(pinned["code"])
    racks, [stock] = (
        [" ".join(map(str, row)) for row in rows] for rows in (game.racks, [game.stock])
    )
    assert pinned == {
        "code": str(Code.read(pinned["code"])),
        "rules": game.rules.written(),
        "start": str(game.deal.start),
        "racks": racks,
        "stock": stock,
    }


def test_every_kind_of_game_keeps_its_place():
    assert hashlib.sha256(repr(codes._KINDS[:2208]).encode()).hexdigest()[:16] == "57d0095a81bdaaeb"
    assert str(Code(3, Rules(target=30, equal_turns=True), "small", False, 7)) == "N9M4 RKNR"


def test_every_kind_of_game_has_a_code_of_its_own():
    written = set()
    for (scoring, subtract, target), last, tips, joker, tiles, players in codes._KINDS:
        rules = Rules(
            scoring=scoring,
            subtract_racks=subtract,
            target=target,
            last_turn=last is True,
            equal_turns=last == codes._EQUAL_TURNS,
            tips_must_match=tips,
        )
        code = Code(players, rules, tiles, joker, 999_999)
        assert Code.read(str(code)) == code
        written.add(str(code))
    assert len(written) == 2688


def test_a_code_deals_as_its_seed_does_for_any_names():
    code = Code(3, Rules.edition("junior"), "large", True, 42)
    assert from_code(str(code), ["A", "B", "C"]) == new_game(
        ["A", "B", "C"], code.rules, tiles="large", joker=True, seed=42
    )
    with pytest.raises(ValueError, match="deals for 3, not for 2 players"):
        from_code(str(code), ["A", "B"])


@pytest.mark.parametrize(
    "code", [Code(2, Rules(target=25), "box", False, 1), Code(2, Rules(), "box", False, 10**6)]
)
def test_some_games_have_no_code(code):
    assert not code.can_be_written


@pytest.mark.parametrize(
    "typed",
    [
        "yfd4v83d",
        " Y F D 4\tv 8 3 d\n",
        "YFD4-V83D",
        "“YFD4\xa0V83D”.",
        "\ufeffyfd4–v83d\u200b",
        "\uff39FD\uff14V83D",
    ],
)
def test_case_spaces_and_what_comes_along_with_a_copy_do_not_matter(typed):
    assert from_code(typed) == from_code("YFD4 V83D")


def test_no_two_characters_look_alike():
    for alike in ("0ODQ", "1IL", "2Z", "5S", "6G", "8B", "UV"):
        assert sum(char in ALPHABET for char in alike) <= 1


@each_code
def test_any_one_wrong_character_is_noticed(code):
    for place, right in enumerate(code):
        for wrong in set(ascii_uppercase + digits + " .?ß") - {right}:
            with pytest.raises(BadCode):
                from_code(code[:place] + wrong + code[place + 1 :])


@each_code
def test_so_are_two_characters_that_change_places(code):
    for a, b in combinations(range(len(code)), 2):
        swapped = list(code)
        swapped[a], swapped[b] = code[b], code[a]
        if code[a] != code[b]:
            with pytest.raises(BadCode):
                from_code("".join(swapped))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("  ", "Type the code first"),
        ("YFD4 V83", "8 letters and numbers, but this has 7"),
        ("YFD4 VB3D", "never have “B” in them. Could it be 8?"),
        ("YFD4 V83\x1b", r"never have “\\x1b”"),
        ("YFD4 V84D", "has a mistake in it. Check each"),
        ("YYYY YYY" + ALPHABET[codes._check([22] * 7, 1)], "newer version"),
        ("Y" * 10**7, "far too long"),
        (12345678, "text in quotes"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_code_says_why(typed, message):
    with pytest.raises(BadCode, match=message):
        from_code(typed)
