"""A teacher's own lessons and edited copies: starting, reading, listing and printing them."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from unicodedata import normalize

import pytest
from ipywidgets.widgets.widget import _instances
from jupyter_client.manager import run_kernel

from tests.helpers.paper import questions
from tests.helpers.paths import SAMPLES
from tests.helpers.screens import screen_of
from triominos.activities import Lesson, print_pack
from triominos.formats.codes import SheetCode
from triominos.hosting.command import main
from triominos.lessons.files import code_in, open_notebook, shipped_files
from triominos.lessons.own import copy_to, find_notebook, write_starter
from triominos.lessons.paper import sheets
from triominos.lessons.reading.cells import is_activity
from triominos.lessons.reading.plans import read_cells, read_lesson, shipped
from triominos.lessons.screens.parts import Screens
from triominos.lessons.writing.mistakes import LessonMistake
from triominos.pictures import show_own_lessons

FIRST_RELEASE = SAMPLES / "first-release-lesson-4.ipynb"


def copy_of_lesson_4(folder, *changes, name="04-make-ten.ipynb"):
    notebook = open_notebook(shipped_files()[4])
    for old, new in changes:
        cell = next(cell for cell in notebook["cells"] if old in cell["source"])
        cell["source"] = cell["source"].replace(old, new, 1)
    (path := folder / name).write_text(json.dumps(notebook), encoding="utf-8")
    return path


def names_in_the_browser(path):
    _plan, ran = read_cells(path, code_in(open_notebook(path)))
    parts = [shown for cell in ran for shown in cell.shown if is_activity(shown)]
    return [screen_of(part).browser_store.name for part in parts]


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        status = main([*map(str, words), "--folder", str(tmp_path / "École")])
        return status, "".join(capsys.readouterr())

    return run


def printed(run, *words):
    return run("print", "--overwrite", "--pages", "keys", *words)


def test_a_starter_is_written_once_and_prints(run, tmp_path):
    status, said = run("new", "zéro-again")
    path = tmp_path / "École/zéro-again.ipynb"
    assert (status, str(path) in said, str(read_lesson(path))) == (0, True, "Zéro again")
    assert (
        "5 pages"
        in run("print", "--lessons", "zéro-again", "--pages", "worksheets", "tickets", "keys")[1]
    )
    path.write_text("mine")
    status, said = run("new", "zéro-again.ipynb")
    assert (status, "is there already" in said, path.read_text()) == (2, True, "mine")


@pytest.mark.parametrize("name", ["", "../up", "a/b", 'say "hi"', "4", "menu", "Play", "x" * 41])
def test_a_name_that_will_not_do_writes_nothing(run, tmp_path, name):
    status, said = run("new", name)
    assert (status, said.count("\n"), [*tmp_path.iterdir()]) == (2, 1, [])
    assert said.startswith("Give the lesson")


@pytest.mark.parametrize("command", [["class"], ["print", "--lessons"]])
def test_a_broken_lesson_stops_in_the_terminal_with_its_cells_number(run, tmp_path, command):
    path = copy_of_lesson_4(tmp_path, ('fill_frames("355")', 'fill_frames("356")'))
    status, said = run(*command, path)
    assert status == 2
    assert re.fullmatch(r"04-make-ten.ipynb, cell \[3\]: There is no tile '356': .*\n", said)


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("lesson.show()", "lesson.show", r"\[13\]: Add \(\) after lesson.show"),
        ("lesson.paper_ticket(", "lesson.worksheet(", "A lesson has one worksheet"),
        (
            "story(over_ten),\n    easier=[\n",
            "hop_on(ten, count=9), easier=[",
            r"\[22\]: Lower a count",
        ),
        ("story(over_ten))", "story(over_ten, count=2))", r"\[23\]: Take out a task"),
        ("from triominos.blocks import *", "", r"\[1\]: Start the first cell with: from"),
    ],
)
def test_what_would_go_wrong_in_silence_is_a_mistake(tmp_path, old, new, why):
    with pytest.raises(LessonMistake, match=why):
        read_lesson(copy_of_lesson_4(tmp_path, (old, new)))


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "is no notebook"),
        (b"[]", "is no notebook"),
        (b'{\n"cells": [,', "is no notebook, or is damaged at line 2"),
        (b'{"cells": [7]}', "is no notebook"),
        (b" " * 20_000_001, "is over 20 MB"),
        (b'{"cells": [{"cell_type": "code", "source": "1 / 0"}]}', "has no lesson in it"),
    ],
    ids=lambda each: str(each[:12]),
)
def test_a_file_that_is_no_lesson_says_so(tmp_path, data, why):
    (path := tmp_path / "a.ipynb").write_bytes(data)
    with pytest.raises(LessonMistake, match=why):
        read_lesson(path)


def test_only_an_edited_part_leaves_the_kept_work_behind(tmp_path):
    usual = [
        f"lesson-4/{part}" for part in ("warm-up", "show", "try-it", "play", "talk", "exit-ticket")
    ]
    assert names_in_the_browser(FIRST_RELEASE) == usual
    usual.append("lesson-4/puzzle")
    assert names_in_the_browser(shipped_files()[4]) == usual
    edits = [("story(over_ten, count=2)", f"story(over_ten, count={n})") for n in (1, 3)]
    one, other = (names_in_the_browser(copy_of_lesson_4(tmp_path, each)) for each in edits)
    assert one[:2] + one[3:] == usual[:2] + usual[3:]
    assert len({one[2], other[2], usual[2]}) == 3


def test_a_notebook_of_the_first_release_is_its_lesson():
    assert read_lesson(FIRST_RELEASE) is shipped(4)
    assert repr(Lesson(number=4)) == "Lesson 4: Make ten, cross ten"


def test_a_code_is_refused_once_its_lessons_questions_have_changed(run, tmp_path):
    def code_of(*lessons):
        return re.search("--code (.*)", printed(run, "--lessons", *lessons)[1])[1]

    usual, path = code_of(4, 9), copy_of_lesson_4(tmp_path, ("5 and 5 make ten.", "Ten!"))
    assert printed(run, "--lessons", path, "--code", usual)[0] == 0
    copy_of_lesson_4(tmp_path, ("tiles(sum=10)", "tiles(sum=9)"))
    status, said = printed(run, "--lessons", path, "--code", usual)
    assert (status, "has changed since this code was printed" in said) == (2, True)

    own = code_of(path)
    first = Path("triominos-pack.pdf").read_bytes()
    assert printed(run, "--lessons", path, "--code", own)[0] == 0
    assert Path("triominos-pack.pdf").read_bytes() == first
    assert [printed(run, *more, "--code", own)[0] for more in ([], ["--lessons", 4])] == [2, 2]


def test_an_old_code_gives_its_old_questions_after_a_lesson_changes(run, tmp_path):
    edited = read_lesson(copy_of_lesson_4(tmp_path, ("tiles(sum=10)", "tiles(sum=9)")))
    assert questions("922 22N", 4, edited) == questions("922 22N", 4)
    assert "8 pages" in printed(run, "--code", "922 22N")[1]
    assert printed(run, "--lessons", 9, "--code", "922 22N")[0] == 2


def test_a_code_of_an_earlier_release_is_for_its_own_lessons_and_gives_their_old_sheets():
    pinned = json.loads((SAMPLES / "sheets-2.jsonl").read_text("utf-8").splitlines()[0])
    old = SheetCode.read(pinned["code"])
    assert [sheets.fits(shipped(n), old) for n in (1, 4, 9, 10)] == [True, True, True, False]
    new = sheets.code_for(seed=old.seed)
    same = [
        sheets.paper_ticket(shipped(n), old) == sheets.paper_ticket(shipped(n), new) for n in (3, 4)
    ]
    assert same == [True, False]


def test_a_code_for_an_own_lesson_is_the_same_in_every_release():
    pinned = json.loads((SAMPLES / "own-sheets-2.json").read_bytes())
    lesson = read_lesson(SAMPLES / "own-lesson.ipynb")
    assert sheets.fits(lesson, SheetCode.read(pinned["code"]))
    assert questions(pinned["code"], None, lesson) == pinned


def test_a_part_is_made_into_a_screen_once_and_only_when_it_is_shown():
    def widget_shown(part):
        return part._repr_mimebundle_()["application/vnd.jupyter.widget-view+json"]["model_id"]

    before = set(_instances)
    lesson = Lesson(4)
    part = lesson.try_it()
    assert set(_instances) <= before
    assert widget_shown(part) == widget_shown(part) != widget_shown(lesson.try_it())


def test_an_adults_choice_holds_for_the_rounds_of_one_lesson():
    screens, lesson = Screens(), Lesson(4)
    first, second, other = map(screens.of, (lesson.warm_up(), lesson.try_it(), Lesson(4).try_it()))
    first.act(lambda round: round.pause())
    first.screen._choices._numbers.value = "Harder"
    first.screen._choices._done()
    assert (second.state.chosen.numbers, other.state.chosen.numbers) == ("Harder", "As planned")


def test_the_print_page_takes_a_lesson():
    state = print_pack(Lesson(9)).state
    assert [page.name for page in state.toggle("lessons", 1).toggle("lessons", 1).pages][3:] == [
        "Lesson 9 exit tickets", "Lesson 9 answer key"
    ]  # fmt: skip


def test_the_menu_lists_own_lessons_and_edited_copies_without_running_them(tmp_path, monkeypatch):
    def listed():
        return show_own_lessons()._repr_mimebundle_()

    monkeypatch.chdir(tmp_path)
    copy_to(tmp_path)
    assert "<a" not in listed()["text/html"]
    copy_of_lesson_4(tmp_path, ("count=2", "count=open('ran', 'w')"))
    copy_of_lesson_4(tmp_path, ('"Make ten, cross ten"', '"<b>Tens</b>"'), name="my #1.ipynb")
    (tmp_path / "broken.ipynb").write_text("{")
    assert listed()["text/plain"] == "Make ten, cross ten (edited)\n<b>Tens</b>"
    assert '<a href="my%20%231.ipynb">&lt;b&gt;Tens' in listed()["text/html"]
    assert not (tmp_path / "ran").exists()


def test_in_a_kernel_a_slide_that_is_run_again_keeps_its_place_and_a_typo_gets_a_sentence():
    def run(cell, source):
        # By default, a kernel drops a request that comes just after an error.
        content = {"code": source, "silent": False, "stop_on_error": False}
        request = kernel.session.msg("execute_request", content, metadata={"cellId": cell})
        kernel.shell_channel.send(request)
        # A slow start leaves a spare reply to the question whether the kernel is ready.
        replies = iter(lambda: kernel.get_shell_msg(timeout=120), None)
        reply = next(each for each in replies if each["msg_type"] == "execute_reply")
        return reply["content"].get("traceback")

    with run_kernel() as kernel:
        first = "from triominos.blocks import *; Lesson('A', picture=story[tiles])"
        assert run("a", first) == [
            'Use round brackets in place of the square ones, as in story("345").'
        ]
        run("a", "from triominos.blocks import *; lesson = Lesson('A')")
        for cell, words in (("b", "One"), ("c", "Two"), ("b", "First")):
            run(cell, f"lesson.slide('{words}', ask('4'));")
            if cell == "c" or words == "First":
                run("d", "shown = lesson.show()")
        check = "assert [each.sentence for each in shown.plan.show] == ['First', 'Two']"
        assert run("e", check) is None
        assert run("f", "hopon('125')") == ["Nothing is called hopon: did you mean hop_on?"]
        assert "cannot be read" in run("g", "hop_on('125)")[0]
        assert run("h", "between(1, 99, 3)")[0].startswith("between is given too much")
        assert len(run("i", "import json; json.loads('')")) > 1


def test_every_childs_screen_runs_without_matplotlib_numpy_or_a_server():
    script = """
