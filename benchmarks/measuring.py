"""What all benchmarks share: the options, the two versions to compare, and the table."""

import compileall
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from harness import SEED, servers
from harness.installing import ROOT, run

RELEASE = "4518c80"


class Options(NamedTuple):
    """These are the command's flags."""

    rounds_asked: int | None
    small: bool
    cache: Path

    def size(self, usual: int, small: int) -> int:
        return small if self.small else usual

    def rounds(self, usual: int) -> int:
        return self.rounds_asked or self.size(usual, small=1)


def notebook_for(lesson: int) -> str:
    """A lesson's file has the same name in both versions."""
    return next(ROOT.glob(f"notebooks/{lesson:02}-*.ipynb")).name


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

    def crowd(self, scene: str, **arguments: object) -> dict:
        """Plays one of crowd.py's scenes, and gives its figures."""
        line = [self.python, Path(__file__).with_name("crowd.py"), scene, json.dumps(arguments)]
        return json.loads(run(*line, env=os.environ | self.env))

    def with_a_badge(self) -> str:
        """Gives the script with which a page in a class picks its badge, in this version's way."""
        code = "from harness.classroom import with_a_badge; print(with_a_badge())"
        return run(self.python, "-c", code, cwd=self.source, env=os.environ | self.env)

    def build_site(self, folder: Path) -> None:
        with tempfile.TemporaryDirectory() as empty:
            line = [*self.command, "site", folder, "--paper", "a4", "--folder", empty]
            run(*line, cwd=empty, env=os.environ | self.env)


def ours() -> Version:
    # pip compiles a package as it installs it, so neither version is timed doing that.
    compileall.compile_dir(ROOT / "triominos", quiet=1)
    return Version(ROOT.resolve(), Path(sys.executable), "triominos/")


def the_release(cache: Path) -> Version:
    """Installs it in an environment of its own, unless the cache has one."""
    source, scripts = cache / "source", cache / "environment/bin"
    if not (scripts / "voila").exists():
        print(f"Installing {RELEASE} in {cache}", file=sys.stderr)
        cache.mkdir(parents=True, exist_ok=True)
        run("git", "archive", "--output", cache / "source.tar", RELEASE, cwd=ROOT)
        shutil.unpack_archive(cache / "source.tar", source)
        compileall.compile_dir(source / "triominos", quiet=1)
        run(sys.executable, "-m", "venv", scripts.parent)
        run(scripts / "pip", "install", f"{source}[site]")
    return Version(source, scripts / "python", "voila/render/")


def medians(runs: dict[object, list[NamedTuple]], field: str) -> list[float]:
    """Gives the median of one field for each version's runs."""
    return [median(getattr(run, field) for run in its_runs) for its_runs in runs.values()]


class Table:
    """Prints figures as Markdown. `within_limits` stays true until one misses its limit."""

    def __init__(self, baseline: str = RELEASE, measured: str = "Now") -> None:
        self.within_limits = True
        print_heading("", measured, baseline, "Ratio", "Limit")

    def row(
        self,
        name: str,
        unit: str,
        figure: float,
        baseline: float,
        most: float | None = None,
        most_ratio: float | None = None,
    ) -> None:
        """`most` limits the figure itself, and `most_ratio` the figure over the baseline's."""
        limit = ""
        if most_ratio is not None:
            limit, most = f"{most_ratio:g} ×", most_ratio * baseline
        elif most is not None:
            limit = _amount(most, unit)
        if most is not None and figure > most:
            self.within_limits = False
            limit += ", **missed**"
        ratio = f"{figure / baseline:.2f}" if baseline else ""
        print_row(name, _amount(figure, unit), _amount(baseline, unit), ratio, limit)


def print_heading(first: str, *others: object) -> None:
    print_row(first, *others)
    print("|---|" + "--:|" * len(others))


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def _amount(number: float, unit: str) -> str:
    digits = f"{number:.0f}" if number >= 100 else f"{number:.3g}"
    return f"{digits} {unit}".strip()
