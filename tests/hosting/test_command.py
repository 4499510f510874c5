import json
import os
import subprocess

import pytest

from harness.servers import TRIOMINOS
from tests.helpers.saved_games import SAMPLE, changed
from triominos.hosting.command import main


def test_replay_prints_the_score_sheet(capsys):
    assert main(["replay", str(SAMPLE)]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[2] == "1 Fox 3 + 1 + 2 = 6 +6 6"
    assert "Fox left 555 335 -26 -12" in lines
    assert lines[-2] == "Game over: Fox drew the last tile of the stock. Owl wins."


def test_each_file_gets_a_line_and_the_status_is_the_worst(tmp_path, capsys):
    refused = tmp_path / "refused.json"
    refused.write_text(changed(moves=[{"draw": True}]))
    assert main(["replay", "--json", str(refused), str(SAMPLE)]) == 1
    capsys.readouterr()
    files = [tmp_path / "missing.json", refused, tmp_path, SAMPLE]
    assert main(["replay", *map(str, files), "--json"]) == 2
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [next(iter(line)) for line in lines] == ["error", "refused_move", "error", "scores"]


def test_a_bad_file_gets_one_line(tmp_path, capsys):
    (file := tmp_path / "new.json").write_text(changed(version=2))
    assert main(["replay", str(file)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith(f"{file}: This game is saved in version 2")


def test_names_are_only_text_even_on_a_terminal_without_their_letters(tmp_path):
    (file := tmp_path / "names.json").write_text(changed(players=["\x1b[2J\n\ud800", "小明"]))
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*TRIOMINOS, "replay", file], capture_output=True, env=env, check=True)
    assert b"\x1b" not in done.stdout
    assert rb"Scores: \x1b[2J\n\ud800 -12, \u5c0f\u660e -5" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["--port", "70000"], "is no port"),
        (["--port=x"], "is no port"),
        (["--lab", "class", "1"], "does not go with class"),
        (["class", "15"], "give 1 to 14, or a lesson's notebook"),
        (["class", "1", "--children", "0"], "from 1 to 100"),
        (["class", "1", "--ip", "192.168.1"], "give four numbers"),
        (["class", "1", "--language", "xx"], "invalid choice"),
        (["class", "3", "--childen", "2"], "Did you mean --children?"),
        (["class", "3", "26"], "[--children N]"),
        (["--no-browsr"], "Did you mean --no-browser?"),
        (["clas", "3"], "Did you mean class?"),
        (["play"], "type triominos alone"),
        (["--language", "de", "print"], "--language comes after the command"),
        (["--lab", "--ip", "192.168.1.20"], "does not go with the flags of a class"),
    ],
)
def test_a_wrong_flag_says_why(arguments, why, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert why in capsys.readouterr().err


def test_help_for_a_class_names_the_lessons(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["help", "class"])
    assert "3 (Doubles" in " ".join(capsys.readouterr().out.split())


def test_a_folder_that_cannot_be_made_gets_one_line(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["--lab", "--folder", str(tmp_path / "file" / "in")]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith("triominos cannot start")
    assert "file" in line