import sys
sys.modules.update(dict.fromkeys(["matplotlib", "numpy", "tornado", "zmq", "jinja2", "sqlite3"]))
from triominos.languages.this_page import this_page
this_page().hosted = True
from harness.children import LESSONS, worked_through, wrong_first
from triominos import activities, languages
from triominos.lessons.screens.parts import Screens
from triominos.lessons.screens.previews import cover_svg
screens = Screens()
for number in LESSONS:
    languages.use_language([*languages.LANGUAGES][number % 5])
    lesson = activities.Lesson(number)
    assert "<svg" in cover_svg(lesson._plan)
    for part in map(screens.of, (lesson.warm_up(), lesson.try_it(), lesson.exit_ticket())):
        for state in worked_through(part.state, lambda round: wrong_first(round, 3)):
            part.screen.render(state)
    for part in map(screens.of, (lesson.show(), lesson.talk())):
        while not part.state.at_end:
            part.screen.show(part.state.next())
    for part in (screens.of(lesson.play()), activities.check_tiles(), activities.check_sheets()):
        part.screen.render(part.state)
    stepping = activities.step_through()
    for _ in range(12):
        stepping.screen.show(stepping.state.forward())
"""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(("stored", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_an_accent_in_a_name_is_found_however_it_is_encoded(run, tmp_path, stored, typed):
    path = tmp_path / normalize(stored, "Année/zéro.ipynb")
    path.parent.mkdir()
    path.touch()
    assert find_notebook(normalize(typed, "Année/zéro"), None).samefile(path)
    assert find_notebook(normalize(typed, "zéro"), path.parent).samefile(path)
    with pytest.raises(LessonMistake, match="is there already"):
        write_starter(normalize(typed, "zéro"), path.parent)
