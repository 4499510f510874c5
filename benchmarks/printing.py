"""Times the whole print pack against a baseline: the same pages, drawn as tutorials do."""

import io
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter

from matplotlib import rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch

from triominos.drawing.canvas import for_matplotlib
from triominos.drawing.paper.lettering import Words
from triominos.drawing.paper.output import png
from triominos.lessons.paper.sheets import code_for
from triominos.teacher.print_pack.choices import PackChoices
from triominos.teacher.print_pack.pack import make_pdf, pages
from triominos.teacher.print_pack.page import drawn

CHOICES = PackChoices(code=code_for(seed=7))
ROUNDS = 3
MOST_OF_BASELINE = 0.5
POINTS_PER_MM = 72 / 25.4


def tutorial_way() -> None:
    """A patch for each shape and a Text for each line, on axes."""
    with rc_context({"pdf.fonttype": 42}), PdfPages(io.BytesIO()) as book:
        for number, page in enumerate(pages(CHOICES), 1):
            width, height, marks = drawn(page, number, CHOICES)
            figure = Figure((width / 25.4, height / 25.4))
            axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(0, height))
            axes.axis("off")
            for mark in marks:
                if isinstance(mark, Words):
                    size, weight = mark.size * POINTS_PER_MM, "bold" if mark.bold else "normal"
                    axes.text(mark.at.real, mark.at.imag, mark.text, size=size, weight=weight)
                else:
                    thick = mark.width * POINTS_PER_MM
                    axes.add_artist(
                        PathPatch(for_matplotlib(mark.path), fc=mark.fill, ec=mark.line, lw=thick)
                    )
            book.savefig(figure)


def command(*flags: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        line = ["print", "--code", str(CHOICES.code), "--out", Path(folder, "pack.pdf"), *flags]
        subprocess.run([sys.executable, "-m", "triominos", *line], check=True, capture_output=True)


def previews() -> None:
    for page in pages(CHOICES):
        png(drawn(page, 1, CHOICES), 100)


def seconds(job: Callable[[], object]) -> float:
    start = perf_counter()
    job()
    return perf_counter() - start


if __name__ == "__main__":
    jobs = {
        "Baseline": tutorial_way,
        "The pack, in a running kernel": lambda: make_pdf(CHOICES),
        "`triominos print`": command,
        "`triominos print --colour --sets 7`": lambda: command("--colour", "--sets", "7"),
        "A preview of every page": previews,
    }
    rounds = [[seconds(job) for job in jobs.values()] for _ in range(ROUNDS)]
    times = [*map(median, zip(*rounds, strict=True))]
    print("| | Median | ÷ baseline |\n|---|--:|--:|")
    for name, time in zip(jobs, times, strict=True):
        print(f"| {name} | {time:.1f} s | {time / times[0]:.2f} |")
    if times[1] > times[0] * MOST_OF_BASELINE:
        sys.exit(f"The pack takes more than {MOST_OF_BASELINE} of the baseline's time.")
