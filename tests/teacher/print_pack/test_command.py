import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import pdfs
from tests.helpers.paths import ROOT
from triominos.hosting.command import main
from triominos.teacher.print_pack import command


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(flags):
    return main(["print", *flags.split()])


def test_it_saves_the_chosen_pages_and_shows_progress(capsys):
    assert run("--paper Letter --pages scores worksheets --players 3 --lessons 2 5") == 0
    pages = pdfs.read(Path("triominos-pack.pdf").read_bytes())
    assert [page.size for page in pages] == [(279.4, 215.9)] + [(215.9, 279.4)] * 6
    out, err = capsys.readouterr()
    assert "triominos-pack.pdf: 7 pages of Letter" in out
    assert err.splitlines() == ["Drawing page 1 of 7", "Drawing page 7 of 7"]


def test_the_flag_that_it_prints_makes_the_same_file_again(capsys):
    run("--pages tickets --lessons 3 --out first.pdf")
    again = capsys.readouterr().out.split("again, add ")[1]
    run(f"--pages tickets --lessons 3 --out second.pdf {again}")
    assert Path("first.pdf").read_bytes() == Path("second.pdf").read_bytes()


@pytest.mark.parametrize(("flag", "warned"), [("", True), ("--code 92222n", False)])
def test_keys_for_sheets_that_nobody_has_get_a_warning(flag, warned, capsys):
    run(f"--pages keys --lessons 2 {flag}")
    assert ("fit no sheets" in capsys.readouterr().out) == warned


def test_a_file_is_overwritten_only_when_asked(capsys):
    (file := Path("mine.pdf")).write_text("mine")
    assert run("--pages frames --out mine.pdf") == 2
    assert "already there. Add --overwrite" in capsys.readouterr().err
    assert file.read_text() == "mine"
    assert run("--pages frames --out mine.pdf --overwrite") == 0
    assert len(pdfs.read(file.read_bytes())) == 1
    assert [*Path().iterdir()] == [file]


def test_a_file_that_appears_while_the_pages_are_drawn_is_kept(monkeypatch):
    monkeypatch.setattr(command, "_show_progress", lambda *_: Path("late.pdf").write_text("mine"))
    assert run("--pages frames --out late.pdf") == 2
    assert Path("late.pdf").read_text() == "mine"


@pytest.mark.parametrize(
    ("out", "why"),
    [
        (".", "It is a folder"),
        ("new/", "It is a folder. Make it"),
        ("nowhere/pack.pdf", "There is no folder"),
        ("file/pack.pdf", "There is no folder"),
        ("x" * 300, "too long"),
    ],
    ids=["folder", "new folder", "missing", "under a file", "long"],
)
def test_a_path_that_cannot_be_written_gets_one_line_before_any_drawing(out, why, capsys):
    Path("file").touch()
    assert run(f"--out {out} --overwrite") == 2
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith(f"Cannot write {out}")
    assert why in line


@pytest.mark.parametrize("out", ["old.pdf --overwrite", "new.pdf"])
def test_a_full_disk_leaves_the_old_file_and_no_half_of_a_new_one(out, monkeypatch, capsys):
    def filling(path, mode):
        def write(data):
            os.write(file.fileno(), data[:100])
            raise OSError(errno.ENOSPC, "No space left on device")

        file = open(path, mode)  # noqa: PTH123, SIM115
        file.write = write
        return file

    (old := Path("old.pdf")).write_text("mine")
    with monkeypatch.context() as patch:
        patch.setattr(command, "make_pdf", lambda *_: bytes(1000))
        patch.setattr(Path, "open", filling)
        assert run(f"--out {out}") == 2
    assert "No space left" in capsys.readouterr().err
    assert ([*Path().iterdir()], old.read_text()) == ([old], "mine")


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--paper a3", "letter"),
        ("--sets 16", "from 1 to 15"),
        ("--lessons 15", "there is no lesson '15'"),
        ("--code 922 22M", "mistake"),
        ("--game 922 22N", "Is it a sheet code?"),
    ],
)
def test_a_wrong_flag_says_why(flags, why, capsys):
    with pytest.raises(SystemExit, match="2"):
        run(flags)
    assert why in capsys.readouterr().err.splitlines()[-1]


def test_contents_of_nothing_are_refused(capsys):
    assert run("--pages contents") == 2
    assert "comes to no pages" in capsys.readouterr().err


def test_the_other_commands_do_not_wait_for_matplotlib():
    code = "import sys, triominos.hosting.command; sys.exit('matplotlib' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
