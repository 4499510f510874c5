"""A wrong argument to a public function gets one plain sentence, at the call."""

import numpy as np
import pytest

import triominos
from harness.games import game_of
from triominos import activities, dumps, loads, pictures

GAME = game_of(["112 555", "444"])
NAMES = {"game": GAME, "placed": GAME.place("112", (1, 0)), "names": ["Fox", "Owl"]}
for module in (triominos, activities, pictures):
    NAMES |= {name: getattr(module, name) for name in module.__all__}

WRONG = {
    'new_game(names, "junior")': "rules must be such as Rules.edition(\"junior\"), not 'junior'.",
    "new_game(2)": 'The players must be a list of names, such as ["Fox", "Owl"], not 2.',
    'new_game(joker="no")': "joker must be True or False, not 'no'.",
    'play("game.json")': 'game must be a game, such as new_game() or load("game.json")',
    'play(secret="no")': "secret must be True or False, not 'no'.",
    'step_through("game.json")': "game must be a game",
    'loads({"format": 1})': "text must be a saved game's text, as dumps gives it",
    'game.place("112", "10")': "at must be a row and a column, such as (1, 0), not '10'.",
    'game.place("112", (1, 0, 0))': "at must be a row and a column",
    'Place("112", ("1", "0"))': "at must be a row and a column",
    'from_code("YFD4 V83D", "Fox")': "The players must be a list of names",
    'show_tiles("312")': 'tiles must be a list of tiles, such as ["312", "455"], not \'312\'.',
    'show_move("game", "112", (1, 0))': "game must be a game",
    'placed.said(sum="6")': "sum must be a whole number, such as 6, not '6'.",
    "placed.said(total=6.5)": "total must be a whole number",
    'Place("112", (1, 0), Said(sum=True))': "sum must be a whole number",
    'save("game.json", game)': "game must be a game",
    "save(game, 3)": "path must be a file's name in quotes, not 3.",
    "load(game)": "path must be a file's name in quotes",
    'Deal(names, ["112", "444"], "111", ["222"])': "Each rack must be a list of tiles",
    "Game.begin(game)": "deal must be a Deal",
}


@pytest.mark.parametrize("call", WRONG)
def test_a_wrong_argument_is_named_with_what_it_should_be(call):
    with pytest.raises(ValueError, match=r"\A[^\n]+\.\Z") as wrong:
        eval(call, NAMES)
    assert str(wrong.value).startswith(WRONG[call])
    assert isinstance(wrong.value, TypeError)
    assert len(wrong.value._render_traceback_()) == 1, "a notebook shows only the sentence"


@pytest.mark.parametrize("whole", [float, np.int64])
def test_any_whole_number_will_do_and_makes_a_file_that_loads(whole):
    game = GAME.place("112", [whole(1), whole(0)]).said(sum=whole(4))
    assert loads(dumps(game)) == NAMES["placed"].said(sum=4)
