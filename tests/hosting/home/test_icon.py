"""The desktop's icon. Its Windows and Mac commands are only read here, and never run."""

import shlex
import subprocess
import sys
from argparse import Namespace
from configparser import RawConfigParser
from pathlib import Path, PureWindowsPath
from xml.sax.saxutils import unescape

import pytest
from PIL import Image

from harness.classroom import Teacher
from harness.servers import TRIOMINOS, Server, serving, wait_until
from harness.tablet import run_tablets
from triominos.hosting.home.icon import command

FOLDER = "École d'été & 100% <B>"


def with_a_browser(home):
    """It notes each address that it is sent to."""
    note = "import sys; print(sys.argv[1], file=open(sys.argv[0] + '.txt', 'a'))"
    (home / "browser.py").write_text(note)
    (opened := home / "browser.py.txt").touch()
    env = {"BROWSER": f'"{sys.executable}" "{home}/browser.py" %s'}
    return env, lambda count: wait_until(lambda: opened.read_text().split()[count - 1 :], "a page")[
        0
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="It reads a Linux desktop's file.")
def test_the_icon_starts_triominos_or_opens_the_one_that_is_running(tmp_path, monkeypatch):
    # With this, pyshortcuts would use a real desktop.
    monkeypatch.delenv("SUDO_USER", raising=False)

    async def ask(server, address, order):
        await (await Teacher(server.origin).open(server, address)).have_done(order)

    env, opened = with_a_browser(tmp_path)
    flags = ("--no-browser", "--port", 0, "--folder", tmp_path / FOLDER)
    with serving(tmp_path, *flags) as first:
        run_tablets(ask(first, first.address, "icon"))
    entry = RawConfigParser()
    entry.read(tmp_path / "Desktop/Triominos.desktop", encoding="utf-8")
    assert Image.open(entry["Desktop Entry"]["Icon"]).width >= 256
    words = shlex.split(entry["Desktop Entry"]["Exec"].replace("%%", "%"))
    assert words[-1] == f"--folder={tmp_path / FOLDER}"

    started = Server(words, tmp_path, env)
    try:
        assert opened(1) == first.address
        assert Server(words, tmp_path, env).process.wait(60) == 0
        assert (opened(2), started.process.poll()) == (first.address, None)
        run_tablets(ask(first, first.address, "quit"))
        assert started.process.wait(60) == 0
    finally:
        started.stop()


def test_a_failure_to_start_opens_as_a_page(tmp_path):
    env, opened = with_a_browser(tmp_path)
    (tmp_path / "mistune.py").write_text("raise ImportError('A <b>library is broken')")
    assert Server([*TRIOMINOS, "--icon"], tmp_path, env).process.wait(60) == 2
    assert opened(1) == (page := tmp_path / "triominos-did-not-start.html").as_uri()
    assert "A &lt;b&gt;library is broken" in page.read_text(encoding="utf-8")


def test_a_path_with_spaces_reaches_a_mac_and_windows_whole():
    args = Namespace(ip=None, children=26, folder=Path("/", FOLDER), no_record=False)
    wanted = ["-m", "triominos", "--icon", "--children=26", f"--folder={args.folder.resolve()}"]
    line = " ".join(command("darwin", Path(f"/{FOLDER}/python"), args))
    assert ("<" in line, shlex.split(unescape(line))) == (False, [f"/{FOLDER}/python", *wanted])
    on_windows = command("win32", PureWindowsPath(r"C:\My files\python.exe"), args)
    assert on_windows == (r"C:\My files\pythonw.exe", subprocess.list2cmdline(wanted))
