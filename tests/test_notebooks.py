import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from triominos.serving import notebooks

ROOT = Path(__file__).parent.parent
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))


def cells(path, kind):
    return [cell for cell in json.loads(path.read_bytes())["cells"] if cell["cell_type"] == kind]


def links(path):
    text = "".join(line for cell in cells(path, "markdown") for line in cell["source"])
    return set(re.findall(r"\]\(([^)]*\.ipynb)\)", text))


def test_the_menu_links_to_every_other_notebook():
    assert links(ROOT / "notebooks/menu.ipynb") == {n.name for n in NOTEBOOKS} - {"menu.ipynb"}


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.name)
def test_a_notebook_is_stored_run_with_pictures_and_no_widget_state(path):
    code = cells(path, "code")
    # nbval compares nothing for a cell that was saved unrun.
    assert [cell["execution_count"] for cell in code] == list(range(1, len(code) + 1))
    kinds = {tuple(sorted(output["data"])) for cell in code for output in cell["outputs"]}
    assert kinds == {("image/png", "text/plain")}
    metadata = json.loads(path.read_bytes())["metadata"]
    assert "widgets" not in metadata
    assert metadata["voila"] == {"template": "triominos"}
    assert "![" not in str(cells(path, "markdown")), "Voilà hangs on it on Binder; use <img>"
    assert links(path) <= {each.name for each in NOTEBOOKS}


@pytest.mark.parametrize(
    "pattern", ["[cp]*.ipynb", pytest.param("*.ipynb", marks=pytest.mark.exhaustive)]
)
def test_with_the_sum_rule_broken_every_notebook_fails_nbval(tmp_path, pattern):
    names = {each.name for each in NOTEBOOKS if each.match(pattern)}
    for folder in ("triominos", "notebooks", "tests", ".ci"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    rule = tmp_path / "triominos/rules/tile.py"
    source = rule.read_text(encoding="utf-8")
    assert source.count("sum(self.corners)") == 1
    rule.write_text(source.replace("sum(self.corners)", "sum(self.corners) + 1"), encoding="utf-8")
    done = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            *(f"notebooks/{name}" for name in names),
            "--color=no",
            "-n0",
        ],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == pytest.ExitCode.TESTS_FAILED
    assert set(re.findall(r"FAILED notebooks.(\S+\.ipynb)", done.stdout)) == names
    assert "Cell outputs differ" in done.stdout
    assert "execution caused an exception" not in done.stdout


def test_copies_are_updated_unless_the_teacher_edited_them(tmp_path, monkeypatch):
    def write(path, source, outputs=()):
        path.write_text(json.dumps({"cells": [{"source": [source], "outputs": outputs}]}))

    shipped, own = tmp_path / "shipped", tmp_path / "own"
    shipped.mkdir()
    monkeypatch.setattr(notebooks, "packaged", lambda: shipped)
    names = [f"{name}.ipynb" for name in ("broken", "deleted", "edited", "run")]
    for name in names:
        write(shipped / name, "old")
    assert notebooks.copy_to(own) == []

    (own / "broken.ipynb").write_text("{")
    (own / "deleted.ipynb").unlink()
    write(own / "edited.ipynb", "mine")
    write(own / "run.ipynb", "old", outputs=["a picture"])
    for name in names:
        write(shipped / name, "new")
    for _ in range(2):
        assert notebooks.copy_to(own) == ["broken.ipynb", "edited.ipynb"]
    assert ["new" in (own / name).read_text() for name in names] == [False, True, False, True]
