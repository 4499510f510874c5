"""The site's baseline: a Voici page with one bare button, on JupyterLite's own kernel."""

import json
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

from jupyter_core.paths import jupyter_path
from triominos.site.scripts import KERNEL, page_config

CELL = "import ipywidgets\nipywidgets.Button(description='Grown-ups')"
# Later releases of IPython need psutil, which a browser lacks.
PACKAGES = ["ipython<9.5", "micropip==0.11.0", "comm"]
PAGE = """<!doctype html><body><div id="rendered_cells"><div cell-index="1"><div></div></div></div>
<script id="jupyter-config-data" type="application/json">{config}</script>
<script>update_loading_text = display_cells = () => {{}}</script>
<script src="build/voici/voici.js"></script>"""


def make(site: Path, folder: Path) -> None:
    """From a site's scripts and runtime. Its packages come ready in one file, and without jedi."""
    python = shutil.copytree(next(site.glob("build-*")), folder / "build") / "python"
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-compile", "-t", folder / "all"]
    install += ["--python-version=3.13", "--only-binary=:all:", "--ignore-requires-python"]
    subprocess.run([*install, *PACKAGES], check=True)
    subprocess.run([*install, "--no-deps", "ipywidgets"], check=True)
    for name in ("jedi", "parso"):
        shutil.rmtree(folder / "all" / name)
    for compiled in (folder / "all").rglob("*.so"):
        compiled.unlink()
    for shared in jupyter_path("labextensions", KERNEL, "static/pypi"):
        for wheel in Path(shared).glob("[ip]*.whl"):
            ZipFile(wheel).extractall(folder / "all")
    shutil.make_archive(str(python / "ipython"), "zip", folder / "all")
    config = page_config("build") | {"baseUrl": "./", "include_output": True}
    kernel, lock = config["litePluginSettings"][f"{KERNEL}:kernel"], python / "pyodide-lock.json"
    kernel["pyodideUrl"], packages = "./build/python/pyodide.js", {}
    for name in kernel["loadPyodideOptions"]["packages"]:
        ZipFile(file := python / f"{name}.zip", "a").close()
        about = {"version": "1", "install_dir": "site", "package_type": "package", "depends": []}
        found = {"file_name": file.name, "sha256": sha256(file.read_bytes()).hexdigest()}
        packages[name.replace("_", "-")] = {"name": name, "imports": [], **about, **found}
    lock.write_text(json.dumps(json.loads(lock.read_bytes()) | {"packages": packages}))
    config["notebookSrc"]["cells"] = [{"cell_type": "code", "metadata": {}, "source": CELL}]
    (folder / "index.html").write_text(PAGE.format(config=json.dumps(config)))
