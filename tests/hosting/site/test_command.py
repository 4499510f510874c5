"""What `triominos site` refuses, and what it leaves alone. tests/browser opens a whole one."""

import json
from hashlib import sha256

import pytest

from harness.site import file_server
from tests.helpers.paths import SAMPLES
from triominos.hosting.command import main
from triominos.hosting.site import SiteTrouble, runtime
from triominos.hosting.site.command import LIST, put


def contents(folder):
    files = (each for each in folder.rglob("*") if each.is_file() and each.name != LIST)
    return {each.relative_to(folder).as_posix(): each.read_bytes() for each in files}


def test_a_new_build_replaces_only_the_old_one(tmp_path):
    (site := tmp_path / "site").mkdir()
    (site / ".gitignore").write_bytes(b"mine")
    put(site, {"build-1/python/a": b"1", "index.html": b"1"})
    for mine in (site / "CNAME", tmp_path / "outside"):
        mine.write_bytes(b"mine")
    (site / LIST).write_text(json.dumps([*json.loads((site / LIST).read_text()), "../outside"]))
    put(site, new := {"build-2/a": b"2", "index.html": b"2"})
    with pytest.raises(SiteTrouble, match="CNAME is not ours"):
        put(site, {"index.html": b"3", "CNAME": b"3"})
    assert contents(site) == new | {".gitignore": b"mine", "CNAME": b"mine"}
    assert ((site / "build-1").exists(), (tmp_path / "outside").exists()) == (False, True)


@pytest.mark.parametrize("given", [".", "index.html"])
def test_a_folder_or_a_file_in_other_use_is_left_as_it_is(tmp_path, capsys, given):
    (tmp_path / "index.html").write_bytes(b"mine")
    assert main(["site", str(tmp_path / given), "--folder", str(tmp_path)]) == 2
    assert "is no site of ours" in capsys.readouterr().err
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"mine"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("warm_up(", "warm_upp(", "mine.ipynb, cell [2]"),
        ("from triominos", "import numpy; from triominos", "a site has no numpy"),
    ],
)
def test_a_bad_lesson_is_named(tmp_path, capsys, old, new, said):
    own = (SAMPLES / "own-lesson.ipynb").read_text(encoding="utf-8")
    (tmp_path / "mine.ipynb").write_text(own.replace(old, new), encoding="utf-8")
    assert main(["site", str(tmp_path / "site"), "--folder", str(tmp_path)]) == 2
    assert (said in capsys.readouterr().err, (tmp_path / "site").exists()) == (True, False)


def test_the_runtime_is_checked_kept_and_asked_for_in_words(tmp_path, monkeypatch):
    (served := tmp_path / "pyodide/-" / runtime.PACKAGE).parent.mkdir(parents=True)
    served.write_bytes(b"something else")
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr(runtime, "SHA256", sha256(b"the package").hexdigest())
    with file_server(tmp_path) as address:
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", address)
        with pytest.raises(SiteTrouble, match="wrong checksum"):
            runtime.package()
        served.write_bytes(b"the package")
        assert runtime.package() == b"the package"
    assert runtime.package() == b"the package"
    (kept := tmp_path / "data/triominos" / runtime.PACKAGE).write_bytes(b"the pack")
    with pytest.raises(SiteTrouble, match="Connect to the internet once") as raised:
        runtime.package()
    assert str(kept) in str(raised.value)


def test_the_runtime_is_fetched_with_the_systems_certificates(monkeypatch, tmp_path):
    """python.org's Python for a Mac has none of its own."""

    def refuse(_address, timeout, context):
        raise OSError(f"asked with {type(context).__module__}")

    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(runtime, "urlopen", refuse)
    with pytest.raises(SiteTrouble, match="asked with truststore"):
        runtime.package()
