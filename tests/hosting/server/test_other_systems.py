"""What can be simulated of Windows and of a Mac. Neither has been run."""

import ast
import os
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from harness.servers import TRIOMINOS, serving
from tests.helpers.paths import ROOT, SAMPLES

resource = pytest.importorskip("resource", reason="These simulate other systems on Linux")
# Windows's registry, a Mac's limit of open files, and Python 3.16's want of policies.
UNKIND = """import asyncio, mimetypes, resource
mimetypes.init()
mimetypes.add_type("text/plain", ".js")
mimetypes.init = lambda files=None: None
resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
from triominos.hosting.command import main
raise SystemExit(main())"""

PRINTING = f"""import triominos as t
game = t.load({str(SAMPLES / "version-1.json")!r})
print(game, t.check(game), t.check({str(SAMPLES / "sheets/lines-with-totals.txt")!r}))"""


@pytest.mark.parametrize("kind", ["", "--lab", "class play --children 1 --ip 127.0.0.1"])
def test_each_server_sends_scripts_as_scripts_lifts_the_file_limit_and_prints_cp1252(
    tmp_path, kind
):
    flags, env = [*kind.split(), "--no-browser", "--port", 0], {"PYTHONIOENCODING": "cp1252"}
    home = tmp_path / "Łukasz 小"
    with serving(home, *flags, command=[sys.executable, "-c", UNKIND], env=env) as server:
        # Only JupyterLab has scripts that are files of their own.
        if kind == "--lab":
            fetch = build_opener(ProxyHandler({})).open
            path = re.search(r'src="/(\S+?\.js)', fetch(server.address).read().decode())[1]
            assert "javascript" in fetch(server.url(path)).headers["Content-Type"]
        assert psutil.Process(server.process.pid).rlimit(resource.RLIMIT_NOFILE)[0] > 256
    assert "Traceback" not in server.output


@pytest.mark.parametrize(
    "command",
    [
        [*TRIOMINOS, "help", "class"],
        [*TRIOMINOS, "check", "Ł.txt"],
        [*TRIOMINOS, "print", "--pages", "frames", "--out", "Ł.pdf"],
        [*TRIOMINOS, "links", "github.com/owner/name", "--out", "Ł.pdf"],
        [sys.executable, "-c", PRINTING],
    ],
    ids=["help", "check", "print", "links", "python"],
)
def test_output_survives_cp1252(tmp_path, command):
    (tmp_path / "Ł.txt").write_text("Łukasz 3+1+2=6", encoding="utf-8")
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True)
    assert (done.returncode, bool(done.stdout)) == (0, True), done.stderr


def source():
    return [file.read_text(encoding="utf-8") for file in (ROOT / "triominos").rglob("*.py")]


def test_no_event_loop_policy_is_used_since_python_3_16_has_none():
    assert not re.search(r"(?i)event_?loop_?policy", "".join(source()))


def test_every_package_that_is_imported_is_declared():
    nodes = [node for text in source() for node in ast.walk(ast.parse(text))]
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
    imported = {name.partition(".")[0] for name in names} - {*sys.stdlib_module_names, "triominos"}
    homes = packages_distributions()
    needed = {homes[name][0].lower().replace("_", "-") for name in imported}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert needed - {re.match(r"[\w-]+", each)[0] for each in project["dependencies"]} == set()


def test_the_readmes_commands_need_no_compiler_no_editable_install_and_no_newer_powershell():
    commands = re.findall(r"```\w+\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    [for_windows] = [each for each in commands if r".\.venv\Scripts" in each]
    assert "&&" not in for_windows
    for each in commands:
        assert ("pip install --prefer-binary" in each, each.count("\n")) == (True, 1)
        assert not re.search(" -e |activate", each, re.I)
