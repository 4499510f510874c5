import json
import os
import socket

import pytest

from triominos.hosting.server.keys import Keys
from triominos.hosting.server.running import choose_port

# As the first release writes it.
STORED = {"token": "abcdefghjkmn", "cookie_secret": "0f" * 32, "port": 9001}


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    (tmp_path / "triominos").mkdir()
    return tmp_path / "triominos/class.json"


def test_stored_keys_open_and_each_server_has_its_own(file):
    file.write_text(json.dumps(STORED))
    assert Keys.load("class") == Keys("class", **STORED)
    lab, new = Keys.load("lab"), Keys.load("class", new_token=True)
    assert (lab.port, new.port) == (None, 9001)
    for other in (lab, new):
        assert {other.token, other.cookie_secret}.isdisjoint(STORED.values())


def test_the_first_start_tries_the_usual_port(file, monkeypatch):
    monkeypatch.setattr("triominos.hosting.server.running._free_port", lambda wanted, _ip: wanted)
    assert (choose_port(None, Keys.load("class")), Keys.load("class").port) == (8866, 8866)


def test_a_second_server_does_not_move_the_first_ones_address(file, capsys):
    with socket.create_server(("127.0.0.1", 0)) as first:
        home = first.getsockname()[1]
        file.write_text(json.dumps(STORED | {"port": home}))
        assert choose_port(None, Keys.load("class")) != home
    assert "still running in another window" in capsys.readouterr().out
    assert Keys.load("class").port == home


def test_only_the_user_can_read_them(file):
    file.touch(0o666)
    (keys := Keys.load("class")).keep(9002)
    assert Keys.load("class").token == keys.token
    assert os.name == "nt" or file.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "damage",
    ["", "[]", "{", "null", {"token": ""}, {"token": 5}, {"cookie_secret": ""}, {"port": "80"}],
)
def test_damaged_keys_are_replaced_and_never_leave_the_door_open(file, damage):
    file.write_text(damage if isinstance(damage, str) else json.dumps(STORED | damage))
    keys = Keys.load("class")
    port = 9001 if damage in ({"token": ""}, {"cookie_secret": ""}) else None
    assert (len(keys.token), len(keys.cookie_secret), keys.port) == (12, 64, port)
    assert keys.token != STORED["token"]


def test_keys_that_cannot_be_stored_are_only_a_note(file, capsys):
    file.parent.rmdir()
    file.parent.touch()
    Keys.load("class").keep(9002)
    assert "cannot be kept" in capsys.readouterr().out
