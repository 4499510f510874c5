"""A teacher's notebook is tried in another process, so that no cell can freeze this one."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from harness.servers import wait_until
from tests.lessons.notebooks import START, TRY, WORKSHEET, notebook_of, saved
from triominos.hosting.command import main
from triominos.hosting.site.notebooks import SITE_MODULES
from triominos.lessons.files import open_notebook, shipped_files
from triominos.lessons.reading.trial import try_notebook
from triominos.lessons.writing.mistakes import LessonMistake


def refusal(*cells, **options):
    with pytest.raises(LessonMistake) as mistake:
        try_notebook(Path("mine.ipynb"), notebook_of(*cells), **options)
    return str(mistake.value)


@pytest.mark.parametrize(
    "source",
    [
        "while True:\n try:\n  while True: pass\n except BaseException: pass",
        "import sys\nwhile True: print('x' * 999); sys.stdout.write('x'); sys.stderr.write('x')",
    ],
)
def test_a_cell_that_never_ends_is_stopped(source):
    assert refusal(source, seconds=0.3) == (
        "mine.ipynb, cell [1]: This cell was still running when the lesson's 0.3 seconds were up: "
        "look for a loop that never ends."
    )


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("try: input('Name?')\nexcept BaseException: pass", "take out input()"),
        ("exit()", "take out exit()"),
        ("import os; os._exit(0)", "This cell ends Python"),
        ("import time\nbig = b'x' * 150_000_000\ntime.sleep(99)", "more than the 120 MB"),
        ("import threading; threading.Timer(99, print).start()", "leaves something running"),
    ],
)
def test_a_cell_that_would_harm_a_class_is_named(source, said):
    why = refusal(START, "", source, TRY, megabytes=120)
    assert (why.startswith("mine.ipynb, cell [2]: "), said in why) == (True, True), why


def test_a_program_that_a_cell_starts_is_ended(tmp_path):
    source = f"""
import pathlib, subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(99)"])
pathlib.Path({str(tmp_path / "pid")!r}).write_text(str(child.pid))
"""
    assert "cell [1]: This cell leaves something running" in refusal(source)

    def has_ended():
        try:
            return psutil.Process(int((tmp_path / "pid").read_text())).status() == "zombie"
        except psutil.NoSuchProcess:
            return True

    wait_until(has_ended, "the cell's program to end")


def test_a_whole_class_costs_one_trial_and_an_edit_costs_another(tmp_path):
    count = f"with open({str(tmp_path / 'runs')!r}, 'a') as file: file.write('x')"
    with ThreadPoolExecutor(26) as children:
        said = {*children.map(lambda _: refusal(count, "1 / 0"), range(26))}
    assert (len(said), (tmp_path / "runs").read_text()) == (1, "x")
    try_notebook(Path("mine.ipynb"), notebook_of(count, "1 / 1"))
    assert (tmp_path / "runs").read_text() == "xx"


def test_an_edited_copy_of_a_shipped_lesson_is_tried():
    notebook = open_notebook(path := shipped_files()[4])
    notebook["cells"][2]["source"] += "\ninput()"
    with pytest.raises(LessonMistake, match=r"04-make-ten.ipynb, cell \[1\]: .*input"):
        try_notebook(path, notebook)


def test_a_python_that_does_not_start_is_not_held_against_the_notebook(monkeypatch):
    with monkeypatch.context() as broken:
        broken.setenv("PYTHONHASHSEED", "none")
        assert "Python did not start" in refusal("'is fine'")
    try_notebook(Path("mine.ipynb"), notebook_of("'is fine'"))


@pytest.mark.parametrize("command", [["class"], ["print", "--lessons"], ["site", "out"]])
def test_every_command_tries_the_notebook_first(tmp_path, capsys, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    path = saved(tmp_path, START, "input()", WORKSHEET)
    assert main([*command, str(path), "--folder", str(tmp_path)]) == 2
    assert "mine.ipynb, cell [2]: This cell waits for typing" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ([f"import matplotlib\n{START}", TRY], "[1]: a site has no matplotlib"),
        ([START, "import sqlite3\nn = 2", "lesson.try_it(ask('4', count=n))"], "no sqlite3"),
        ([START, f"from IPython.display import HTML\n{TRY}"], "[2]: a site has no IPython"),
        ([START, "from triominos.activities import *\nprint_pack(lesson)"], "no matplotlib"),
    ],
)
def test_a_lesson_that_would_not_open_on_a_site_is_refused_only_there(cells, said):
    try_notebook(Path("mine.ipynb"), notebook_of(*cells))
    assert said in refusal(*cells, site_modules=SITE_MODULES)


def test_a_site_takes_a_chart_that_the_lesson_does_not_need():
    first = f"import random\nfrom IPython.display import display\n{START}"
    cells = notebook_of(first, "import matplotlib.pyplot as plt", "plt.plot([1, 2])", f" {TRY}")
    assert try_notebook(Path("mine.ipynb"), cells, site_modules=SITE_MODULES) is None
