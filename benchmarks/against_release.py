"""Times taps and the print pack, in turns with an earlier commit's."""

import argparse
import compileall
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from harness.servers import TRIOMINOS

ROOT = Path(__file__).parents[1]
ROUNDS = 3
# The first release has no others.
LESSONS = [*"12345678"]
Times = Iterator[tuple[str, float]]


def checked_out(commit: str, scratch: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    (scratch / "earlier.tar").write_bytes(archive)
    shutil.unpack_archive(scratch / "earlier.tar", scratch / "earlier")
    return scratch / "earlier"


def environment(tree: Path, scratch: Path) -> dict[str, str]:
    """Makes servers and kernels use that tree's package and its page template."""
    template = Path(tempfile.mkdtemp(dir=scratch), "voila/templates/triominos")
    shutil.copytree(tree / "triominos/serving/template", template)
    if (scripts := tree / "triominos/web_page").is_dir():
        shutil.copytree(scripts, template / "web_page")
    # As pip does on installing.
    compileall.compile_dir(tree / "triominos", quiet=1)
    return {"PYTHONPATH": str(tree), "JUPYTER_PATH": str(template.parents[2])}


def taps(tree: Path, env: dict[str, str], _scratch: Path) -> Times:
    line = [sys.executable, "-m", "benchmarks.tap_to_paint", "--games", "1"]
    said = subprocess.run(line, cwd=tree, env=os.environ | env, capture_output=True, text=True)
    medians = re.findall(r"Game: every tap \| \d+ \| (\d+) ms", said.stdout)
    return zip(("A tap in Voilà, ms", "A tap in JupyterLab, ms"), map(float, medians), strict=True)


def print_pack(_tree: Path, env: dict[str, str], scratch: Path) -> Times:
    start, line = perf_counter(), [*TRIOMINOS, "print", "--overwrite", "--lessons", *LESSONS]
    subprocess.run(line, cwd=scratch, env=os.environ | env, check=True, capture_output=True)
    yield "The pack for eight lessons, s", perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    measures = {each.__name__: each for each in (print_pack, taps)}
    parser.add_argument("--only", nargs="+", choices=measures, default=[*measures])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        earlier = checked_out(args.commit, scratch := Path(folder))
        trees = {tree: environment(tree, scratch) for tree in (earlier, ROOT)}
        print("| | Earlier | Now | Now ÷ earlier |\n|---|--:|--:|--:|")
        for measure in map(measures.__getitem__, args.only):
            times: dict[str, list[float]] = {}
            for tree, env in [*trees.items()] * ROUNDS:
                for name, time in measure(tree, env, scratch):
                    times.setdefault(name, []).append(time)
            for name, each in times.items():
                before, now = median(each[::2]), median(each[1::2])
                print(f"| {name} | {before:.1f} | {now:.1f} | {now / before:.2f} |", flush=True)


if __name__ == "__main__":
    main()
