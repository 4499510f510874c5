"""The teacher's own copies of the notebooks."""

import json

from triominos.lessons import own as teachers


def test_copies_are_updated_unless_the_teacher_edited_them(tmp_path, monkeypatch):
    def write(path, source, outputs=()):
        path.write_text(json.dumps({"cells": [{"source": [source], "outputs": outputs}]}))

    shipped, own = tmp_path / "shipped", tmp_path / "own"
    shipped.mkdir()
    monkeypatch.setattr(teachers, "packaged", lambda: shipped)
    names = [f"{name}.ipynb" for name in ("broken", "deleted", "edited", "run")]
    for name in names:
        write(shipped / name, "old")
    assert teachers.copy_to(own) == []

    (own / "broken.ipynb").write_text("{")
    (own / "deleted.ipynb").unlink()
    write(own / "edited.ipynb", "mine")
    write(own / "run.ipynb", "old", outputs=["a picture"])
    for name in names:
        write(shipped / name, "new")
    for _ in range(2):
        assert teachers.copy_to(own) == ["broken.ipynb", "edited.ipynb"]
    assert ["new" in (own / name).read_text() for name in names] == [False, True, False, True]
