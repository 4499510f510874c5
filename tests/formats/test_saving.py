"""Each way of saving leaves the old file whole if it fails, and keeps its mode if it does not."""

import errno
import os
import stat
from contextlib import contextmanager

import pytest

from triominos import check, new_game, save

resource = pytest.importorskip("resource", reason="Windows has neither modes nor size limits")


@pytest.fixture(params=["game.json", "marks.csv"])
def saving(request, tmp_path):
    (old := tmp_path / request.param).write_text("mine")
    game, marks = new_game(seed=1), check("Fox 3+1+2=6")
    return old, marks.save if old.suffix == ".csv" else lambda path: save(game, path)


@contextmanager
def nearly_full_disk():
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_full_disk_leaves_the_old_file(saving):
    old, write = saving
    with pytest.raises(OSError, match=old.name) as failure, nearly_full_disk():
        write(old)
    assert failure.value.errno == errno.EFBIG
    assert ([*old.parent.iterdir()], old.read_text()) == ([old], "mine")


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_the_mode_stays_and_so_does_a_link(saving, mode):
    old, write = saving
    old.chmod(mode)
    (link := old.with_stem("link")).symlink_to(old)
    write(link)
    assert (link.is_symlink(), stat.S_IMODE(old.stat().st_mode)) == (True, mode)
    assert "Fox" in old.read_text(encoding="utf-8")


def test_a_folders_name_is_not_taken_for_a_files(saving):
    old, write = saving
    with pytest.raises(IsADirectoryError):
        write(f"{old.with_stem('new')}{os.sep}")
    assert [*old.parent.iterdir()] == [old]
