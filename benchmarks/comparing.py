"""What it takes to compare this working tree with the last release, and to print the result."""

import argparse
import compileall
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from harness import SEED, servers
from harness.installing import ROOT, run

COMMIT = "4518c80"


class Version(NamedTuple):
    """`pages` is the part of a page's address that comes before its notebook's name."""

    source: Path
    python: Path
    pages: str

    @property
    def command(self) -> list[str]:
        return [str(self.python), "-m", "triominos"]

    @property
    def env(self) -> dict[str, str]:
        paths = os.pathsep.join([str(self.source), str(self.source / ".ci")])
        return {"PYTHONPATH": paths, "TRIOMINOS_SEED": str(SEED)}

    @contextmanager
    def serving(self, children: int = 0) -> Iterator[servers.Server]:
        """Runs `triominos class 3` for so many children, or with none, `triominos`."""
        with tempfile.TemporaryDirectory() as folder:
            home, options = Path(folder), {"command": self.command, "env": self.env, "wait": 240}
            if children:
                starting = servers.a_class(home, 3, children, **options)
            else:
                starting = servers.serving(home, "--no-browser", "--port", 0, **options)
            with starting as server:
                yield server

    def build_site(self, folder: Path) -> None:
        with tempfile.TemporaryDirectory() as empty:
            line = [*self.command, "site", folder, "--paper", "a4", "--folder", empty]
            run(*line, cwd=empty, env=os.environ | self.env)


def flags(about: str | None, rounds: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--rounds", type=int, default=rounds)
    parser.add_argument(
        "--cache",
        type=lambda given: Path(given).resolve(),
        default=Path.home() / ".cache/triominos-benchmarks" / COMMIT,
        help="keeps the release's source, environment and site from run to run",
    )
    return parser


def ours() -> Version:
    # pip compiles a package as it installs it, so neither version is timed doing that.
    compileall.compile_dir(ROOT / "triominos", quiet=1)
    return Version(ROOT.resolve(), Path(sys.executable), "triominos/")


def the_release(cache: Path) -> Version:
    """Installs it in an environment of its own, unless the cache has one."""
    source, scripts = cache / "source", cache / "environment/bin"
    if not (scripts / "voila").exists():
        print(f"Installing {COMMIT} in {cache}", file=sys.stderr)
        cache.mkdir(parents=True, exist_ok=True)
        run("git", "archive", "--output", cache / "source.tar", COMMIT, cwd=ROOT)
        shutil.unpack_archive(cache / "source.tar", source)
        compileall.compile_dir(source / "triominos", quiet=1)
        run(sys.executable, "-m", "venv", scripts.parent)
        run(scripts / "pip", "install", f"{source}[site]")
    return Version(source, scripts / "python", "voila/render/")


class Table:
    """Prints figures as Markdown, and notes whether any of them missed its limit."""

    def __init__(self, baseline: str) -> None:
        self.exit_status = 0
        print(f"| | Now | {baseline} | Ratio | Limit |\n|---|--:|--:|--:|--:|", flush=True)

    def row(
        self,
        name: str,
        unit: str,
        figure: float,
        baseline: float | None = None,
        most: float | None = None,
        most_ratio: float | None = None,
    ) -> None:
        """`most` limits the figure itself, and `most_ratio` the figure over the baseline's."""
        limit, missed = "", False
        if most is not None:
            limit, missed = _amount(most, unit), figure > most
        if most_ratio is not None and baseline is not None:
            limit, missed = f"{most_ratio:g} ×", figure > most_ratio * baseline
        if missed:
            self.exit_status = 1
            limit += ", **missed**"
        ratio = f"{figure / baseline:.2f}" if baseline else ""
        cells = [name, _amount(figure, unit), _amount(baseline, unit), ratio, limit]
        print(f"| {' | '.join(cells)} |", flush=True)


def _amount(number: float | None, unit: str) -> str:
    if number is None:
        return ""
    digits = f"{number:.0f}" if number >= 100 else f"{number:.3g}"
    return f"{digits} {unit}".strip()
