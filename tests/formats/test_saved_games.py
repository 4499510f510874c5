import json
from random import Random

import pytest

from tests.helpers.saved_games import RECORD, SAMPLE, TEXT, changed
from triominos import BadRecord, Said, dumps, load, loads, save
from triominos.formats.saved_games import MAX_BYTES


def with_rules(**changes):
    return changed(rules=RECORD["rules"] | changes)


def test_version_1_opens_whole_and_saves_the_same(tmp_path):
    game = load(SAMPLE)
    assert (game.totals, game.scores, game.outcome.winners) == ((14, 8), (-12, -5), ("Owl",))
    assert game.turns[0].move.said == Said(sum=7, total=6)
    save(game, tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_bytes()) == RECORD


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_saved_by_another_editor_gives_the_same_game(encoding):
    text = TEXT.replace("Fox", "Zoë")
    assert loads(f"\r\n{text}\r\n".replace("\n", "\r\n").encode(encoding)) == loads(text)


@pytest.mark.parametrize(
    ("clean", "typed"), [("[1, 0]", "[1.0, 0.0]"), ('"points"', '" Points"'), ('"J"', '"j"')]
)
def test_another_spelling_gives_the_same_game(clean, typed):
    assert clean in TEXT
    assert loads(TEXT.replace(clean, typed)) == loads(TEXT)


@pytest.mark.parametrize("name", ["<b>&", "$x^$", '"\\', "\x1b[2J\n", "\ud800", "小明🦊", ""])
def test_any_name_is_kept(name):
    assert loads(dumps(loads(changed(players=[name, "Owl"]))).encode()).players == (name, "Owl")


@pytest.mark.parametrize("key", [*RECORD, *RECORD["rules"]])
def test_a_missing_key_is_named(key):
    record = json.loads(TEXT)
    del (record if key in record else record["rules"])[key]
    with pytest.raises(BadRecord, match=f'"{key}"'):
        loads(json.dumps(record))


BAD = {
    "is empty": " \n",
    "broken at line 5": TEXT[: TEXT.index('"players"') + 5],
    "another kind of file": b"\x89PNG\r\n\x1a\n",
    "not a saved game": "[1, 2]",
    "nested too deeply": "[" * 200_000,
    "limit is 1 MB": TEXT + " " * MAX_BYTES,
    "100 digits": "9" * 5000,
    "'start' is given twice": TEXT.replace('"start"', '"start": "111", "start"'),
    "version 2 .* newer": json.dumps({"format": "triominos-game", "version": 2}),
    '"version" must be a whole': changed(version=True),
    "joker cannot be the start": changed(start="J"),
    "Two players are called 'Fox'": changed(players=["Fox", "Fox"]),
    "1 to 4 players, not 5": changed(players=list("abcde")),
    "list of names": changed(players=[1, 2]),
    "one rack": changed(racks=[["123"]]),
    "rack must start with": changed(racks=[["123"], []]),
    "Each rack must be a list": changed(racks=["123", "233"]),
    "stock must start with": changed(stock=[]),
    "tiles in quotes": changed(stock=[111]),
    "231 is dealt more than once": changed(stock=["231"]),
    "'678' is no tile": changed(stock=["678"]),
    "543 is 345 flipped": changed(stock=["543"]),
    '"scoring" must be': with_rules(scoring=["points"]),
    '"last_turn" must be true or false': with_rules(last_turn="no"),
    '"target" must be a whole number': with_rules(target=0),
    '"subtract_racks" goes with points': with_rules(scoring="counters"),
    '"target" goes with points': with_rules(scoring="counters", subtract_racks=False, target=9),
    "Move 1 .* exactly one": changed(moves=[{"draw": True, "swap": "123"}]),
    'Move 2 .* "draw" must be true': changed(moves=[{"draw": True}, {"draw": False}]),
    "two whole numbers": changed(moves=[{"place": "312", "at": [True, 0]}]),
    '"said" must be whole': changed(moves=[{"place": "312", "at": [1, 0], "said": {"sum": "6"}}]),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_record_gets_one_line_that_names_the_cause(cause):
    with pytest.raises(BadRecord, match=cause) as bad:
        loads(BAD[cause])
    assert "\n" not in str(bad.value)
    assert bad.value.refused_move is None


def test_a_huge_file_is_refused_without_being_read(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(200 * MAX_BYTES)
    with pytest.raises(BadRecord, match="limit is 1 MB"):
        load(tmp_path / "huge")


def damaged(value, random):
    if isinstance(value, dict | list) and value and random.random() < 0.8:
        copy = value.copy()
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy[key] = damaged(value[key], random)
        return copy
    return random.choice([None, True, -1, 1.5, 10**30, float("nan"), "", "J", "١٢٣", [], [[]], {}])


def test_damage_never_gives_anything_but_a_game_or_a_bad_record():
    random, refused = Random(1), 0
    for _ in range(1500):
        garbled = bytearray(TEXT.encode())
        garbled[random.randrange(len(garbled))] = random.randrange(256)
        for text in (json.dumps(damaged(RECORD, random)), bytes(garbled), random.randbytes(9)):
            try:
                loads(text)
            except BadRecord:
                refused += 1
    assert refused > 4000


@pytest.mark.parametrize("fault", [ValueError, OSError])
@pytest.mark.parametrize("place", ["decode", "json.loads", "Game.begin", "Said"])
def test_a_fault_of_ours_is_not_blamed_on_the_file(monkeypatch, place, fault):
    def broken(*_, **__):
        raise fault("a bug")

    monkeypatch.setattr(f"triominos.formats.saved_games.{place}", broken)
    with pytest.raises(fault, match="a bug") as raised:
        load(SAMPLE)
    assert not isinstance(raised.value, BadRecord)
