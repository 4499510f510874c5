import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from harness.children import LESSONS
from tests.helpers.paths import ROOT
from triominos import blocks
from triominos.lessons.files import MENUS, shipped_files

NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))


def cells(path, kind):
    return [cell for cell in json.loads(path.read_bytes())["cells"] if cell["cell_type"] == kind]


def links(path):
    text = "".join(line for cell in cells(path, "markdown") for line in cell["source"])
    return set(re.findall(r"\]\(([^)]*\.ipynb)\)", text))


def test_the_menus_link_to_every_notebook():
    linked = {name for menu in MENUS for name in links(ROOT / "notebooks" / menu)}
    assert linked == {each.name for each in NOTEBOOKS}


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.name)
def test_a_notebook_is_stored_run_with_pictures_and_no_widget_state(path):
    code = cells(path, "code")
    # nbval compares nothing for a cell that was saved unrun.
    assert [cell["execution_count"] for cell in code] == list(range(1, len(code) + 1))
    kinds = {tuple(sorted(output.get("data", ()))) for cell in code for output in cell["outputs"]}
    printed = {(), ("text/plain",)} if path.match("explore-*") else set()
    pictures = set() if path.name in (*MENUS, "plan.ipynb") else {("image/png", "text/plain")}
    assert kinds - {("text/html", "text/plain"), *printed} == pictures
    metadata = json.loads(path.read_bytes())["metadata"]
    assert "widgets" not in metadata
    assert links(path) <= {each.name for each in NOTEBOOKS}


def test_with_the_sum_rule_broken_every_notebook_with_a_sum_fails_nbval(tmp_path):
    for folder in ("triominos", "notebooks", "tests", ".ci"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    rule = tmp_path / "triominos/rules/tile.py"
    source = rule.read_text(encoding="utf-8")
    assert source.count("sum(self.corners)") == 1
    rule.write_text(source.replace("sum(self.corners)", "sum(self.corners) + 1"), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "notebooks", "--color=no", "-n0"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == pytest.ExitCode.TESTS_FAILED
    failed = re.findall(r"FAILED notebooks.(\S+\.ipynb)", done.stdout)
    # These show links, days, two-number facts, or how many answers were right, and no tile's sum.
    assert {each.name for each in NOTEBOOKS} - set(failed) == {
        *MENUS,
        "class-record.ipynb",
        "plan.ipynb",
        "practice.ipynb",
        "result-codes.ipynb",
    }
    assert "Cell outputs differ" in done.stdout
    # With other sums, a lesson may find a mistake in its own cells. Nothing else may be raised.
    assert not re.search(r"\b\w+Error\b", done.stdout.replace("NbCellError", ""))


@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_reads_as_a_whole_plan_unrun(number):
    lesson, path = LESSONS[number], shipped_files()[number]
    code = cells(path, "code")
    assert all(cell["outputs"] for cell in code)
    assert path.stat().st_size < 300_000
    shown = ["".join(cell["outputs"][0]["data"]["text/plain"]) for cell in code]
    for slide in lesson.show + lesson.talk:
        assert any(each.startswith(slide.sentence) and "\n" not in each for each in shown)
    assert cells(path, "markdown")[0]["source"][0] == f"# {lesson.number}. {lesson.title}\n"
    assert lesson.number == number


def test_the_handbook_shows_every_building_block():
    code = "".join(
        str(cell["source"]) for cell in cells(ROOT / "notebooks/write-a-lesson.ipynb", "code")
    )
    assert [name for name in blocks.__all__ if f"{name}(" not in code] == []
