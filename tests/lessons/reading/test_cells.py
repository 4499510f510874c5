"""A cell that runs in JupyterLab runs with no kernel too, or gets a sentence about its line."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.lessons.notebooks import ODD, START, TRY, notebook_of
from triominos.lessons.files import python_in, title_in
from triominos.lessons.reading.plans import read_cells, read_lesson
from triominos.lessons.writing.mistakes import LessonMistake


def read(*sources):
    return read_cells(Path("mine.ipynb"), [START, *sources])


@pytest.mark.parametrize("name", ["leading-space", "magic-line"])
def test_a_notebook_that_runs_in_jupyterlab_is_read(name):
    assert read_lesson(ODD / f"{name}.ipynb").warm_up.planned


@pytest.mark.parametrize(
    "source",
    [
        f" {TRY}",
        f"\n\t{TRY}\n",
        f">>> {TRY}",
        f"In [3]: {TRY}",
        f"%matplotlib inline\n{TRY}",
        f"%load_ext autoreload\n%autoreload 2\n{TRY}",
        f"if True:\n    %config A.b = 1\n{TRY}",
        f"get_ipython().run_line_magic('matplotlib', 'inline')\n{TRY}",
        f"add_up?\n{TRY}",
        f"{TRY};",
        f"%time {TRY}",
        f"%%time\n{TRY}",
        f"display({TRY})\nx = 1",
        f"from IPython.display import display\ndisplay({TRY})",
        f"if __name__ == '__main__':\n    display({TRY})",
    ],
)
def test_a_cell_shows_its_part_and_goes_to_a_site_as_plain_python(source):
    assert [part.name for part in read(source)[1][1].shown] == ["try_it"]
    (sent,) = python_in(notebook_of(source))
    compile(sent, "cell", "exec")
    assert "get_ipython" not in sent
    assert [part.name for part in read(sent)[1][1].shown] == ["try_it"]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("!pip install numpy", "Take out the line “!pip install numpy”"),
        ("files = !ls", "Take out the line “!ls”"),
        ("%pip install numpy", "Take out the line “%pip install numpy”"),
        ("%%bash\nls", "Take out the line “%%bash”"),
        ("%time !ls", "Take out the line “!ls”"),
        (f"x = 1\n {TRY}", "Line 2 of this cell cannot be read: take out the spaces"),
        ("\n\n add_up('123)", "Line 3 of this cell cannot be read: look for a missing"),
        ("await add_up('123')", "take out await"),
        (" lesson.show", "Add () after lesson.show"),
    ],
)
def test_a_line_that_cannot_run_is_named(source, said):
    with pytest.raises(LessonMistake, match=r"^mine.ipynb, cell \[2\]: ") as mistake:
        read(source)
    assert said in str(mistake.value)


def test_what_only_looks_like_a_magic_is_left_alone():
    _plan, (_, ran) = read(' print("""a\n %b\n !c""", 7\n % 4)')
    assert ran.printed == "a\n%b\n!c 3\n"


def test_a_flood_of_printing_is_cut_short(capsys):
    _plan, (_, ran) = read("for n in range(10**5): print(n)")
    assert (ran.printed[:4], len(ran.printed), capsys.readouterr().out) == ("0\n1\n", 10_001, "")


def test_a_chart_is_shown_under_its_own_cell():
    chart = "plt.bar([1, 2], [3, 4]); plt.show(); plt.title('Ours');"
    _plan, ran = read("import matplotlib.pyplot as plt", chart, "x = 1")
    assert [len(each.shown) for each in ran[1:]] == [0, 1, 0]
    assert ran[2].shown[0].png.startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "source",
    [" lesson = Lesson('A')", "%matplotlib inline\nLesson (title='A')", "blocks.Lesson(\n'A')"],
)
def test_the_menu_finds_a_title_however_it_is_written(source):
    assert title_in(notebook_of("# Lesson(s) for May", source)) == "A"


def test_a_shipped_lesson_needs_neither_ipython_nor_another_process():
    script = """
import sys
from triominos.lessons.files import shipped_files
from triominos.lessons.reading.plans import read_lesson
sys.addaudithook(lambda event, args: "trial" in str(args) and event == "subprocess.Popen" and 1 / 0)
for path in shipped_files().values():
    read_lesson(path)
assert not {"IPython", "ipywidgets"} & sys.modules.keys()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
